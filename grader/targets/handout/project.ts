import { EDITOR_OPTIONS } from "../../course/new/course-files.js";
import { type Assignment, programOf, providedFiles } from "../../model/assignment.js";
import { kitManifest } from "../../support/kit.js";
import { asJson } from "../../support/text.js";
import { PACKAGES, packageFiles } from "./packages.js";
import { IN_THIS_PROCESS } from "./student/handout.js";

export const RUNTIME_FOLDER = ".gradekit";
const COMMAND = `${RUNTIME_FOLDER}/dist/targets/handout/student/main.js`;

function folderOf(packageName: string): string {
  return `${RUNTIME_FOLDER}/packages/${packageName}`;
}

function manifest(assignment: Assignment): object {
  const { id } = assignment;
  const commands = ["test", "trace", "watch", ...(programOf(assignment) ? ["start"] : []), "try", "lines", "debug"];
  return {
    name: id,
    private: true,
    type: "module",
    engines: kitManifest().engines,
    scripts: Object.fromEntries(commands.map((command) => [command, `node ${COMMAND} ${command}`])),
    dependencies: {
      "@types/node": kitManifest().dependencies["@types/node"],
      gradekit: `file:${RUNTIME_FOLDER}`,
      ...Object.fromEntries(PACKAGES.map((name) => [name, `file:${folderOf(name)}`])),
    },
  };
}

const TSCONFIG = {
  compilerOptions: { ...EDITOR_OPTIONS, moduleDetection: "force", allowImportingTsExtensions: true },
  include: ["**/*.ts", `${RUNTIME_FOLDER}/*.d.ts`],
};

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
  const plumbing = [".github", ".vscode", ".gitignore", ".npmrc", "node_modules", "package-lock.json", "tsconfig.json"];
  return {
    "files.exclude": all([RUNTIME_FOLDER, ...plumbing]),
    "files.readonlyInclude": all(Object.keys(providedFiles(assignment))),
  };
}

/** The files that make the handout a project for npm, git and an editor. */
export function projectFiles(assignment: Assignment): [string, string][] {
  return [
    ["package.json", asJson(manifest(assignment))],
    ["tsconfig.json", asJson(TSCONFIG)],
    [".gitignore", "node_modules/\n.DS_Store\n"],
    // npm's own notices read like errors to a beginner.
    [".npmrc", "audit=false\nfund=false\nupdate-notifier=false\nloglevel=warn\ninstall-links=false\n"],
    [".vscode/launch.json", asJson(launchSettings(assignment))],
    [".vscode/settings.json", asJson(editorSettings(assignment))],
    ...PACKAGES.flatMap((name) =>
      packageFiles(name).map(([file, text]): [string, string] => [`${folderOf(name)}/${file}`, text]),
    ),
  ];
}
