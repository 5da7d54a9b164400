import { transform } from "sucrase";
import { type AssignmentFiles, filesWithRole } from "../../model/assignment.js";
import { importedFile, providedFileFor } from "../../model/submission.js";
import { GRADED_MODULE, type Links, type Owner } from "../sandbox/protocol.js";
import type { Code, CodeFile, Edit, ModuleForm, Statement } from "./code.js";
import { ts } from "./compiler.js";
import { bareCode, isExported, parse } from "./syntax.js";

/** Finds more than the real imports, which does no harm: a link is followed only when it is imported. */
export const RELATIVE_PATH: RegExp = /["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/**
 * Which module each relative import in `file` means: another of its owner's `files`, or a provided one. One of the student's
 * files that is not among them is stood in for by the graded functions, wherever those are.
 */
export function linksOf(owner: Owner, file: string, files: Record<string, string>, assignment: AssignmentFiles): Links {
  const [provided, asked] = (["provided", "student"] as const).map((role) =>
    Object.keys(filesWithRole(assignment, role)),
  );
  const entries = [...files[file].matchAll(RELATIVE_PATH)].map(([, specifier]) => {
    const imported = importedFile(specifier, file, files, provided);
    if (imported) return [specifier, `${imported.isProvided ? "provided" : owner}/${imported.name}`];
    return [specifier, providedFileFor(specifier, asked) && GRADED_MODULE];
  });
  return Object.fromEntries(entries);
}

/** A module for the sandbox, to be evaluated under its `name`. Its lines are those of its source. */
export interface GuestModule {
  name: string;
  script: string;
}

/** Reported in place of a statement's id, once all of them have run. */
export const END_OF_MAIN = -1;

export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** TypeScript takes these for spaces, and JavaScript does not. Pasting leaves them, unseen. */
const ODD_SPACE = /[\u200b\u0085]/g;

function withPlainSpaces(source: string): string {
  if (source.search(ODD_SPACE) < 0) return source;
  const code = bareCode(source);
  return source.replace(ODD_SPACE, (space, at: number) => (code[at] === space ? " " : space));
}

/** Of `export const a = 1, b = 2`, Sucrase would lose `b`. So each name gets a statement of its own. */
function withOneExportEach(source: string): string {
  if (!/\bexport\s+(const|let|var)\b/.test(source)) return source;
  const lists = parse(source).statements.flatMap((one) =>
    ts.isVariableStatement(one) && isExported(one) ? one.declarationList : [],
  );
  const edits = lists.flatMap((list) =>
    list.declarations
      .slice(1)
      .map(({ pos }) => ({ start: pos - 1, end: pos, text: `;export ${list.getFirstToken()?.getText()} ` })),
  );
  return applyEdits(source, edits);
}

/** Sucrase is several times quicker than the compiler and keeps each line in its place, but it drops namespaces. */
function toJavaScript(written: string, { isCommonJs }: ModuleForm): string {
  const source = withPlainSpaces(written);
  if (isCommonJs) return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  if (!/(^|;)[ \t]*(export\s+)?namespace\s+[\w.]+\s*\{/m.test(source)) {
    return transform(withOneExportEach(source), { transforms: ["typescript", "imports"], disableESTransforms: true })
      .code;
  }
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };
  return ts.transpileModule(source, { compilerOptions }).outputText;
}

/** Lets a file use what CommonJS has, or declare those names itself if it likes. A script may await at its top level. */
function withCommonJs(body: string, hooks: string, { isScript, awaits }: Form): string {
  const module = `module = ${isScript ? "require.main = " : ""}require.module`;
  const names = `const { dirname: __dirname, filename: __filename } = ${hooks}.meta, ${hooks}require = require, ${module}`;
  const importing = body.replace(/(?<=var _\w+ = )require(?=\()/g, `${hooks}require`);
  const first = awaits?.length ? `await ${hooks}.loadInTurn(${JSON.stringify(awaits)});` : "";
  return `${names}; return (${isScript || awaits ? "async " : ""}() => {${first}${importing}\n})();`;
}

type Form = ModuleForm & { isScript?: boolean };

/** Throws where the source does not compile. */
export function guestModule(name: string, source: string, links: Links, hooks = "_", form: Form = {}): GuestModule {
  const header = `defineModule(${JSON.stringify(name)}, ${JSON.stringify(links)}, function (require, exports, ${hooks}) {`;
  // The student may have an `Object` of their own.
  const body = toJavaScript(source, form).replace(
    'Object.defineProperty(exports, "__esModule"',
    (call) => `globalThis.${call}`,
  );
  const mode = form.isCommonJs ? "" : '"use strict";';
  return { name, script: `${header}${mode}${withCommonJs(body, hooks, form)}\n});` };
}

/** A function that was left out says so when it is called. Anything else is simply not there. */
function standIn(code: Code, statement: Statement, id: number, live: ReadonlySet<string>): string {
  const graded = Object.entries(code.declarations).filter(([, declaration]) => declaration?.statement === id);
  const names = statement.declaresFunction ? statement.names : graded.map(([, declaration]) => `${declaration?.name}`);
  const functions = names
    .filter((name) => !live.has(name))
    .map((name) => {
      const gradedName = graded.find(([, declaration]) => declaration?.name === name)?.[0];
      const body = `function () { ${code.hooks}.dropped(${id}); }`;
      const value = gradedName ? `${code.hooks}.watch(${JSON.stringify(gradedName)}, ${body})` : body;
      return `var ${name} = ${value};${statement.isExported ? `exports.${name} = ${name};` : ""}`;
    });
  return `;${functions.join("")}`;
}

/** Lets the other files import what this one declares, whether or not it says `export`. */
function forgottenExports(names: ReadonlySet<string>): string {
  return [...names]
    .map((name) => `\n;try { if (!("${name}" in exports)) exports.${name} = ${name}; } catch {}`)
    .join("");
}

/** One of the student's files, without the statements in `dropped`. */
export function studentModule(code: Code, file: CodeFile, dropped: ReadonlySet<number>, isScript = false): GuestModule {
  const edits: Edit[] = [];
  const standIns: string[] = [];
  const live = new Set(
    code.statements.flatMap((other, id) => (other.file === file.name && !dropped.has(id) ? other.names : [])),
  );
  for (const [id, statement] of code.statements.entries()) {
    const { start, end } = statement;
    if (statement.file !== file.name) continue;
    if (dropped.has(id)) {
      standIns.push(standIn(code, statement, id, live));
      const stop = isScript && !statement.declaresFunction ? `${code.hooks}.dropped(${id});` : "";
      edits.push({ start, end, text: `;${stop}${file.text.slice(start, end).replace(/[^\n]/g, "")}` });
    } else if (statement.runs && !isScript) {
      edits.push({ start, end: start, text: `;${code.hooks}.statement(${id});` });
    }
  }
  if (file.name === code.main)
    edits.push({ start: file.text.length, end: file.text.length, text: `\n;${code.hooks}.statement(${END_OF_MAIN});` });
  else edits.push({ start: file.text.length, end: file.text.length, text: forgottenExports(live) });
  const gaps = edits.filter(({ start, end }) => end > start);
  const fitting = file.edits.filter(({ isForScript }) => isScript || !isForScript);
  const kept = fitting.filter(({ statement, start, end }) =>
    statement === undefined
      ? !gaps.some((gap) => gap.start <= start && end <= gap.end && end > 0)
      : !dropped.has(statement),
  );
  const source = applyEdits(file.text, [{ start: 0, end: 0, text: standIns.join("") }, ...kept, ...edits]);
  return guestModule(`student/${file.name}`, source, file.links, code.hooks, { ...file.form, isScript });
}
