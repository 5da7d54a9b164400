import { type ClassDeclaration, Node, type Type } from "ts-morph";
import { piecesOf } from "../../engine/variants/messages.js";
import type { Solution } from "../../engine/variants/solution.js";
import { replacing } from "../../engine/variants/variant.js";
import { withChanges } from "../../model/change.js";
import type { Submission } from "../../model/submission.js";

/** The solution, but for one part that takes no notice of what it is given. */
export interface ConstantAnswer {
  part: string;
  /** What the part does instead, as code. */
  shown: string[];
  submission: Submission;
}

const DEEPEST_VALUE = 3;
const THROWS = 'throw new Error("no");';

function nth(values: readonly string[], index: number): string {
  return values[index % values.length];
}

/** A few values of the type, as source code. */
function valuesOf(type: Type, at: Node, depth: number = 0): string[] {
  const inner = (other: Type): string[] => valuesOf(other, at, depth + 1);
  if (type.isBoolean()) return ["true", "false"];
  if (type.isUnion()) return [...new Set(type.getUnionTypes().flatMap((member) => valuesOf(member, at, depth)))];
  if (type.isLiteral() && !type.isEnumLiteral()) return [type.getText()];
  if (type.isEnumLiteral()) return [JSON.stringify(type.getLiteralValue())];
  if (type.isNumber()) return ["0", "1", "-1"];
  if (type.isBigInt()) return ["0n", "1n"];
  if (type.isString() || type.isTemplateLiteral()) return ['""', '"a"', '"0"'];
  if (type.isNull()) return ["null"];
  if (type.isVoid() || type.isUndefined() || depth > DEEPEST_VALUE) return ["undefined"];
  if (!type.isObject() && !type.isIntersection()) return ["undefined", "0", '""', "true"];
  if (type.getCallSignatures().length > 0) return ["() => undefined"];
  const name = type.getSymbol()?.getName();
  const [element] = type.getTypeArguments();
  if (name === "Promise") return valuesOf(element, at, depth).map((value) => `Promise.resolve(${value})`);
  if (name === "Date") return ["new Date(0)"];
  if (/^(Readonly)?(Map|Set)$/.test(`${name}`)) return [`new ${name?.slice(-3)}()`];
  if (type.isTuple()) {
    const items = type.getTupleElements().map(inner);
    return [0, 1].map((index) => `[${items.map((values) => nth(values, index)).join(", ")}]`);
  }
  if (type.isArray()) return ["", ...inner(element).slice(0, 2)].map((value) => `[${value}]`);
  const fields = type
    .getProperties()
    .filter((field) => /^[\w$]+$/.test(field.getName()) && !/^__/.test(field.getName()));
  const filled = (index: number): string =>
    `{ ${fields.map((field) => `${field.getName()}: ${nth(inner(field.getTypeAtLocation(at)), index)}`).join(", ")} }`;
  return [...new Set([filled(0), filled(1)])];
}

function bodiesFor(returned: Type, at: Node): string[] {
  return valuesOf(returned, at).map((value) => (value === "undefined" ? "return;" : `return ${value};`));
}

/** The part, if it is a function or a script, with this for its body. */
export function withBody({ submission, subjects }: Solution, part: string, body: string): ConstantAnswer[] {
  const declaration = subjects.get(part);
  const old = Node.isBodyable(declaration) || Node.isBodied(declaration) ? declaration.getBody() : undefined;
  const change = Node.isSourceFile(declaration) ? replacing(declaration, body) : old && replacing(old, `{ ${body} }`);
  return change ? [{ part, shown: [body], submission: withChanges(submission, [change]) }] : [];
}

/** A constructor that keeps nothing, and methods that each give the first value of their type, then the second. */
function constantClasses({ submission }: Solution, part: string, declaration: ClassDeclaration): ConstantAnswer[] {
  const methods = [...declaration.getMethods(), ...declaration.getGetAccessors(), ...declaration.getSetAccessors()]
    .filter((method) => method.hasBody())
    .map((method) => ({ method, bodies: bodiesFor(method.getReturnType(), method) }));
  const empty = `constructor() {${declaration.getExtends() ? " super(); " : ""}}`;
  const constructors = declaration.getConstructors().map((node) => replacing(node, empty));
  const rounds = Math.max(1, ...methods.map(({ bodies }) => bodies.length));
  const choices = Array.from({ length: rounds }, (_, round) => methods.map(({ bodies }) => nth(bodies, round)));
  if (methods.length > 0) choices.push(methods.map(() => THROWS));
  return choices.map((bodies) => ({
    part,
    shown: [empty, ...methods.map(({ method }, at) => `${method.getName()}() { ${bodies[at]} }`)],
    submission: withChanges(submission, [
      ...constructors,
      ...methods.map(({ method }, at) => replacing(method.getBodyOrThrow(), `{ ${bodies[at]} }`)),
    ]),
  }));
}

/** Prints all that the solution has to say, and the small numbers, at once and whatever is typed. */
function printsOnly(messages: readonly Node[]): string {
  const words = messages.flatMap(piecesOf).map((piece) => (Node.isLiteralLike(piece) ? piece.getLiteralText() : ""));
  const numbers = Array.from({ length: 21 }, (_, value) => value);
  return `console.log(${JSON.stringify([...words, ...numbers].join(" "))});`;
}

export function constantAnswers(solution: Solution, messages: readonly Node[]): ConstantAnswer[] {
  return [...solution.subjects].flatMap(([part, declaration]) => {
    if (Node.isClassDeclaration(declaration)) return constantClasses(solution, part, declaration);
    // A script may hold graded functions too, and then has more to it than its answer.
    if (Node.isSourceFile(declaration))
      return declaration.getExportSymbols().length > 0
        ? []
        : [THROWS, printsOnly(messages)].flatMap((body) => withBody(solution, part, body));
    const [signature] = declaration.getType().getCallSignatures();
    const bodies = [...bodiesFor(signature.getReturnType(), declaration), THROWS, printsOnly(messages)];
    return bodies.flatMap((body) => withBody(solution, part, body));
  });
}
