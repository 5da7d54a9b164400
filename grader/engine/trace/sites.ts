import type { Change } from "../../model/change.js";
import type { Location } from "../../model/result.js";
import { oneLine } from "../../support/text.js";
import { after, before, spanOf } from "../read/changes.js";
import { ts } from "../read/compiler.js";
import { allIn, boundNames, declaresFunction, isJump, isLoop, lineOf, withLabels } from "../read/syntax.js";
import type { TraceEvent } from "../sandbox/protocol.js";

/** A place in the code that reports when it runs. */
export interface Site {
  location: Location;
  code: string;
  /** How many conditions and loops of its function it is in. */
  nesting: number;
  /** The innermost of those loops, by its site. */
  loop?: number;
  /** The variables that it gives a value, which are shown even if they had the same one before. */
  declares: string[];
  /** Goes before its value: "returns". */
  verb?: string;
}

type Variable = ts.VariableDeclaration | ts.ParameterDeclaration;
type Place = Pick<Site, "nesting" | "loop">;

function isVariable(node: ts.Node): node is Variable {
  return ts.isVariableDeclaration(node) || ts.isParameter(node);
}

function namesOf({ name }: Variable): string[] {
  return boundNames(name);
}

function scopeOf(variable: Variable): ts.Node {
  const list = variable.parent;
  if (!ts.isVariableDeclarationList(list)) return list;
  if (!(list.flags & ts.NodeFlags.BlockScoped)) return ts.findAncestor(list, ts.isFunctionLike) ?? list.getSourceFile();
  return ts.isVariableStatement(list.parent) ? list.parent.parent : list.parent;
}

function isSimple(node: ts.Node): boolean {
  if (ts.isVariableStatement(node)) return !declaresFunction(node);
  return ts.isExpressionStatement(node) || isJump(node);
}

/** Adds reports to a file's code, and its places to `sites`. Functions that are not `isWanted` are stepped over. */
export function reportingChanges(
  source: ts.SourceFile,
  sites: Site[],
  hooks: string,
  isWanted: (node: ts.Node) => boolean,
): Change[] {
  const changes: Change[] = [];
  const variables = allIn(source, isVariable);

  /** Source for a reader of each variable that exists at `position`. */
  const readers = (node: ts.Node, position: number): string => {
    const isThere = (one: Variable): boolean =>
      one.pos < position && !!ts.findAncestor(node, (scope) => scope === scopeOf(one));
    const members = ts.findAncestor(node, ts.isClassLike)?.members;
    const hidden = members?.filter(ts.isPropertyDeclaration).filter(({ name }) => ts.isPrivateIdentifier(name));
    const own = hidden ? ["this", ...hidden.map(({ name }) => `this.${name.getText()}`)] : [];
    const names = new Set([...variables.filter(isThere).flatMap(namesOf), ...own]);
    return `{${[...names].map((name) => `"${name}":()=>${name}`)}}`;
  };

  const visit = (node: ts.Node, place: Place, frame: string): void => {
    const siteOf = (from: ts.Node, end: number, more: Partial<Site> = {}): number => {
      const code = oneLine(source.text.slice(from.getStart(), end).replace(/\s+/g, " ")).trim();
      const declares = variables.filter((one) => from.pos <= one.pos && one.end <= end).flatMap(namesOf);
      const location = { file: spanOf(from).file, line: lineOf(from) };
      return sites.push({ location, code, declares, ...place, ...more }) - 1;
    };
    const report = (step: TraceEvent["step"], site: number, ...rest: string[]): string =>
      `${hooks}.trace(${[`"${step}"`, site, frame, ...rest]}`;
    /** Changes are listed in the order of the text, so those at one position nest as they should. */
    const wrap = (
      inner: ts.Node,
      opening: string,
      closing: string,
      inside = () => visit(inner, place, frame),
    ): void => {
      changes.push(before(inner, opening));
      inside();
      changes.push(after(inner, closing));
    };
    const wrapStatement = (opening: string, closing: string, inside: () => void): void => {
      const whole = withLabels(node);
      const [open, close] = "statements" in whole.parent ? [";", ""] : ["{", "}"];
      wrap(whole, open + opening, `;${closing}${close}`, inside);
    };
    const watch = (value: ts.Node, site: number, step: "test" | "value", first: "line" | "round" = "line"): void =>
      wrap(value, `(${report(first, site)}),${report(step, site, readers(node, value.end), "(")}`, ")))");
    const deeper = { ...place, nesting: place.nesting + 1 };
    const children = (): void => ts.forEachChild(node, (child) => visit(child, place, frame));

    if (ts.isFunctionLike(node)) {
      const { body } = node as ts.FunctionLikeDeclaration;
      if (!body || !isWanted(node)) return;
      const name = ts.isConstructorDeclaration(node) ? "constructor" : ts.getNameOfDeclaration(node)?.getText();
      const code = `${oneLine(name ?? "function ")}(${node.parameters.flatMap(namesOf).join(", ")})`;
      const site = siteOf(node, body.pos, { code, nesting: 0, loop: undefined });
      const entering = `const ${hooks}f=${hooks}.trace("enter",${site},0,${readers(node, body.pos)});try{`;
      [frame, place] = [`${hooks}f`, { nesting: 1, loop: undefined }];
      const leaving = `}finally{${report("leave", site)})}`;
      if (!ts.isBlock(body)) {
        const answer = siteOf(body, body.end, { verb: "returns" });
        wrap(body, `{${entering}return `, `${leaving}}`, () => watch(body, answer, "value"));
      } else wrap(body, `{${entering}`, `${leaving}}`);
    } else if (frame === "0" && !isWanted(source)) children();
    else if (ts.isReturnStatement(node) && node.expression) {
      changes.push(before(node.expression, " "));
      watch(node.expression, siteOf(node, node.end, { verb: "returns", declares: [] }), "value");
    } else if (isSimple(node)) {
      const declares = ts.isVariableStatement(node) ? node.declarationList.declarations.flatMap(namesOf) : [];
      const site = siteOf(node, node.end, { declares });
      wrapStatement(`${report("line", site)});`, `${report("done", site, readers(node, node.end))});`, children);
    } else if (ts.isIfStatement(node)) {
      watch(node.expression, siteOf(node, node.thenStatement.pos, { declares: [] }), "test");
      visit(node.thenStatement, deeper, frame);
      if (node.elseStatement) visit(node.elseStatement, ts.isIfStatement(node.elseStatement) ? place : deeper, frame);
    } else if (ts.isSwitchStatement(node)) {
      watch(node.expression, siteOf(node, node.caseBlock.pos, { verb: "is" }), "value");
      visit(node.caseBlock, deeper, frame);
    } else if (isLoop(node) || ts.isCatchClause(node)) {
      const body = ts.isCatchClause(node) ? node.block : node.statement;
      const site = siteOf(node, body.pos);
      const header = (step: "line" | "round"): string =>
        `{${report(step, site)});${report("done", site, readers(node, body.pos))});`;
      const inside = (inner: Place) => () => visit(body, inner, frame);
      if (ts.isCatchClause(node)) return void wrap(body, header("line"), "}", inside(deeper));
      const test = ts.isWhileStatement(node) ? node.expression : ts.isForStatement(node) && node.condition;
      wrapStatement(`${report("loop", site)});`, "", () => {
        if (test) watch(test, site, "test", "round");
        wrap(body, test ? "{" : header("round"), "}", inside({ ...deeper, loop: site }));
        if (!ts.isDoStatement(node)) return;
        const code = `while (${oneLine(node.expression.getText())})`;
        watch(node.expression, siteOf(node.expression, node.end, { code, loop: site }), "test");
      });
    } else children();
  };
  visit(source, { nesting: 0 }, "0");
  return changes;
}
