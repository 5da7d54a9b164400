import { remembered } from "../../../support/remembered.js";
import { ts } from "../../read/compiler.js";
import { PROVIDED_FOLDER, STUDENT_FOLDER } from "../../read/workspace.js";

/** Only the editor's side of the compiler follows a name through imports, interfaces and destructuring. */
const serviceFor = remembered((program: ts.Program): ts.LanguageService => {
  const textOf = (path: string): string | undefined => program.getSourceFile(path)?.text;
  return ts.createLanguageService({
    getCompilationSettings: () => ({ ...program.getCompilerOptions(), rootDirs: [STUDENT_FOLDER, PROVIDED_FOLDER] }),
    getScriptFileNames: () => [...program.getRootFileNames()],
    getScriptVersion: () => "",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(textOf(path) ?? ""),
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "",
    useCaseSensitiveFileNames: () => true,
    fileExists: (path) => textOf(path) !== undefined,
    readFile: textOf,
  });
});

function innermostAt(position: number, node: ts.Node): ts.Node {
  const holds = (child: ts.Node): boolean => child.getStart() <= position && position < child.end;
  return ts.forEachChild(node, (child) => holds(child) && innermostAt(position, child)) || node;
}

/** Every other place that means what `name` declares. For a mention in a comment, it is the node around the comment. */
export function referencesTo(name: ts.Node, program: ts.Program): ts.Node[] {
  const found = serviceFor(program).findReferences(name.getSourceFile().fileName, name.getStart()) ?? [];
  return found
    .flatMap(({ references }) => references)
    .map(({ fileName, textSpan }) => innermostAt(textSpan.start, program.getSourceFile(fileName) as ts.Node))
    .filter((node) => node !== name);
}
