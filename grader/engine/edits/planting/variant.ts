import { type Change, type Identity, keyOf, withChanges } from "../../../model/change.js";
import { isJavaScript } from "../../../model/language.js";
import { spanOf } from "../../read/changes.js";
import { commonJsExportsOf } from "../../read/common-js.js";
import { ts } from "../../read/compiler.js";
import { isInside } from "../../read/shapes.js";
import { topLevelOf } from "../../read/syntax.js";
import { plainCode } from "../edit.js";

/** The solution with one small thing changed. */
export interface Variant {
  changes: Change[];
  identity: Identity;
  /** Of a fault: its sort, in words that quote no code. */
  mutation?: string;
}

function isSimpleStatement(node: ts.Node): boolean {
  return ts.isExpressionStatement(node) || ts.isReturnStatement(node) || ts.isThrowStatement(node);
}

/** The smallest piece that can be read by itself: a simple statement, a declaration, or a part of a loop's head. */
function contextOf(node: ts.Node): ts.Node {
  const { parent } = node;
  if (isSimpleStatement(node) || ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) return node;
  const holders = [ts.isStatement, ts.isCaseClause, ts.isMethodDeclaration, ts.isConstructorDeclaration];
  return holders.some((holds) => holds(parent)) && !isSimpleStatement(parent) ? node : contextOf(parent);
}

/** JavaScript also makes a function by assigning it: `exports.fare = ...`, or `Account.prototype.withdraw = ...`. */
function assignedOwnerOf(node: ts.Node, top: ts.Node): ts.Node | string | undefined {
  const file = node.getSourceFile();
  if (!isJavaScript(file.fileName)) return undefined;
  const exported = commonJsExportsOf(file).find(({ value }) => isInside(node, value));
  if (exported && !ts.isVariableStatement(top))
    return exported.name === "default" || ts.isClassExpression(exported.value) ? exported.value : exported.name;
  const [, owner, method] = /^([\w$]+)\.(?:prototype\.)?([\w$]+)\s*=/.exec(top.getText()) ?? [];
  return owner && `${owner}.${method}`;
}

function ownerOf(node: ts.Node): string {
  const nameOf = (one?: ts.Node): string | undefined => (one as ts.NamedDeclaration | undefined)?.name?.getText();
  const statement = topLevelOf(node) as ts.Node;
  const top = assignedOwnerOf(node, statement) ?? statement;
  if (typeof top === "string") return top;
  const name = nameOf(ts.isVariableStatement(top) ? top.declarationList.declarations[0] : top);
  if (!name || !ts.isClassLike(top)) return name ?? spanOf(node).file;
  const member = ts.findAncestor(node, ({ parent }) => parent === top) as ts.Node;
  return `${name}.${nameOf(member) ?? (ts.isClassStaticBlockDeclaration(member) ? "static" : "constructor")}`;
}

export function variantAt(node: ts.Node, changes: Change[], becomes?: string): Variant {
  const context = becomes === undefined ? contextOf(node) : node;
  const [file, code] = [changes[0].file, plainCode(node.getSourceFile())];
  const changed = withChanges({ main: file, files: { [file]: code } }, changes).files[file];
  const upTo = (text: string, end: number): string => text.slice(context.getStart(), end).replace(/\s+/g, " ").trim();
  const end = context.end;
  return {
    changes,
    identity: {
      in: ownerOf(node),
      code: upTo(code, end),
      becomes: becomes ?? upTo(changed, end + changed.length - code.length),
    },
  };
}

export function withOccurrences(variants: readonly Variant[]): Variant[] {
  const seen = new Map<string, number>();
  return variants.map((variant) => {
    const { identity } = variant;
    const occurrence = (seen.get(keyOf(identity)) ?? 0) + 1;
    seen.set(keyOf(identity), occurrence);
    return { ...variant, identity: occurrence === 1 ? identity : { ...identity, occurrence } };
  });
}

export function isAccepted({ identity }: Variant, accepted: readonly Identity[]): boolean {
  return accepted.some((one) => keyOf(one) === keyOf(identity));
}
