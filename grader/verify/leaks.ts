import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { gunzipSync, unzipSync } from "fflate";
import { isPublicSpec } from "../course/compile.js";
import { courseFileIfAny } from "../course/course-file.js";
import { ts } from "../engine/read/compiler.js";
import { allIn } from "../engine/read/syntax.js";
import { type Assignment, isVariable, scriptsOf, starterOf } from "../model/assignment.js";
import { pathsOf } from "../model/course-paths.js";
import { endingOf, isJavaScript, withoutEnding } from "../model/language.js";
import { decodeSource } from "../support/decode.js";

export interface Leak {
  /** The file of the handout. */
  file: string;
  /** The file of the course that it gives away. */
  source: string;
  kind: "solution" | "hidden spec";
  excerpt: string;
}

/** In tokens other than brackets, commas and semicolons. Any shorter, and ordinary loops look alike. */
const STRETCH = 16;
/** A task may well show the lines that any script needs to read its input. */
const STRETCH_OF_A_SCRIPT = 32;
const SHORTEST_BODY = 8;
const MERE_PUNCTUATION = /^[(){},;]?$/;

/** A bundle turns `expect(student)` into `(0, import_vitest.expect)(student2)`. */
const ADDED_BY_BUNDLING = /(\(0, )?\bimport_\w+\.|(?<=[A-Za-z_])\d+\b/g;

/** Leaves out what formatting changes, and what being quoted inside JSON or a source map does. */
function bare(text: string): string {
  return text.replace(ADDED_BY_BUNDLING, "").replace(/\\+[nrt]|[\s(){},;"'`\\]/g, "");
}

/** As it was written, and as a bundle would hold it. */
function formsOf(name: string, source: string): string[] {
  try {
    return [source, transformSync(source, { loader: isJavaScript(name) ? "js" : "ts", legalComments: "none" }).code];
  } catch {
    // A starter may leave a gap, as in `const sides = ;`, and is in no bundle.
    return [source];
  }
}

function parsed(name: string, source: string): ts.SourceFile {
  return ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true);
}

function tokensOf(node: ts.Node, file: ts.SourceFile): ts.Node[] {
  if (ts.isJSDoc(node) || ts.isImportDeclaration(node)) return [];
  const children = node.getChildren(file);
  if (children.length > 0) return children.flatMap((child) => tokensOf(child, file));
  return MERE_PUNCTUATION.test(node.getText(file)) ? [] : [node];
}

function bodiesIn(node: ts.Node): ts.Node[] {
  if (ts.isFunctionLike(node) && "body" in node && node.body) return [node.body];
  const bodies: ts.Node[] = [];
  node.forEachChild((child) => void bodies.push(...bodiesIn(child)));
  return bodies;
}

/** Whether a token belongs to a list or a table of fixed values. */
function isData(token: ts.Node): boolean {
  const isFixed = (node: ts.Node): boolean => {
    if (ts.isArrayLiteralExpression(node)) return node.elements.every(isFixed);
    if (ts.isObjectLiteralExpression(node))
      return node.properties.every((field) => ts.isPropertyAssignment(field) && isFixed(field.initializer));
    return ts.isLiteralExpression(node) || /^(true|false|null|-[\d.]+)$/.test(node.getText());
  };
  const table = ts.findAncestor(
    token,
    (node) => ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node),
  );
  return !!table && isFixed(table);
}

/** Each run of so many tokens, or all of them if there are fewer, as long as one token in it is a secret. */
function stretchesOf(node: ts.Node, longest: number, isSecret: (token: ts.Node) => boolean): string[] {
  const file = node.getSourceFile();
  const tokens = tokensOf(node, file);
  const secrets = tokens.map(isSecret);
  const length = Math.max(SHORTEST_BODY, Math.min(longest, tokens.length));
  return tokens
    .slice(length - 1)
    .flatMap((last, at) =>
      secrets.slice(at, at + length).includes(true) ? file.text.slice(tokens[at].getStart(file), last.end) : [],
    );
}

/** What students have to write in a file of the solution: function bodies, the values of variables, or a whole script. */
function answersIn(file: ts.SourceFile, assignment: Assignment): string[] {
  const isAskedFor = (name: string): boolean => assignment.graded.includes(name) && isVariable(name, assignment);
  const values = allIn(file, ts.isVariableDeclaration).flatMap(({ name, initializer }) =>
    initializer && isAskedFor(name.getText()) ? [initializer] : [],
  );
  // The task has to state the colours or the verses that the solution lists, and a test has to expect them.
  const isSecret = (token: ts.Node): boolean => !isData(token);
  return [
    ...[...bodiesIn(file), ...values].flatMap((node) => stretchesOf(node, STRETCH, isSecret)),
    ...(scriptsOf(assignment).includes(file.fileName) ? stretchesOf(file, STRETCH_OF_A_SCRIPT, isSecret) : []),
  ];
}

/** The file's text, and that of any archive or inline source map in it. */
function textsIn(content: Uint8Array | string): string[] {
  const bytes = Buffer.from(content);
  const start = bytes.subarray(0, 4).toString("hex");
  if (start === "504b0304") return Object.values(unzipSync(bytes)).flatMap(textsIn);
  if (start.startsWith("1f8b08")) return textsIn(gunzipSync(bytes));
  const text = bytes.toString();
  return [text, ...[...text.matchAll(/base64,([\w+/]+)/g)].map(([, data]) => Buffer.from(data, "base64").toString())];
}

/** The sources under `tests/<id>/`: those that a public spec brings along, and the rest. */
function specSources({ id, course, sourceFiles }: Assignment): Record<"shown" | "hidden", [string, string][]> {
  const files = sourceFiles.filter((file) => file.startsWith(`${pathsOf(id).specs}/`) && endingOf(file));
  const sources = new Map(files.map((file) => [file, decodeSource(readFileSync(join(course, file)))]));
  const shown = new Set(files.filter(isPublicSpec));
  for (const file of shown) {
    for (const { fileName } of ts.preProcessFile(sources.get(file) ?? "", true, true).importedFiles) {
      const stem = withoutEnding(posix.join(posix.dirname(file), fileName));
      for (const other of files) if ([stem, `${stem}/index`].includes(withoutEnding(other))) shown.add(other);
    }
  }
  return {
    shown: [...sources].filter(([file]) => shown.has(file)),
    hidden: [...sources].filter(([file]) => !shown.has(file)),
  };
}

/** Where the files of a handout hold a stretch of the solution, a hidden spec or the faulty versions. The assignment is the whole one. */
export function leaksIn(files: ReadonlyMap<string, Uint8Array | string>, assignment: Assignment): Leak[] {
  const { shown, hidden } = specSources(assignment);
  // The starter's comments are not excused: they may quote the very code that was cut.
  const starters = Object.entries(starterOf(assignment).files);
  const printer = ts.createPrinter({ removeComments: true });
  const given = starters.flatMap(([name, text]) => formsOf(name, printer.printFile(parsed(name, text))));
  const { faultyVersions, solutionFolder } = pathsOf(assignment.id);
  const faults = courseFileIfAny(assignment.course, faultyVersions);
  if (faults) hidden.push([faultyVersions, faults]);
  const secrets = [
    ...Object.entries(assignment.solution?.files ?? {}).map(([name, text]) => ({
      source: `${solutionFolder}/${name}`,
      kind: "solution" as const,
      stretches: formsOf(name, text).flatMap((form) => answersIn(parsed(name, form), assignment)),
      excused: given,
    })),
    ...hidden.map(([source, text]) => ({
      source,
      kind: "hidden spec" as const,
      stretches: formsOf(source, text).flatMap((form) => stretchesOf(parsed("secret.ts", form), STRETCH, () => true)),
      excused: [...shown.flatMap(([name, other]) => formsOf(name, other)), ...starters.map(([, starter]) => starter)],
    })),
  ];
  const contents = [...files].map(([file, content]) => ({ file, text: textsIn(content).map(bare).join(" ") }));
  return secrets.flatMap(({ source, kind, stretches, excused }) => {
    const known = excused.map(bare).join(" ");
    const sought = [...new Map(stretches.map((stretch) => [bare(stretch), stretch]))].filter(
      ([key]) => !known.includes(key),
    );
    return contents.flatMap(({ file, text }) => {
      const found = sought.find(([key]) => text.includes(key));
      return found ? [{ file, source, kind, excerpt: found[1].replace(/\s+/g, " ") }] : [];
    });
  });
}
