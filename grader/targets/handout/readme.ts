import type { Assignment } from "../../model/assignment.js";

function marksTable({ parts, graded, maxScore }: Assignment): string {
  const rows = parts.flatMap(({ id, points, shares = [] }) => [
    `| ${graded.includes(id) ? `\`${id}\`` : id} | ${points} | |`,
    ...shares.map((share) => `| &emsp;${share.title.replaceAll("|", "\\|")} | | ${share.points} |`),
  ]);
  const table = ["| Part | Points | Of which |", "|---|--:|--:|", ...rows, `| **In all** | **${maxScore}** | |`];
  const hasRules = parts.some(({ shares }) => shares);
  return table.map((row) => (hasRules ? row : row.replace(/[^|]*\|$/, ""))).join("\n");
}

function howToWork({ mainFile, graded, program, files }: Assignment): string {
  const takesSeed = program && files[program].text.includes("process.argv");
  const playing = program
    ? `| \`npm start\` | Runs the program${takesSeed ? ". `npm start 7` gives it the integer 7" : ""} |\n`
    : "";
  return `You edit one file, **\`${mainFile}\`**. Open this folder in your editor, open a terminal in it, and type:

\`\`\`sh
npm install
npm test
\`\`\`

You need \`npm install\` only once. Run \`npm test\` after every change: it tells you what to work on next. A
function that calls one that is still wrong *waits* there until you have mended that one.

| Command | What it does |
|---|---|
| \`npm test ${graded[0]}\` | Checks one function |
| \`npm run watch\` | Checks again each time you save. Ctrl+C stops it |
${playing}| \`npm run try\` | Runs your file alone. To repeat a call from the feedback, put it in a \`console.log( )\` at the end of the file. To see what it does to an array, keep the array in a variable and print that afterwards |
| \`npm run lines\` | Shows which of your lines no check reached |
| \`npm run debug\` | Waits for a debugger. In VS Code there is no need: click left of a line number, and press F5 |`;
}

function ifItDoesNotStart({ mainFile }: Assignment): string {
  return `## If it does not start

- **"npm is not recognized", or "command not found".** Install the LTS version of Node.js from <https://nodejs.org>, then
  close the terminal and open a new one. \`node --version\` should say 20.19, 22.12, 24 or later.
- **PowerShell says that "running scripts is disabled on this system".** Type \`npm.cmd\` wherever this page says \`npm\`,
  or use Command Prompt.
- **\`${mainFile}\` opens as a video.** Video files can end in \`.ts\` too. Start your editor first, and open this
  folder from its File menu.
- **"Could not read package.json".** The terminal is in another folder. Go to this one with \`cd\`. If it came as a zip,
  unpack that first.
`;
}

/** The teacher's text, with the commands and the table of marks put in. */
export function renderReadme(text: string, assignment: Assignment): string {
  const fill = (page: string, marker: string, heading: string, content: string): string =>
    page.includes(marker) ? page.replace(marker, () => content) : `${page.trimEnd()}\n\n## ${heading}\n\n${content}\n`;
  const withCommands = fill(text, "<!-- how to work -->", "How to work", howToWork(assignment));
  const withMarks = fill(withCommands, "<!-- marks -->", "Marks", marksTable(assignment));
  const handIn = /^#+ Hand in\b/im.test(text) ? "" : `## Hand in\n\nHand in \`${assignment.mainFile}\`.\n\n`;
  return `${withMarks.trimEnd()}\n\n${handIn}${ifItDoesNotStart(assignment)}`;
}
