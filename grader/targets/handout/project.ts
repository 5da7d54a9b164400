import { EDITOR_OPTIONS } from "../../course/new/course-files.js";
import { type Assignment, isCommonJs, programOf, providedFiles } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import { kitManifest } from "../../support/kit.js";
import { asJson } from "../../support/text.js";
import { hasOwnTests, installFor, lockFile } from "./install.js";
import { IN_THIS_PROCESS, STAND_INS } from "./student/handout.js";
import { editorTypes } from "./types.js";

export const RUNTIME_FOLDER = ".gradekit";
const COMMAND = `${RUNTIME_FOLDER}/main.js`;

/** A package may import from itself by its own name. That is how `gradekit/scanner` is found, with nothing linked. */
const NAME = "gradekit";

function manifest(assignment: Assignment): object {
  const commands = ["test", "trace", "watch", ...(programOf(assignment) ? ["start"] : []), "try", "lines", "debug"];
  return {
    name: NAME,
    description: assignment.title,
    private: true,
    // Without a type, Node takes a file for CommonJS unless it has an import or an export.
    ...(!isCommonJs(assignment) && { type: "module" }),
    engines: kitManifest().engines,
    exports: { "./scanner": `./${RUNTIME_FOLDER}/scanner.js` },
    scripts: Object.fromEntries(commands.map((command) => [command, `node ${COMMAND} ${command}`])),
    dependencies: installFor(assignment).dependencies,
  };
}

const TSCONFIG = {
  compilerOptions: {
    ...EDITOR_OPTIONS,
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    // For tools that run TypeScript themselves, such as tsx.
    paths: Object.fromEntries(STAND_INS.map((name) => [name, [`./${RUNTIME_FOLDER}/${name}.js`]])),
  },
  include: ["**/*.ts", `${RUNTIME_FOLDER}/*.d.ts`],
};

/** Codespaces builds this, so that a browser is all that a student needs. */
function devContainer({ title, mainFile }: Assignment): object {
  return {
    name: title,
    image: "mcr.microsoft.com/devcontainers/javascript-node:22",
    postCreateCommand: "npm install",
    waitFor: "postCreateCommand",
    customizations: { codespaces: { openFiles: ["README.md", mainFile] } },
  };
}

function launchSettings(assignment: Assignment): object {
  const [program, { mainFile }] = [programOf(assignment), assignment];
  const configuration = (name: string, command: string): object => ({
    name,
    type: "node",
    request: "launch",
    program: `\${workspaceFolder}/${COMMAND}`,
    args: [command],
    env: { [IN_THIS_PROCESS]: "1" },
    console: "integratedTerminal",
    skipFiles: ["<node_internals>/**", `\${workspaceFolder}/${RUNTIME_FOLDER}/**`, "**/node_modules/**"],
  });
  const own = configuration(`Run ${mainFile} alone`, "try");
  return { version: "0.2.0", configurations: program ? [configuration("Run the program", "start"), own] : [own] };
}

function editorSettings(assignment: Assignment): object {
  const all = (names: string[]): object => Object.fromEntries(names.map((name) => [name, true]));
  const folders = [RUNTIME_FOLDER, ".devcontainer", ".github", ".vscode", "node_modules"];
  const forTypes = isJavaScript(assignment.mainFile) ? [] : ["tsconfig.json"];
  return {
    "files.exclude": all([...folders, ".gitignore", ".npmrc", "package-lock.json", ...forTypes]),
    "files.readonlyInclude": all(Object.keys(providedFiles(assignment))),
  };
}

function languageFiles(assignment: Assignment): [string, string][] {
  if (isJavaScript(assignment.mainFile)) return [[`${RUNTIME_FOLDER}/package.json`, asJson({ type: "module" })]];
  return [
    ["tsconfig.json", asJson(TSCONFIG)],
    [`${RUNTIME_FOLDER}/types.d.ts`, editorTypes(hasOwnTests(assignment))],
  ];
}

/** The files that make the handout a project for npm, git and an editor. */
export function projectFiles(assignment: Assignment): [string, string][] {
  return [
    ["package.json", asJson(manifest(assignment))],
    ["package-lock.json", asJson(lockFile(NAME, installFor(assignment)))],
    ...languageFiles(assignment),
    [".gitignore", "node_modules/\n.DS_Store\n"],
    // npm's own notices read like errors to a beginner.
    [".npmrc", "audit=false\nfund=false\nupdate-notifier=false\nloglevel=warn\n"],
    [".vscode/launch.json", asJson(launchSettings(assignment))],
    [".vscode/settings.json", asJson(editorSettings(assignment))],
    [".devcontainer/devcontainer.json", asJson(devContainer(assignment))],
  ];
}
