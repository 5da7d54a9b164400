import { changeTo } from "../../engine/edits/edit.js";
import { type Message, piecesOf } from "../../engine/edits/planting/messages.js";
import type { Solution } from "../../engine/edits/planting/solution.js";
import { ts } from "../../engine/read/compiler.js";
import { isRoutine, type Routine } from "../../engine/read/shapes.js";
import { isVariable } from "../../model/assignment.js";
import { withChanges } from "../../model/change.js";
import type { Submission } from "../../model/submission.js";
import { addsTo } from "./graded-code.js";

/** The solution, but for one part that takes no notice of what it is given. */
export interface ConstantAnswer {
  part: string;
  /** What the part does instead, as code. */
  shown: string[];
  submission: Submission;
  /** It is no class, and it does not throw. Among those of one part, the answers differ. */
  isAnswer?: boolean;
}

const DEEPEST_VALUE = 3;
const THROWS = 'throw new Error("no");';

function nth(values: readonly string[], index: number): string {
  return values[index % values.length];
}

/** A few values of the type, as source code. */
function valuesOf(type: ts.Type, checker: ts.TypeChecker, depth: number = 0): string[] {
  const inner = (other: ts.Type): string[] => valuesOf(other, checker, depth + 1);
  const is = (...flags: (keyof typeof ts.TypeFlags)[]): boolean => flags.some((one) => type.flags & ts.TypeFlags[one]);
  if (is("Boolean")) return ["true", "false"];
  if (type.isUnion()) return [...new Set(type.types.flatMap((member) => valuesOf(member, checker, depth)))];
  if (type.isStringLiteral() || type.isNumberLiteral()) return [JSON.stringify(type.value)];
  if (is("BooleanLiteral", "BigIntLiteral", "Null")) return [checker.typeToString(type)];
  if (is("Number")) return ["0", "1", "-1"];
  if (is("BigInt")) return ["0n", "1n"];
  if (is("String", "TemplateLiteral")) return ['""', '"a"', '"0"'];
  if (is("Void", "Undefined") || depth > DEEPEST_VALUE) return ["undefined"];
  if (!is("Object", "Intersection")) return ["undefined", "0", '""', "true"];
  if (type.getCallSignatures().length > 0) return ["() => undefined"];
  const name = type.getSymbol()?.name;
  const elements = (): readonly ts.Type[] => checker.getTypeArguments(type as ts.TypeReference);
  if (name === "Promise") return valuesOf(elements()[0], checker, depth).map((value) => `Promise.resolve(${value})`);
  if (name === "Date") return ["new Date(0)"];
  if (/^(Readonly)?(Map|Set)$/.test(`${name}`)) return [`new ${name?.slice(-3)}()`];
  if (checker.isTupleType(type)) {
    const items = elements().map(inner);
    return [0, 1].map((index) => `[${items.map((values) => nth(values, index)).join(", ")}]`);
  }
  if (checker.isArrayType(type)) return ["", ...inner(elements()[0]).slice(0, 2)].map((value) => `[${value}]`);
  const fields = type.getProperties().filter((field) => /^(?!__)[\w$]+$/.test(field.name));
  const filled = (index: number): string =>
    `{ ${fields.map((field) => `${field.name}: ${nth(inner(checker.getTypeOfSymbol(field)), index)}`).join(", ")} }`;
  return [...new Set([filled(0), filled(1)])];
}

function bodiesFor(signature: ts.Signature | undefined, checker: ts.TypeChecker): string[] {
  const values = signature ? valuesOf(signature.getReturnType(), checker) : [];
  return values.map((value) => (value === "undefined" ? "return;" : `return ${value};`));
}

/** The part, if it is a function or a script, with this for its body. */
export function withBody({ submission, subjects }: Solution, part: string, body: string): ConstantAnswer[] {
  const subject = subjects.get(part);
  if (!subject || !(ts.isSourceFile(subject) || isRoutine(subject))) return [];
  const change = ts.isSourceFile(subject) ? changeTo(subject, body) : changeTo(subject.body, `{ ${body} }`);
  return [{ part, shown: [body], isAnswer: body !== THROWS, submission: withChanges(submission, [change]) }];
}

/** A constructor that keeps nothing, and methods that each give the first value of their type, then the second. */
function constantClasses(solution: Solution, part: string, declaration: ts.ClassLikeDeclaration): ConstantAnswer[] {
  const { submission, checker } = solution;
  const members = (isKind: (node: ts.Node) => boolean): Routine[] =>
    [...declaration.members].flatMap((member) => (isKind(member) && isRoutine(member) ? [member] : []));
  const methods = [ts.isMethodDeclaration, ts.isGetAccessor, ts.isSetAccessor]
    .flatMap(members)
    .map((method) => ({ method, bodies: bodiesFor(checker.getSignatureFromDeclaration(method), checker) }));
  const hasBase = declaration.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const empty = `constructor() {${hasBase ? " super(); " : ""}}`;
  const constructors = members(ts.isConstructorDeclaration).map((node) => changeTo(node, empty));
  const rounds = Math.max(1, ...methods.map(({ bodies }) => bodies.length));
  const choices = Array.from({ length: rounds }, (_, round) => methods.map(({ bodies }) => nth(bodies, round)));
  if (methods.length + constructors.length === 0) return [];
  if (methods.length > 0) choices.push(methods.map(() => THROWS));
  return choices.map((bodies) => ({
    part,
    shown: [empty, ...methods.map(({ method }, at) => `${method.name?.getText()}() { ${bodies[at]} }`)],
    submission: withChanges(submission, [
      ...constructors,
      ...methods.map(({ method }, at) => changeTo(method.body, `{ ${bodies[at]} }`)),
    ]),
  }));
}

/** Prints all that the solution has to say, and the small numbers, at once and whatever is typed. */
function printsOnly(messages: readonly Message[]): string {
  const words = messages.flatMap(piecesOf).map(({ text }) => text);
  const numbers = Array.from({ length: 21 }, (_, value) => value);
  return `console.log(${JSON.stringify([...words, ...numbers].join(" "))});`;
}

/** If a variable gets full marks with both of these values, no test looks at it. */
function emptyValues({ submission }: Solution, part: string, value: ts.Node): ConstantAnswer[] {
  return (ts.isExpression(value) ? ["undefined", "null"] : []).map((empty) => ({
    part,
    shown: [`${part} = ${empty}`],
    isAnswer: true,
    submission: withChanges(submission, [changeTo(value, empty)]),
  }));
}

export function constantAnswers(solution: Solution, messages: readonly Message[]): ConstantAnswer[] {
  const { subjects, checker, assignment } = solution;
  return [...subjects].flatMap(([part, subject]) => {
    if (ts.isClassLike(subject)) return constantClasses(solution, part, subject);
    if (isVariable(part, assignment)) return emptyValues(solution, part, subject);
    // Its work is then done by its methods, and not by its body.
    if (subject.getSourceFile().statements.some((one) => addsTo(part, one.getText()))) return [];
    // A script may hold graded functions too, and then has more to it than its answer.
    if (ts.isSourceFile(subject) && Object.values(assignment.exports).some(({ file }) => file === part)) return [];
    const [signature] = ts.isSourceFile(subject) ? [] : checker.getTypeAtLocation(subject).getCallSignatures();
    const answers = ts.isSourceFile(subject) ? ["// nothing"] : bodiesFor(signature, checker);
    // That a function returns nothing may be the very thing that a test checks.
    if (answers.join() === "return;") answers.push("return 0;");
    const bodies = [...answers, THROWS, printsOnly(messages)];
    return bodies.flatMap((body) => withBody(solution, part, body));
  });
}
