import { transform } from "sucrase";
import type { Assignment } from "../../model/assignment.js";
import type { Edit } from "../../model/change.js";
import { isJavaScript } from "../../model/language.js";
import { ts } from "../read/compiler.js";
import { parse } from "../read/syntax.js";
import type { Owner } from "../sandbox/protocol.js";
import { instrument, type Rule } from "./instrument.js";
import { awaitingAmong, type Source, sourcesOf } from "./links.js";
import { dependenciesOf, exportsOf, isExport, withoutModuleSyntax } from "./module-syntax.js";
import { type Version, withVersions } from "./versions.js";

const { stringify } = JSON;

/** A module for the sandbox, to be evaluated under its `name`. Its lines are those of its source. */
export interface GuestModule {
  name: string;
  script: string;
}

export interface ModuleOptions {
  /** The name by which the code reaches the sandbox's hooks. */
  hooks?: string;
  /** The modules that have to be waited for. */
  awaiting?: ReadonlySet<string>;
  /** It is run from the top, as a program. */
  isScript?: boolean;
  /** It is JavaScript, although its name ends in `.ts`. */
  wasJavaScript?: boolean;
  rules?: Rule[];
  versions?: Version[];
  changes?: readonly Edit[];
  /** Names that it exports without saying so. */
  alsoExports?: string[];
  /** Source to run before its imports, and after its last line. */
  first?: string;
  last?: string;
  /** Source to run before one import is loaded. It is `undefined` for an import that is to be left out. */
  beforeImport?(node: ts.Statement): string | undefined;
}

const TEACHERS_HOOKS = "$gradekit";

export function linkerOf(hooks: string): string {
  return `${hooks}linker`;
}

/** Shows the sandbox each error that the code catches or takes the `stack` of, so that it can look as it does in Node. */
function errorsAsInV8(hooks: string): Rule {
  return (node) => {
    const { parent } = node;
    const caught = ts.isBlock(node) && ts.isCatchClause(parent) && parent.variableDeclaration?.name;
    if (caught) return ts.isIdentifier(caught) && { before: `{${hooks}.asInV8(${caught.text});`, after: "}" };
    const isOwner =
      parent && ts.isPropertyAccessExpression(parent) && parent.expression === node && parent.name.text === "stack";
    const isPlain = isOwner && !ts.isOptionalChain(node) && !/^(this|super)$/.test(node.getText());
    return isPlain && { before: `${hooks}.asInV8(`, after: ")" };
  };
}

/** Sucrase is several times quicker than the compiler and keeps each line in its place, but it drops namespaces. */
function withoutTypes(source: string, tree: ts.SourceFile): string {
  const hasNamespace = tree.statements.some(
    (one) => ts.isModuleDeclaration(one) && ts.isIdentifier(one.name) && one.name.text !== "global",
  );
  if (!hasNamespace) return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  const compilerOptions = { module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2023 };
  return ts.transpileModule(source, { compilerOptions }).outputText;
}

/** A type that has strayed into JavaScript is forgiven. But Sucrase knows only strict mode, so the sandbox has the last word. */
function asJavaScript(source: string, tree: ts.SourceFile): string {
  try {
    return withoutTypes(source, tree);
  } catch {
    return source;
  }
}

/** What a module does before its first line: it binds its imports and exports, and loads what it depends on. */
function prologueOf({ tree, links }: Source, linker: string, options: ModuleOptions): string {
  const { awaiting, alsoExports = [], first = "", beforeImport = () => "" } = options;
  const exported = [
    ...alsoExports.map((name) => [name, name]),
    ...tree.statements.flatMap((one) => exportsOf(one, linker)),
  ];
  const readers = exported.map(([name, value]) => `${stringify(name)}:()=>${value}`);
  const steps = [`${linker}.export({${readers}},${tree.statements.some(isExport)});`];
  const loads = dependenciesOf(tree).flatMap(({ node, specifier, names, isNeeded }) => {
    const [from, before] = [stringify(specifier), beforeImport(node)];
    if (before === undefined) return [];
    steps.push(`${linker}.import(${from},${stringify(names)});`);
    const load = `${before}${awaiting?.has(`${links[specifier]}`) ? "await " : ""}${linker}.load(${from});`;
    const passesAllOn = ts.isExportDeclaration(node) && !node.exportClause;
    return isNeeded ? [load, passesAllOn ? `${linker}.exportAll(${from});` : ""] : [];
  });
  return [...steps, first, ...loads].join("");
}

function asksForStrictMode({ statements: [first] }: ts.SourceFile): boolean {
  return !!first && ts.isExpressionStatement(first) && /^["']use strict["']$/.test(first.expression.getText());
}

/** Throws where the source does not compile. */
export function compileModule(source: Source, options: ModuleOptions = {}): GuestModule {
  const { name, tree, links } = source;
  const {
    hooks = TEACHERS_HOOKS,
    awaiting,
    isScript,
    wasJavaScript,
    rules = [],
    versions,
    changes = [],
    last = "",
  } = options;
  const linker = linkerOf(hooks);
  const all = [...rules, errorsAsInV8(hooks), withoutModuleSyntax(linker, hooks)];
  const code = instrument(tree, versions ? [withVersions(versions, all, changes, hooks), ...all] : all, changes);
  const imports = dependenciesOf(tree).length > 0;
  // Node runs JavaScript as CommonJS, outside strict mode, unless something shows it to be a module.
  const mayBeSloppy = wasJavaScript || (isJavaScript(name) && !name.endsWith(".mjs"));
  const isStrict = !mayBeSloppy || imports || tree.statements.some(isExport) || awaiting?.has(name);
  const body = `${isStrict || (isJavaScript(name) && asksForStrictMode(tree)) ? '"use strict";' : ""}${prologueOf(source, linker, options)}${isJavaScript(name) ? asJavaScript(code, tree) : withoutTypes(code, tree)}\n;${last}`;
  // The file can use these names of CommonJS, or declare them itself if it likes.
  const around = `let { dirname: __dirname, filename: __filename } = ${hooks}.meta, module = ${isScript ? "require.main = " : ""}require.module, { exports } = module, ${linker} = ${hooks}.linker(require);`;
  const run = `${imports ? `with (${linker}.imported) ` : ""}return (${isScript || awaiting?.has(name) ? "async " : ""}function () {${body}})();`;
  return {
    name,
    script: `defineModule(${stringify(name)}, ${stringify(links)}, function (require, ${hooks}) {${around}${run}});`,
  };
}

/** The teacher's files of one owner, and the names of all modules that await, with those that were `known` to. */
export function teachersSources(
  owner: Owner,
  files: Record<string, string>,
  assignment: Assignment,
  known?: Iterable<string>,
): { sources: Source[]; awaiting: Set<string> } {
  const trees = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, parse(text.replace(/^#!/, "//"))]),
  );
  const sources = sourcesOf(owner, trees, assignment);
  return { sources, awaiting: awaitingAmong(sources, known) };
}
