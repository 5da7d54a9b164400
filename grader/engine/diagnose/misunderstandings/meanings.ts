import { type Assignment, filesWithRole } from "../../../model/assignment.js";
import type { Change } from "../../../model/change.js";
import { remembered } from "../../../support/remembered.js";
import { BUILT_IN_MEMBERS, membersOfBuiltIn } from "../../read/built-in-members.js";
import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { isRoutine, isUse, keywordOf, nameOf, namesakes, type Routine } from "../../read/shapes.js";
import { allIn, parse, withoutWrappers } from "../../read/syntax.js";
import type { Reading } from "../suspect.js";

/** Questions for the compiler: what a name stands for, and what kind of value something is. */

export type Kind = "text" | "number" | "boolean" | "array" | "Map" | "Set" | "Promise" | "function" | "any" | "other";

export function symbolNamed(name: string, place: ts.Node, { checker }: Reading): ts.Symbol | undefined {
  return checker.resolveName(name, place, ts.SymbolFlags.Value, false);
}

export function isUnknown(node: ts.Node, reading: Reading): node is ts.Identifier {
  return isUse(node) && !symbolNamed(node.text, node, reading);
}

export function declarationOf(node: ts.Node, { checker }: Reading): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(node);
  return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

/** The student's own variable that a name stands for. */
export function variableOf(node: ts.Node, reading: Reading): ts.VariableDeclaration | undefined {
  const found = ts.isIdentifier(node) ? declarationOf(node, reading) : undefined;
  return found && ts.isVariableDeclaration(found) && reading.sources.includes(found.getSourceFile())
    ? found
    : undefined;
}

/** The student's own function or method that this stands for. */
export function routineNamed(node: ts.Node, reading: Reading): Routine | undefined {
  const declared = declarationOf(node, reading);
  const found = declared && ts.isVariableDeclaration(declared) ? declared.initializer : declared;
  return found && isRoutine(found) && reading.sources.includes(found.getSourceFile()) ? found : undefined;
}

export function usesOf(declaration: ts.NamedDeclaration, reading: Reading): ts.Identifier[] {
  const all: ts.Node[] = namesakes(declaration.name?.getText() ?? "", declaration.getSourceFile());
  return all.filter(isUse).filter((use) => declarationOf(use, reading) === declaration);
}

export function callsOf(routine: Routine, reading: Reading): ts.CallExpression[] {
  return reading.sources
    .flatMap((source) => namesakes(nameOf(routine)?.getText() ?? "", source))
    .map((name) => (ts.isPropertyAccessExpression(name.parent) ? name.parent : name).parent)
    .filter(ts.isCallExpression)
    .filter((call) => routineNamed(call.expression, reading) === routine);
}

/** What else must change for a value to be stored in this place. */
export function unlocking(place: ts.Node, reading: Reading): Change[] {
  const variable = variableOf(place, reading);
  return variable && keywordOf(variable).getText() === "const" ? [replacing(keywordOf(variable), "let")] : [];
}

/** The starter's functions and methods. A handout has them too, so the student is told the same there. */
export const stubsIn: (assignment: Assignment) => Routine[] = remembered((assignment: Assignment) =>
  Object.values(filesWithRole(assignment, "student")).flatMap((text) => allIn(parse(text), isRoutine)),
);

export function classNameOf({ parent }: Routine): string | undefined {
  return ts.isClassLike(parent) ? parent.name?.text : undefined;
}

/** The starter's version of a function, which has the types that the student may have left out. */
export function stubOf(routine: Routine, reading: Reading): Routine | undefined {
  const key = (one: Routine): string => `${classNameOf(one)} ${nameOf(one)?.getText()} ${ts.isSetAccessor(one)}`;
  return nameOf(routine) && stubsIn(reading.assignment).find((stub) => key(stub) === key(routine));
}

export function kindWritten(type: ts.TypeNode | undefined): Kind {
  const text = type?.getText() ?? "any";
  if (/\[\]$|^Array</.test(text)) return "array";
  if (text === "string") return "text";
  return (/^(number|boolean|any)$|^(Map|Set|Promise)(?=<)/.exec(text)?.[0] as Kind | undefined) ?? "other";
}

export function kindOfType(whole: ts.Type, { checker }: Reading): Kind {
  if (whole.flags & ts.TypeFlags.Any) return "any";
  const type = checker.getBaseTypeOfLiteralType(whole.getNonNullableType());
  if (type.flags & ts.TypeFlags.StringLike) return "text";
  if (type.flags & ts.TypeFlags.NumberLike) return "number";
  if (type.flags & ts.TypeFlags.BooleanLike) return "boolean";
  if (checker.isArrayType(type) || checker.isTupleType(type)) return "array";
  if (type.getCallSignatures().length > 0) return "function";
  return (/^(?:Readonly)?(Map|Set|Promise)$/.exec(type.getSymbol()?.name ?? "")?.[1] as Kind | undefined) ?? "other";
}

export function kindOf(node: ts.Expression, reading: Reading): Kind {
  const kind = kindOfType(reading.checker.getTypeAtLocation(node), reading);
  const declared = kind === "any" ? declarationOf(withoutWrappers(node), reading) : undefined;
  if (!declared || !ts.isParameter(declared) || !isRoutine(declared.parent)) return kind;
  const given = stubOf(declared.parent, reading)?.parameters.find(
    ({ name }) => name.getText() === declared.name.getText(),
  );
  return kindWritten(given?.type);
}

export function isKind(node: ts.Expression, reading: Reading, ...kinds: Kind[]): boolean {
  return kinds.includes(kindOf(node, reading));
}

/** Whether any of the student's files makes a property of this name, which the types may not show. */
export function isOwnProperty(name: string, { sources }: Reading): boolean {
  return sources.some((source) =>
    namesakes(name, source).some(
      ({ parent }) => ts.isClassElement(parent) || ts.isObjectLiteralElement(parent) || ts.isTypeElement(parent),
    ),
  );
}

/** The properties that a value has. Where its type is not known, those of any built-in value. */
export function propertiesOf(node: ts.Expression, reading: Reading): string[] {
  const { checker } = reading;
  const type = checker.getApparentType(checker.getTypeAtLocation(node).getNonNullableType());
  const kind = kindOf(node, reading);
  if (type.flags & ts.TypeFlags.Any) {
    const known = ({ text: "String", array: "Array", Map: "Map", Set: "Set" } as const)[kind as string];
    return known ? membersOfBuiltIn(known) : [...BUILT_IN_MEMBERS, "message"];
  }
  return (type.isUnion() ? type.types : [type]).flatMap((one) =>
    checker
      .getApparentType(one)
      .getProperties()
      .map(({ name }) => name),
  );
}

export function isMissing({ expression, name }: ts.PropertyAccessExpression, reading: Reading): boolean {
  if (name.text in Object.prototype || reading.checker.getSymbolAtLocation(name)) return false;
  const mayBeOwn = isKind(expression, reading, "any", "other") && isOwnProperty(name.text, reading);
  return !mayBeOwn && !propertiesOf(expression, reading).includes(name.text);
}
