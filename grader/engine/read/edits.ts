import { CAUSES } from "./cause.js";
import type { Edit } from "./code.js";
import { ts } from "./compiler.js";
import type { Cut } from "./recover.js";
import { bareCode, importsNames, walk } from "./syntax.js";

/** The grader's additions to a student's source. None of them moves a line. */

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** Puts a graded function under watch at its declaration. Gives nothing where the declaration does not allow that. */
export function watchEdits(name: string, node: ts.Declaration, hooks: string): Edit[] | undefined {
  const watch = `${hooks}.watch(${JSON.stringify(name)}, `;
  const value = ts.isVariableDeclaration(node) ? node.initializer : ts.isExpression(node) && node;
  if (value) return [insert(value.getStart(), watch), insert(value.end, ")")];
  const isRebindable = ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);
  if (!isRebindable || !node.name) return undefined;
  const rebinding = `;${node.name.text} = ${watch}${node.name.text});`;
  // A function can be called before its declaration, and a class cannot.
  return [insert(ts.isFunctionDeclaration(node) ? 0 : node.end, rebinding)];
}

/** Where a graded function cannot be replaced, the checks can at least call what it is once its file has loaded. */
export function registerEdit(name: string, local: string, file: ts.SourceFile, hooks: string): Edit {
  return insert(file.end, `\n;${hooks}.watch(${JSON.stringify(name)}, ${local});`);
}

/** Makes a function's body of an ES module: imports come first, and there is no `import.meta`. */
export function moduleEdits(file: ts.SourceFile, hooks: string): Edit[] {
  const edits: Edit[] = [];
  const replace = (start: number, end: number, text: string): number =>
    edits.push({ start, end, text: text + file.text.slice(start, end).replace(/[^\n]/g, "") });
  const firstCode = file.statements.findIndex((statement) => !ts.isImportDeclaration(statement));
  for (const late of firstCode < 0 ? [] : file.statements.slice(firstCode).filter(importsNames)) {
    const clause = bareCode(file.text.slice(late.getStart(), late.moduleSpecifier.getStart())).replaceAll("\n", " ");
    edits.push(insert(0, `${clause}${late.moduleSpecifier.getText()};`));
    replace(late.getStart(), late.end, ";");
  }
  if (!/\bimport\s*\.|\bcatch\b|\.stack\b/.test(file.text)) return edits;
  walk(file, (node) => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
      replace(node.getStart(), node.end, `${hooks}.meta`);
    edits.push(...errorEdits(node, hooks));
    return true;
  });
  return edits;
}

/** Shows the sandbox each error that the code catches or takes the `stack` of, so that it can look as it does in Node. */
function errorEdits(node: ts.Node, hooks: string): Edit[] {
  const caught = ts.isCatchClause(node) && node.variableDeclaration?.name;
  if (caught && ts.isIdentifier(caught)) return [insert(node.block.getStart() + 1, `${hooks}.asInV8(${caught.text});`)];
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== "stack") return [];
  const owner = node.expression;
  const isPlain = !ts.isOptionalChain(owner) && !/^(this|super)$/.test(owner.getText());
  return isPlain ? [insert(owner.getStart(), `${hooks}.asInV8(`), insert(owner.end, ")")] : [];
}

/** Hands the answer of each call that nobody looks at to the sandbox, in case it is a promise that fails. */
export function scriptEdits(file: ts.SourceFile, hooks: string): Edit[] {
  const edits: Edit[] = [];
  if (!/\b(async|then|Promise)\b/.test(file.text)) return edits;
  walk(file, (node) => {
    const whole = ts.isExpressionStatement(node) ? node.expression : undefined;
    const call = whole && ts.isVoidExpression(whole) ? whole.expression : whole;
    if (call && ts.isCallExpression(call) && call.expression.kind !== ts.SyntaxKind.SuperKeyword)
      edits.push(insert(call.getStart(), `${hooks}.unawaited(`), insert(call.end, ")"));
    return true;
  });
  return edits.map((edit) => ({ ...edit, isForScript: true }));
}

/** Stops the code where it gets to a stretch that was cut out. `first` is the number of the file's first cut. */
export function cutEdits(cuts: readonly Cut[], first: number, hooks: string): Edit[] {
  return cuts.flatMap((cut, at): Edit[] => {
    const stop = `;${hooks}.unparsed(${first + at});`;
    if (cut.bodyAt !== undefined) return [insert(cut.bodyAt, stop)];
    // Beside a file's functions such a stretch does no harm. In a script it is a step of the program.
    return cut.mentions.includes(`${cut.name}`) || cut.message === CAUSES.note
      ? []
      : [{ ...insert(cut.start, stop), isForScript: true }];
  });
}

/** Reports each statement inside a function, or inside anything in a script, when it is reached. `probeFor` gives it its number. */
export function probeEdits(
  file: ts.SourceFile,
  hooks: string,
  isScript: boolean,
  probeFor: (node: ts.Node) => number,
): Edit[] {
  const edits: Edit[] = [];
  walk(file, (node) => {
    const isQuiet = ts.isBlock(node) || ts.isFunctionDeclaration(node) || ts.isEmptyStatement(node);
    if (!ts.isStatement(node) || isQuiet) return true;
    if (isScript ? node.parent === file : !ts.findAncestor(node.parent, ts.isFunctionLike)) return true;
    if (ts.isLabeledStatement(node.parent)) return true;
    const report = `${hooks}.reached(${probeFor(node)});`;
    const isInList = ts.isBlock(node.parent) || ts.isCaseClause(node.parent) || ts.isDefaultClause(node.parent);
    if (isInList) edits.push(insert(node.getStart(), `;${report}`));
    else edits.push(insert(node.getStart(), `{${report}`), insert(node.end, "}"));
    return true;
  });
  return edits;
}
