import { ts } from "../../read/compiler.js";
import { replacing, spanOf } from "../changes.js";
import type { Detector } from "../suspect.js";

export const assignsInCondition: Detector = (node) => {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return undefined;
  const { parent, operatorToken } = node;
  if (!(ts.isIfStatement(parent) || ts.isWhileStatement(parent)) || parent.expression !== node) return undefined;
  return {
    id: "assigns-in-condition",
    title: "= where === is meant",
    span: spanOf(operatorToken),
    idea: "A single = stores a value. It does not compare.",
    question: "Which sign asks whether two values are the same?",
    mends: [[replacing(operatorToken, "===")]],
    isCertain: true,
  };
};
