import type { Location } from "../../model/result.js";
import { oneLine } from "../../support/text.js";
import { bodyOf, isVariable } from "../compile/events.js";
import { locationOf } from "../read/changes.js";
import { ts } from "../read/compiler.js";
import { allIn, boundNames, declaredNames, isLoop } from "../read/syntax.js";

/** How a trace shows one node. */
export interface Step {
  location: Location;
  code: string;
  /** How many conditions and loops of its function it is in. */
  nesting: number;
  /** The innermost of those loops. */
  loop?: ts.Node;
  /** The variables that it gives a value, which are shown even if they had the same one before. */
  declares: string[];
}

function isIndented(node: ts.Node): boolean {
  const { parent } = node;
  return (
    bodyOf(parent) === node || (ts.isIfStatement(parent) && parent.elseStatement === node && !ts.isIfStatement(node))
  );
}

function placeOf(node: ts.Node): Pick<Step, "nesting" | "loop"> {
  const { parent } = node;
  if (ts.isSourceFile(parent) || ts.isFunctionLike(parent)) return { nesting: ts.isSourceFile(parent) ? 0 : 1 };
  const { nesting, loop } = placeOf(parent);
  return { nesting: nesting + Number(isIndented(node)), loop: isLoop(parent) ? parent : loop };
}

export function stepOf(node: ts.Node): Step {
  const end = bodyOf(node)?.pos ?? node.end;
  const text = oneLine(node.getSourceFile().text.slice(node.getStart(), end).replace(/\s+/g, " ")).trim();
  const isTestOfDo = ts.isDoStatement(node.parent) && node.parent.expression === node;
  const inHeader =
    isLoop(node) || ts.isCatchClause(node) ? allIn(node, isVariable).filter((one) => one.end <= end) : [];
  const declares = ts.isVariableStatement(node)
    ? declaredNames(node)
    : inHeader.flatMap(({ name }) => boundNames(name));
  return { location: locationOf(node), code: isTestOfDo ? `while (${text})` : text, declares, ...placeOf(node) };
}

/** The row with which a call of this function begins. */
export function callOf(node: ts.SignatureDeclaration): Step {
  const name = ts.isConstructorDeclaration(node) ? "constructor" : ts.getNameOfDeclaration(node)?.getText();
  const declares = node.parameters.flatMap((parameter) => boundNames(parameter.name));
  return {
    location: locationOf(node),
    code: `${oneLine(name ?? "function ")}(${declares.join(", ")})`,
    nesting: 0,
    declares,
  };
}
