import type { Edit } from "../../model/change.js";
import { groupBy } from "../../support/group-by.js";
import { ts } from "../read/compiler.js";
import { instrument, type Rule } from "./instrument.js";

/** One of many edits in the same program. It gets an edited copy of its statement, which runs when its number is chosen. */
export interface Version {
  number: number;
  statement: ts.Statement;
  changes: Edit[];
}

function holds(statement: ts.Node, { start, end }: Edit): boolean {
  return statement.getStart() < start && end < statement.end;
}

/** Braces around a declaration would hide it, and those after a label would keep `continue` from its loop. */
function canStandInBraces(node: ts.Node): node is ts.Statement {
  const declares = ts.isVariableStatement(node) || ts.isDeclarationStatement(node);
  return (ts.isBlock(node) || ts.isStatement(node)) && !declares && !ts.isLabeledStatement(node.parent);
}

/** The smallest statement around an edit at `node`, unless a copy of it might not behave as the edited one would. */
export function statementAround(node: ts.Node, changes: Edit[]): ts.Statement | undefined {
  const statement = ts.findAncestor(
    node,
    (one): one is ts.Statement =>
      changes.every((change) => holds(one, change)) && !!one.parent && canStandInBraces(one),
  );
  // What the compiler adds to a constructor would be in one copy only, and a new `var` would be in all.
  const isSafe =
    !!ts.findAncestor(statement, ts.isBlock) &&
    !ts.findAncestor(statement, ts.isConstructorDeclaration) &&
    !changes.some(({ text }) => /\bvar\b/.test(text));
  return isSafe ? statement : undefined;
}

/** Puts the copies beside their statements. They get the file's other `rules` and `changes` too. Lines move, since copies have lines. */
export function withVersions(versions: Version[], rules: Rule[], changes: readonly Edit[], hooks: string): Rule {
  const byStatement = groupBy(versions, ({ statement }): ts.Node => statement);
  return (node) => {
    const copies = byStatement.get(node)?.map(({ number, changes: edit }) => {
      const copy = instrument(node, rules, [...changes.filter((change) => holds(node, change)), ...edit]);
      return `if(${hooks}chosen===${number}){${copy}}else `;
    });
    return copies && { before: `{const ${hooks}chosen=${hooks}.version();${copies.join("")}`, after: "}" };
  };
}
