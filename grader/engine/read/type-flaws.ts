import type { Location } from "../../model/result.js";
import type { CodeFile, TypeFlaws } from "./code.js";
import { ts } from "./compiler.js";
import { withoutAliases } from "./declarations.js";
import { lineAt, walk } from "./syntax.js";
import { diagnosticsIn } from "./type-errors.js";

/** The compiler's complaints that something "implicitly has an 'any' type". */
const IMPLICIT_ANY = new Set([7005, 7006, 7008, 7010, 7019, 7022, 7023, 7031, 7034]);
const SILENCER = /\/[/*]+\s*(@ts-(ignore|expect-error|nocheck))/g;

type FileOf = (node: ts.Node) => CodeFile | undefined;

/** These nodes, and the student's own types and interfaces that they name. */
function withTypesNamed(checker: ts.TypeChecker, nodes: readonly ts.Node[], fileOf: FileOf): Set<ts.Node> {
  const found = new Set(nodes);
  for (const root of found) {
    walk(root, (node) => {
      const name = ts.isTypeReferenceNode(node)
        ? node.typeName
        : ts.isExpressionWithTypeArguments(node) && node.expression;
      const symbol = name && checker.getSymbolAtLocation(name);
      for (const one of (symbol && withoutAliases(checker, symbol).declarations) || [])
        if ((ts.isTypeAliasDeclaration(one) || ts.isInterfaceDeclaration(one)) && fileOf(one)) found.add(one);
      return true;
    });
  }
  return found;
}

/** The first `any` and the first type error in this code. Telling the compiler to look away counts as both. */
export function typeFlawsIn(program: ts.Program, nodes: readonly ts.Node[], fileOf: FileOf): TypeFlaws {
  const flaws: TypeFlaws = {};
  for (const root of withTypesNamed(program.getTypeChecker(), nodes, fileOf)) {
    const [source, file] = [root.getSourceFile(), fileOf(root) as CodeFile];
    const at = (position: number): Location => ({ file: file.name, line: lineAt(source, position) });
    const isInside = (position: number): boolean => root.pos <= position && position < root.end;
    // What stands in for code that does not parse is ours, and is full of `any`.
    const isTheirs = ({ line }: Location): boolean => !file.cuts.some((cut) => cut.firstLine === line);
    walk(root, (node) => {
      if (node.kind === ts.SyntaxKind.AnyKeyword && isTheirs(at(node.getStart()))) flaws.any ??= at(node.getStart());
      return true;
    });
    for (const { code, start, message } of diagnosticsIn(program, source, file).filter((one) => isInside(one.start))) {
      if (IMPLICIT_ANY.has(code)) flaws.any ??= at(start);
      flaws.error ??= { message, location: at(start) };
    }
    for (const { 1: comment, 2: kind, index } of source.text.matchAll(SILENCER)) {
      if (kind !== "nocheck" && !isInside(index)) continue;
      flaws.any ??= at(index);
      flaws.error ??= { message: `${comment} turns the type check off.`, location: at(index) };
    }
  }
  return flaws;
}
