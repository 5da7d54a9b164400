import type { Change, Edit } from "../../model/change.js";
import type { Code, CodeFile, Declaration } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { watchedValueOf } from "../read/declarations.js";
import { CAUSES } from "../read/recovery/cause.js";
import { withLabels } from "../read/syntax.js";
import { type EventChoice, reporting, type Sites } from "./events.js";
import type { Rule } from "./instrument.js";
import type { Source } from "./links.js";
import { compileModule, type GuestModule, linkerOf } from "./module.js";
import type { Version } from "./versions.js";

const { stringify } = JSON;

/** How a submission is to differ from what was written, in one program. */
export interface Variation {
  events: EventChoice[];
  /** They must not change which functions there are. */
  changes?: readonly Change[];
  versions?: Version[];
}

export interface Loading {
  /** The ids of the top-level statements that are left out. */
  dropped: ReadonlySet<number>;
  /** The file is run from the top. Otherwise each statement reports before it runs, so that a failure can be traced to it. */
  isScript: boolean;
  /** It is a script whose variables the checks may read. */
  isCheckedScript: boolean;
  /** The names that the solution exports and no part is about. The checks may use those too. */
  ungraded: string[];
  awaiting: ReadonlySet<string>;
  sites: Sites;
}

type Graded = [name: string, declaration: Declaration][];

function watched(name: string, value: string, hooks: string): string {
  return `${hooks}.watch(${stringify(name)}, ${value})`;
}

/** Puts each graded function under watch where it is made, so that every alias and table of it follows. */
function watching(graded: Graded, hooks: string): { rule: Rule; first: string; last: string } {
  const rewrites = new Map<ts.Node, ReturnType<Rule>>();
  let [first, last] = ["", ""];
  for (const [name, { node, name: own, isVariable }] of graded) {
    const value = watchedValueOf(node);
    const rebinding = `;${own} = ${watched(name, own, hooks)};`;
    const unnamed = ts.isMethodDeclaration(node) ? `module.exports.${own}` : `${linkerOf(hooks)}.exports.default`;
    // A function can be called before its declaration, and a class cannot.
    if (value && ts.isFunctionDeclaration(value)) first += rebinding;
    else if (value && ts.isClassDeclaration(value)) rewrites.set(value, { after: rebinding });
    else if (value) rewrites.set(value, { before: `${hooks}.watch(${stringify(name)}, `, after: ")" });
    // It cannot be replaced, but the checks can at least call it once its file has loaded.
    else
      last += `${watched(name, ts.isMethodDeclaration(node) || !ts.getNameOfDeclaration(node) ? unnamed : own, hooks)};`;
    if (isVariable && (ts.isVariableDeclaration(node) || ts.isBindingElement(node)))
      last += `${hooks}.follow(${stringify(name)}, () => ${own});`;
  }
  return { rule: (node) => rewrites.get(node), first, last };
}

/** A function that was left out says so when it is called. Anything else is simply not there. */
function standInFor(id: number, code: Code, graded: Graded, live: string[]): string {
  const own = graded.filter(([, { statement }]) => statement === id);
  const { declaresFunction, names } = code.statements[id];
  const missing = (declaresFunction ? names : own.map(([, { name }]) => name)).filter((name) => !live.includes(name));
  return missing
    .map((name) => {
      const [gradedName] = own.find(([, declaration]) => declaration.name === name) ?? [];
      const body = `function () { ${code.hooks}.dropped(${id}); }`;
      return `var ${name} = ${gradedName ? watched(gradedName, body, code.hooks) : body};`;
    })
    .join("");
}

/** Hands the answer of each call that nobody looks at to the sandbox, in case it is a promise that fails. */
function unawaitedCalls({ text }: CodeFile, hooks: string): Rule[] {
  const rule: Rule = (node) => {
    if (!ts.isCallExpression(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword) return false;
    const whole = ts.isVoidExpression(node.parent) ? node.parent : node;
    return ts.isExpressionStatement(whole.parent) && { before: `${hooks}.unawaited(`, after: ")" };
  };
  return /\b(async|then|Promise)\b/.test(text) ? [rule] : [];
}

/** Spares a rule that is only for a file's own statements from being asked about all that is inside them. */
function onlyAtTheTop(rule: Rule): Rule {
  return (node) => node.parent?.kind === ts.SyntaxKind.SourceFile && rule(node);
}

/** Stops the code where it gets to a stretch that did not parse. */
function stopsAtCuts(code: Code, file: CodeFile, isScript: boolean): Edit[] {
  const all = code.files.flatMap(({ cuts }) => cuts);
  return file.cuts.flatMap((cut) => {
    // Beside a file's functions such a stretch does no harm. In a script it is a step of the program.
    const isStep = isScript && !cut.mentions.includes(`${cut.name}`) && cut.message !== CAUSES.note;
    const start = cut.bodyAt ?? (isStep ? cut.start : undefined);
    return start === undefined ? [] : { start, end: start, text: `;${code.hooks}.unparsed(${all.indexOf(cut)});` };
  });
}

/** Throws where the file does not compile. */
export function compileStudentModule(
  code: Code,
  file: CodeFile,
  source: Source,
  variation: Variation,
  loading: Loading,
): GuestModule {
  const { hooks, statements } = code;
  const { dropped, isScript, awaiting, sites } = loading;
  const ids = new Map(
    statements.flatMap((one, id) => (one.file === file.name ? [[one.node as ts.Node, id] as const] : [])),
  );
  const [gone, kept] = [true, false].map((is) => [...ids.values()].filter((id) => dropped.has(id) === is));
  const live = kept.flatMap((id) => statements[id].names);
  const graded = Object.entries(code.declarations).filter(([, one]) => one?.location.file === file.name) as Graded;
  const watch = watching(
    graded.filter(([, { statement }]) => !dropped.has(statement)),
    hooks,
  );

  const isDropped = (node: ts.Node): boolean => dropped.has(ids.get(node) ?? -1);
  const leavingOut: Rule = (node) => {
    const id = ids.get(node) as number;
    return (
      isDropped(node) && { instead: isScript && !statements[id].declaresFunction ? `;${hooks}.dropped(${id});` : ";" }
    );
  };
  const isAnnounced = (node: ts.Node): boolean => !isScript && !!statements[ids.get(withLabels(node)) ?? -1]?.runs;
  const announcing: EventChoice = { selects: (kind, node) => kind === "statement" && isAnnounced(node) };
  const announce = (node: ts.Node): string => `${hooks}.statement(${sites.push(node) - 1});`;

  const changes = [
    ...(variation.changes ?? []).filter((one) => one.file === file.name),
    ...stopsAtCuts(code, file, isScript),
  ];
  return compileModule(source, {
    hooks,
    awaiting,
    isScript,
    wasJavaScript: file.isJavaScript,
    rules: [
      leavingOut,
      ...reporting(announcing, file.tree, hooks, sites).map(onlyAtTheTop),
      ...variation.events.flatMap((choice) => reporting(choice, file.tree, hooks, sites)),
      watch.rule,
      ...(isScript ? unawaitedCalls(file, hooks) : []),
    ],
    versions: variation.versions,
    changes: changes.filter(
      ({ start, end }) => !gone.some((id) => statements[id].start <= start && end <= statements[id].end),
    ),
    // The other files can import what this one declares, whether or not it says `export`.
    alsoExports:
      file.name === code.main && !loading.isCheckedScript
        ? live.filter((name) => loading.ungraded.includes(name))
        : live,
    first: gone.map((id) => standInFor(id, code, graded, live)).join("") + watch.first,
    last: watch.last + (file.name === code.main ? announce(file.tree.endOfFileToken) : ""),
    beforeImport: (node) => (isDropped(node) ? undefined : isAnnounced(node) ? announce(node) : ""),
  });
}
