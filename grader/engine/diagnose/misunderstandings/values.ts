import { after, around, before, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  callsMethod,
  EQUALITY,
  hasSign,
  homeOf,
  isAssignment,
  isPlace,
  isPrint,
  isUse,
  ORDER,
  otherSide,
  routineOf,
  shown,
  signOf,
  wrapped,
} from "../../read/shapes.js";
import { allIn } from "../../read/syntax.js";
import type { Detector } from "../suspect.js";
import { entry } from "./entry.js";
import { isKind, kindOfType, routineNamed, usesOf, variableOf } from "./meanings.js";

/** Each character in the first string looks like the one at the same position in the second. */
const [LOOK_ALIKES, PLAIN] = [
  "\u2010\u2011\u2013\u2014\u2212\u00a0\u2018\u2019аеорсухіАВЕКМНОРСТХ",
  "----- ''aeopcyxiABEKMHOPCTX",
];

function isText(node: ts.Node): node is ts.LiteralLikeNode {
  return ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node);
}

function hasPlaceholder(node: ts.Node): node is ts.StringLiteral {
  return ts.isStringLiteral(node) && /\$\{[^}]+\}/.test(node.text);
}

function isValue(node: ts.Node): node is ts.Expression {
  return isUse(node) || (!ts.isIdentifier(node) && isPlace(node)) || ts.isCallExpression(node);
}

const readsInput = (node: ts.Node | undefined): boolean =>
  !!node && allIn(node, callsMethod("next", "nextLine", "question")).length > 0;

/** Text and numbers. */
export const VALUES: Detector[] = [
  entry("text-as-number", "Text is used as a number", isValue, (node, reading) => {
    const { parent } = node;
    const isOperand = hasSign("+", "+=", "===", "!==", ...ORDER)(parent);
    const isGiven =
      ts.isPropertyAssignment(parent) ||
      ts.isReturnStatement(parent) ||
      ts.isVariableDeclaration(parent) ||
      ts.isCallExpression(parent) ||
      isAssignment(parent);
    if (!(isOperand || isGiven) || !isKind(node, reading, "text")) return false;
    const sides = isOperand ? [parent.left, parent.right] : [];
    const areTyped =
      isOperand && signOf(parent) !== "+=" && sides.every((side) => readsInput(variableOf(side, reading)?.initializer));
    const wanted = isGiven && reading.checker.getContextualType(node);
    const needsNumber = isOperand
      ? isKind(otherSide(parent, node), reading, "number")
      : wanted && kindOfType(wanted, reading) === "number";
    if (!(needsNumber || (areTyped && sides[0] === node)) || (signOf(parent) === "+=" && sides[0] === node))
      return false;
    const effect = signOf(parent).startsWith("+")
      ? ' With text, + joins: "1" + 2 is "12".'
      : hasSign(...EQUALITY)(parent)
        ? ' "1" is not equal to 1.'
        : "";
    return {
      at: node,
      idea: `${shown(node)} is text, not a number, even when it holds digits.${effect}`,
      question: "How can you convert it to a number first?",
      fixes: [(areTyped ? sides : [node]).flatMap((one) => around(one, "Number(", ")"))],
    };
  }),

  entry(
    "joins-before-adding",
    "Numbers are joined to text instead of added",
    hasSign("+", "-"),
    ({ left, right }, reading) =>
      hasSign("+")(left) &&
      isKind(left, reading, "text") &&
      [left.right, right].every((one) => isKind(one, reading, "number")) && {
        at: left.right,
        idea: `This is worked out from left to right. So ${shown(left.right)} is joined to the text before any sum is done.`,
        question: "Where do you need ( and ), so that the sum comes first?",
        fixes: [[before(left.right, "("), after(right, ")")]],
      },
  ),

  entry(
    "parse-int",
    "parseInt reads only the start of the text",
    ts.isCallExpression,
    (node) =>
      /^(Number\.)?parse(Int|Float)$/.test(node.expression.getText()) && {
        at: node.expression,
        idea: `${shown(node.expression)} stops at the first character that does not fit, and ignores the rest. So ${/Int/.test(node.expression.getText()) ? '"2.5" and "2x" both give' : '"2x" gives'} 2.`,
        question: "Which function turns the whole text into a number?",
        fixes: [replacing(node.expression, "Number")],
      },
  ),

  entry("word-for-line", "next( ) where nextLine( ) is meant", callsMethod("next"), (node, { checker }) => {
    if (!checker.getTypeAtLocation(node.expression.expression).getProperty("nextLine")) return false;
    const all = allIn(homeOf(node), callsMethod("next"));
    return (
      all[0] === node && {
        at: node.expression.name,
        idea: "next() reads only one word. The rest of the line is left for the next read.",
        question: "Which method of the Scanner reads a whole line?",
        fixes: [all.map(({ expression }) => replacing(expression.name, "nextLine"))],
      }
    );
  }),

  entry("compares-with-pattern", "Text is compared with a pattern", hasSign(...EQUALITY), (node) => {
    const [, pattern] = /^["'/]+(\^?\[.+-.+\][+*]?\$?)["'/]+$/.exec(node.right.getText()) ?? [];
    return (
      !!pattern && {
        at: node.right,
        idea: `${signOf(node)} compares character by character. It does not read this as a pattern.`,
        question: "How do you test text with a regular expression?",
        fixes: [replacing(node, `${signOf(node).startsWith("!") ? "!" : ""}/${pattern}/.test(${node.left.getText()})`)],
      }
    );
  }),

  entry("power-sign", "^ used for a power", hasSign("^"), (node) => ({
    at: node.operatorToken,
    idea: '^ does not mean "to the power of" here. It works on the bits of two numbers.',
    question: "Would ** do what you want?",
    fixes: [replacing(node.operatorToken, "**")],
  })),

  entry("whole-division", "/ is expected to give a whole number", hasSign("/", "/="), (node, reading) => {
    const { parent } = wrapped(node);
    const isPosition = (one: ts.Node): boolean =>
      ts.isElementAccessExpression(one.parent) && one.parent.argumentExpression === one;
    const hasRemainder = allIn(routineOf(node) ?? node, hasSign("%")).some(
      ({ left }) => left.getText() === node.left.getText(),
    );
    const isRounded = ts.isCallExpression(parent) && parent.expression.getText().startsWith("Math.");
    const isRepeated =
      signOf(node) === "/=" ||
      (isAssignment(parent) && parent.left.getText() === node.left.getText()) ||
      (ts.isCallExpression(parent) &&
        !!routineOf(node) &&
        routineNamed(parent.expression, reading) === routineOf(node));
    return (
      (isRepeated ||
        (hasRemainder && !isRounded) ||
        isPosition(node) ||
        (ts.isVariableDeclaration(parent) && usesOf(parent, reading).some(isPosition))) && {
        at: node,
        idea: "/ keeps the part after the point: 7 / 2 is 3.5, not 3.",
        question: "Which function of Math rounds down to a whole number?",
        fixes: [
          replacing(
            node,
            `${signOf(node) === "/=" ? `${node.left.getText()} = ` : ""}Math.floor(${node.left.getText()} / (${node.right.getText()}))`,
          ),
        ],
      }
    );
  }),

  entry("placeholder-in-quotes", "A placeholder in ordinary quotes", ts.isStringLiteral, (node) => {
    const all = hasPlaceholder(node) ? allIn(homeOf(node), hasPlaceholder) : [];
    return (
      all[0] === node && {
        at: node,
        idea: `In ordinary quotes, \${ } is just text. It is filled in only between backticks (\`).`,
        question: "Which quotes does this text need?",
        fixes: [all.map((one) => replacing(one, `\`${one.getText().slice(1, -1)}\``))],
      }
    );
  }),

  entry("look-alike", "A character only looks like the right one", isText, (node) => {
    const odd = [...node.text].find((one) => LOOK_ALIKES.includes(one));
    if (!odd || (isPrint(node.parent) && /\p{Script=Cyrillic}{3}/u.test(node.text))) return false;
    const plain = PLAIN[LOOK_ALIKES.indexOf(odd)];
    return {
      at: node,
      idea: `This has a character that looks like "${plain}", but is a different one (U+${odd.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}). That can happen when you copy and paste.`,
      question: "Can you delete it, and type it again yourself?",
      fixes: [replacing(node, node.getText().replaceAll(odd, plain === "'" ? "\\'" : plain))],
    };
  }),

  entry(
    "regex-remembers",
    "A regular expression with g remembers its place",
    ts.isRegularExpressionLiteral,
    (node, reading) => {
      const { parent, text } = node;
      const isTested =
        ts.isVariableDeclaration(parent) &&
        usesOf(parent, reading).some((use) => callsMethod("test", "exec")(use.parent.parent));
      return (
        isTested &&
        /g[a-z]*$/.test(text) && {
          at: node,
          idea: "With the g flag, a regular expression remembers where its last match ended. The next test starts from there.",
          question: "Do you need the g here?",
          fixes: [replacing(node, text.replace(/g(?=[a-z]*$)/, ""))],
        }
      );
    },
  ),

  entry(
    "replaces-once",
    "replace changes only the first match",
    callsMethod("replace"),
    ({ expression, arguments: [pattern] }) => {
      const isRegex = !!pattern && ts.isRegularExpressionLiteral(pattern);
      return (
        !!pattern &&
        !(isRegex && /^\/\^|g[a-z]*$/.test(pattern.text)) && {
          at: expression.name,
          idea: "Here replace changes only the first match that it finds.",
          question: isRegex
            ? "Which flag makes a regular expression find every match?"
            : "Which method changes all of them?",
          fixes: [isRegex ? after(pattern, "g") : replacing(expression.name, "replaceAll")],
        }
      );
    },
  ),

  entry(
    "regex-in-quotes",
    "A regular expression in quotes",
    ts.isStringLiteral,
    (node) =>
      /^\/.+\/[gimsu]*$/.test(node.text) &&
      callsMethod("match", "split", "replace", "replaceAll", "search")(node.parent) && {
        at: node,
        idea: "Between quotes, this is ordinary text and not a regular expression. Its / signs are looked for too.",
        question: "Does a regular expression need quotes?",
        fixes: [replacing(node, node.getText().slice(1, -1))],
      },
  ),

  entry(
    "length-for-end",
    "A length is given where an end is needed",
    callsMethod("substring", "slice"),
    ({ expression, arguments: [start, end] }) =>
      end &&
      !ts.isLiteralExpression(start) &&
      ts.isNumericLiteral(end) && {
        at: end,
        idea: `The second value of ${expression.name.text} is the position where it stops, not how many to take.`,
        question: "At which position should it stop?",
        fixes: [before(end, `${start.getText()} + `)],
      },
  ),

  entry(
    "bytes-for-text",
    "A file is read as bytes",
    ts.isCallExpression,
    (node) =>
      /\breadFile(Sync)?$/.test(node.expression.getText()) &&
      node.arguments.length === 1 &&
      !callsMethod("toString")(node.parent.parent) && {
        at: node,
        idea: "Without an encoding, reading a file gives bytes (a Buffer), not text.",
        question: "Which second argument makes it give text?",
        fixes: [after(node.arguments[0], ', "utf8"')],
      },
  ),

  entry("missing-parentheses", "* and / are worked out before + and -", hasSign("+", "-"), (node, reading) => {
    const { left, right } = node;
    const isProduct = hasSign("*", "/", "%");
    const grouped = isProduct(right) ? [left, right.left] : isProduct(left) && [left.right, right];
    return (
      grouped &&
      isKind(node, reading, "number") && {
        at: node,
        idea: `Without parentheses, ${shown(isProduct(right) ? right : left)} is worked out first, before the ${shown(node.operatorToken)}.`,
        question: "Which part should be worked out first? Put ( and ) around it.",
        fixes: [[before(grouped[0], "("), after(grouped[1], ")")]],
      }
    );
  }),

  entry("throws-text", "A string is thrown instead of an Error", ts.isThrowStatement, ({ expression }, reading) => {
    return (
      isKind(expression, reading, "text") && {
        at: expression,
        idea: "This throws a string. A string is not an Error, so it has no message.",
        question: "What do you make with new, to throw it?",
        fixes: [around(expression, "new Error(", ")")],
      }
    );
  }),
];
