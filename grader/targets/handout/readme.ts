import { type Assignment, programOf, studentFiles } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import { listed } from "../../support/text.js";
import { hasOwnTests } from "./install.js";

function marksTable({ parts, graded, maxScore }: Assignment): string {
  const rows = parts.flatMap(({ id, points, shares = [] }) => [
    `| ${graded.includes(id) ? `\`${id}\`` : id} | ${points} | |`,
    ...shares.map((share) => `| &emsp;${share.title.replaceAll("|", "\\|")} | | ${share.points} |`),
  ]);
  const table = ["| Part | Points | Of which |", "|---|--:|--:|", ...rows, `| **In all** | **${maxScore}** | |`];
  const hasRules = parts.some(({ shares }) => shares);
  const rowsShown = table.map((row) => (hasRules ? row : row.replace(/[^|]*\|$/, "")));
  const demands = parts.flatMap(({ id, demands: own = [] }) => own.map((demand) => `- \`${id}\` ${demand}`));
  return [...rowsShown, ...(demands.length > 0 ? ["", ...demands] : [])].join("\n");
}

/** The rows of the table of commands that depend on whether the student writes functions or a script. */
function waysToRun(assignment: Assignment): string[] {
  const { graded, program, files, parts } = assignment;
  const takesSeed = program && files[program].text.includes("process.argv");
  const seed = takesSeed ? ". `npm start 7` gives it the integer 7" : "";
  const start = program
    ? `Runs the program${seed}`
    : "Runs your script. Any words after it become the script's arguments";
  const repeat =
    "Runs your file alone. To repeat a call from the feedback, put it in a `console.log( )` at the end of the file. " +
    "To see what it does to an array, keep the array in a variable and print that afterwards";
  return [
    `| \`npm test ${parts[0].id}\` | Checks one part |`,
    `| \`npm run trace\` | Shows the first failed check line by line, with what each line changes. \`npm run trace ${parts[0].id}\` does that for one part |`,
    "| `npm run watch` | Checks again each time you save. Ctrl+C stops it |",
    ...(programOf(assignment) ? [`| \`npm start\` | ${start} |`] : []),
    ...(graded.length > 0 ? [`| \`npm run try\` | ${repeat} |`] : []),
  ];
}

const GROUND_RULES = `Your code cannot use the network, other programs, or packages that this page does not name. Unless the task asks a
function to remember something, its answer must not depend on earlier calls.`;

function howToWork(assignment: Assignment): string {
  const own = studentFiles(assignment).map((name) => `**\`${name}\`**`);
  const blocked =
    "A function or class that uses one that is still wrong is *blocked* there until you have fixed that one.";
  const ownTests =
    "\n`npm test` also runs your own tests on your own code, and says which of your lines they never reach.";
  return `You edit ${own.length === 1 ? "one file, " : ""}${listed(own)}. Open this folder in your editor, open a terminal in it, and type:

\`\`\`sh
npm install
npm test
\`\`\`

You need \`npm install\` only once. Run \`npm test\` after every change: it tells you what to work on next.${assignment.graded.length > 1 ? `\n${blocked}` : ""}${hasOwnTests(assignment) ? ownTests : ""}

| Command | What it does |
|---|---|
${waysToRun(assignment).join("\n")}
| \`npm run lines\` | Shows which of your lines no check reached |
| \`npm run debug\` | Waits for a debugger. In VS Code there is no need: click left of a line number, and press F5 |`;
}

function ifItDoesNotStart({ mainFile }: Assignment): string {
  const opensElsewhere = isJavaScript(mainFile)
    ? "does not open in your editor.** A double click may try to run it."
    : "opens as a video.** Video files can end in `.ts` too.";
  return `## If it does not start

- **"npm is not recognized", or "command not found".** Install the LTS version of Node.js from <https://nodejs.org>, then
  close the terminal and open a new one. \`node --version\` should say 20.19, 22.12, 24 or later.
- **You may not install anything, or have a Chromebook.** Work in your browser instead: on your repository's page on GitHub,
  click **Code**, then **Codespaces**, then **Create codespace**. All is installed there, so start with \`npm test\`.
- **PowerShell says that "running scripts is disabled on this system".** Type \`npm.cmd\` wherever this page says \`npm\`,
  or use Command Prompt.
- **\`${mainFile}\` ${opensElsewhere} Start your editor first, and open this
  folder from its File menu.
- **"Could not read package.json".** The terminal is in another folder. Go to this one with \`cd\`. If it came as a zip,
  unpack that first.
`;
}

/** The section that says where the work goes, up to the next heading. It is empty if there is none. */
export function handInOf(page: string): string {
  return /^#+ Hand in\b.*?(?=^#{1,2} |$(?!.))/ims.exec(page)?.[0].trimEnd() ?? "";
}

/** The teacher's text, with the way to work and the table of marks put in. */
export function renderTask(text: string, assignment: Assignment, wayToWork: string): string {
  const fill = (page: string, marker: string, heading: string, content: string): string =>
    page.includes(marker) ? page.replace(marker, () => content) : `${page.trimEnd()}\n\n## ${heading}\n\n${content}\n`;
  const withCommands = fill(text, "<!-- how to work -->", "How to work", wayToWork);
  const withMarks = fill(withCommands, "<!-- marks -->", "Marks", `${marksTable(assignment)}\n\n${GROUND_RULES}`);
  const handIn = handInOf(text)
    ? ""
    : `## Hand in\n\nHand in ${listed(studentFiles(assignment).map((name) => `\`${name}\``))}.\n\n`;
  return `${withMarks.trimEnd()}\n\n${handIn}`;
}

export function renderReadme(text: string, assignment: Assignment): string {
  return renderTask(text, assignment, howToWork(assignment)) + ifItDoesNotStart(assignment);
}
