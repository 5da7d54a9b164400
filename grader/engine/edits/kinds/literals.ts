import { ts } from "../../read/compiler.js";
import { callsMethod, isWholeCondition, signOf } from "../../read/shapes.js";
import {
  type Candidate,
  type EditKind,
  isOfType,
  isPartOfCondition,
  isRead,
  operatorOf,
  swapped,
  wrapped,
} from "../edit.js";

/** Edits of a truth value, a number or a text. */

const WRONG_VALUE = "a wrong number or other fixed value";

export const negation: EditKind = {
  id: "wrong-way-round",
  title: "A condition or a true or false is the wrong way round",
  question: "In which case is this true, and in which case should it be?",
  mutation: WRONG_VALUE,
  at(node, checker, purpose) {
    if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
      return swapped(node, ["true", "false"]);
    if (purpose === "planting") return [];
    if (signOf(node) === "!") return wrapped(node, ["!", ""]);
    const isAnswer = ts.isReturnStatement(node.parent) && isOfType(node, checker, ts.TypeFlags.BooleanLike);
    return (isWholeCondition(node) || isPartOfCondition(node) || isAnswer) && !/^[=!<>]/.test(operatorOf(node))
      ? wrapped(node, ["!(", ")"])
      : [];
  },
};

/** One more and one less. A power of ten, such as `1e-9`, counts as its first digit. */
function neighboursOf({ text }: ts.NumericLiteral): number[] {
  return [1, -1].map((step) => Number((Number(text.replace(/^(\d)e.*/, "$1")) + step).toPrecision(15)));
}

/** A person miscounts by one, or gives a factor one zero too many or too few. */
function guessesFor({ text, parent }: ts.NumericLiteral): number[] {
  const value = Number(text);
  const isFactor = value >= 10 && /^[*/%]/.test(signOf(parent) ?? "");
  return [...new Set([value - 1, value + 1, ...(isFactor ? [value * 10, value / 10] : [])])];
}

function aboutPosition(candidate: Candidate): Candidate {
  return {
    ...candidate,
    question: "Try the smallest case by hand. Is this the right position? Positions count from 0.",
  };
}

export const number: EditKind = {
  id: "wrong-number",
  title: "A number is off",
  question: "Try the smallest case by hand. Is this number right for it?",
  mutation: WRONG_VALUE,
  at(node, _, purpose) {
    if (ts.isNumericLiteral(node)) {
      const others = purpose === "planting" ? neighboursOf(node) : guessesFor(node);
      const hasBrackets = purpose === "repair" || !!signOf(node.parent);
      const written = others.map((other) => (other < 0 && hasBrackets ? `(${other})` : `${other}`));
      const isStartOfLoop = ts.isVariableDeclaration(node.parent) && ts.isForStatement(node.parent.parent.parent);
      return swapped(node, written).map((one) =>
        isStartOfLoop || ts.isElementAccessExpression(node.parent) ? aboutPosition(one) : one,
      );
    }
    if (purpose === "planting") return [];
    const isPosition = ts.isElementAccessExpression(node.parent) && node.parent.argumentExpression === node;
    const isLength = ts.isPropertyAccessExpression(node) && node.name.text === "length" && isRead(node);
    const scaled: [string, string][] = isPosition ? [["2 * (", ")"]] : [];
    return isPosition || isLength ? wrapped(node, ["(", " - 1)"], ["(", " + 1)"], ...scaled).map(aboutPosition) : [];
  },
};

function shifted(character: string, by: number): string {
  return String.fromCharCode(character.charCodeAt(0) + by);
}

/** Each end of each range, such as `a-z`, moved inwards. */
function narrowerRanges(literal: string): string[] {
  return [...literal.matchAll(/(?<=\[[^\]]*)(?<!\\)(\w)-(\w)/g)].flatMap(({ 1: from, 2: to, index }) =>
    [`${shifted(from, 1)}-${to}`, `${from}-${shifted(to, -1)}`].map(
      (range) => literal.slice(0, index) + range + literal.slice(index + 3),
    ),
  );
}

function likelyPatterns(literal: string): string[] {
  const [, pattern, flags] = /^\/(.*)\/(\w*)$/s.exec(literal) ?? [];
  const toggled = ["g", "i"].map((flag) => (flags.includes(flag) ? flags.replace(flag, "") : flags + flag));
  const patterns = [`^${pattern}$`, `${pattern}+`, pattern.replace("A-z", "A-Za-z")];
  return [...toggled.map((other) => `/${pattern}/${other}`), ...patterns.map((other) => `/${other}/${flags}`)];
}

function wrongTexts({ text, parent }: ts.StringLiteralLike): string[] {
  const isBound = text.length === 1 && /^[<>]=?$/.test(operatorOf(parent));
  return isBound ? [shifted(text, 1), shifted(text, -1)] : [text === "" ? "?" : ""];
}

function likelyTexts({ text }: ts.StringLiteral): string[] {
  const others = new Set(["", " ", "\n", `${text} `, text.toUpperCase(), text.toLowerCase(), "-", "_"]);
  return [...others].filter((other) => other !== text);
}

const quoted = (texts: string[]): string[] => texts.map((one) => JSON.stringify(one));

export const text: EditKind = {
  id: "wrong-text",
  title: "A wrong character or space",
  question: "Compare this with the handout, character by character. Should there be more here, or less?",
  mutation: WRONG_VALUE,
  at(node, _, purpose) {
    if (ts.isRegularExpressionLiteral(node))
      return swapped(node, purpose === "planting" ? narrowerRanges(node.text) : likelyPatterns(node.text));
    if (purpose === "planting") return ts.isStringLiteralLike(node) ? swapped(node, quoted(wrongTexts(node))) : [];
    if (!ts.isStringLiteral(node) || node.text.length > 2) return [];
    const { parent } = node;
    const isPushedTogether = operatorOf(parent) === "+" && callsMethod("push")(parent.parent);
    const apart = isPushedTogether ? swapped((parent as ts.BinaryExpression).operatorToken, [","]) : [];
    return [...apart, ...swapped(node, quoted(likelyTexts(node)))];
  },
};
