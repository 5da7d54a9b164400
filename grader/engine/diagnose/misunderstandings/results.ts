import type { Change } from "../../../model/change.js";
import { after, around, before, between, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  callsMethod,
  hasSign,
  isAssignment,
  isDropped,
  isPlace,
  isPrint,
  isRoutine,
  leaves,
  nameOf,
  nextAfter,
  ownIn,
  type Routine,
  routineOf,
  shown,
  signOf,
  statementsOf,
  writeTo,
} from "../../read/shapes.js";
import { allIn, isLoop } from "../../read/syntax.js";
import type { Detector, Reading } from "../suspect.js";
import { entry } from "./entry.js";
import { isKind, kindOf, kindWritten, routineNamed, stubOf, unlocking } from "./meanings.js";

const makesNewValue = callsMethod(
  ..."toUpperCase toLowerCase trim trimStart trimEnd replace replaceAll slice substring concat split join padStart padEnd repeat toFixed filter map reduce toSorted toReversed".split(
    " ",
  ),
);
const takesAnswers = callsMethod(..."map filter find findIndex some every reduce sort toSorted flatMap".split(" "));
const changesSomething = callsMethod(
  ..."push pop shift unshift splice sort reverse fill set add delete log write".split(" "),
);

function hasEffects(node: ts.Node): boolean {
  return (
    allIn(node, changesSomething).length > 0 ||
    allIn(node, ts.isExpression).some((one) => !ts.isIdentifier(one) && writeTo(one))
  );
}

/** The variable that a chain of calls starts from. */
function sourceOf(node: ts.Expression): ts.Expression | undefined {
  if (!ts.isCallExpression(node)) return isPlace(node) ? node : undefined;
  const next = makesNewValue(node) ? node.expression.expression : node.arguments[0];
  return next && sourceOf(next);
}

function mustReturn(node: Routine, reading: Reading): boolean {
  const type = node.type ?? stubOf(node, reading)?.type;
  if (node.asteriskToken) return false;
  return type
    ? !/\b(void|undefined|never|any|unknown)\b/.test(type.getText())
    : takesAnswers(node.parent) || ts.isGetAccessor(node);
}

function returnsValue(node: Routine): boolean {
  return !ts.isBlock(node.body) || ownIn(node, ts.isReturnStatement).some(({ expression }) => expression);
}

/** Values that are worked out, and then go nowhere. */
export const RESULTS: Detector[] = [
  entry(
    "unused-sum",
    "A value is worked out and not stored",
    hasSign("+", "-", "*", "/", "%"),
    (node, reading) =>
      isDropped(node) && {
        at: node,
        is: isPlace(node.left) && "certain",
        idea: `${shown(node)} works out a value, and then that value is thrown away. It does not change any variable.`,
        question: "Where should the new value go?",
        fixes: [
          isPlace(node.left) && [replacing(node.operatorToken, `${signOf(node)}=`), ...unlocking(node.left, reading)],
          ts.isExpressionStatement(node.parent) && before(node, "return "),
        ],
      },
  ),

  entry(
    "compares-for-assigns",
    "== where = is meant",
    hasSign("==", "==="),
    (node, reading) =>
      isDropped(node) &&
      isPlace(node.left) && {
        at: node.operatorToken,
        is: "certain",
        idea: `${signOf(node)} only compares two values. It does not store anything in ${shown(node.left)}.`,
        question: "Which sign stores a value?",
        fixes: [[replacing(node.operatorToken, "="), ...unlocking(node.left, reading)], before(node, "return ")],
      },
  ),

  entry("old-value", "x++ gives the old value", ts.isPostfixUnaryExpression, (node) => {
    const { parent, operand } = node;
    const isUndone = isAssignment(parent) && parent.left.getText() === operand.getText();
    return (
      (isUndone || ts.isCallExpression(parent) || ts.isReturnStatement(parent)) && {
        at: node,
        is: isUndone && "certain",
        idea: `${shown(node)} gives the value that ${shown(operand)} had before the change.`,
        question: "How can you write the new value instead?",
        fixes: [replacing(node, `${operand.getText()} ${signOf(node)[0]} 1`)],
      }
    );
  }),

  entry("unused-result", "A result is thrown away", ts.isCallExpression, (node, reading) => {
    if (!ts.isExpressionStatement(node.parent)) return false;
    const [callee, holder] = [routineNamed(node.expression, reading), routineOf(node)];
    const isBuiltIn =
      !callee &&
      (makesNewValue(node) || /^(Math\.\w+|Number|String|parse(Int|Float))$/.test(node.expression.getText()));
    const isOwn = callee && returnsValue(callee) && (callee === holder || !hasEffects(callee));
    if (isBuiltIn ? hasEffects(node) : !isOwn) return false;
    const name = shown(callsMethod()(node) ? node.expression.name : node.expression);
    const source = sourceOf(node);
    const returning = holder && mustReturn(holder, reading) && before(node, "return ");
    const storing = source && [before(node, `${source.getText()} = `), ...unlocking(source, reading)];
    return {
      at: node,
      idea: isBuiltIn
        ? `${name} does not change ${source ? shown(source) : "anything"}. It gives back a new value, and here that value is thrown away.`
        : `${name} returns a value, and here that value is thrown away. A call alone does not print it, store it or return it.`,
      question: "What should happen to the value that comes back?",
      fixes: isBuiltIn ? [storing, returning] : [returning || around(node, "console.log(", ")"), storing],
    };
  }),

  entry("result-of-push", "The result of push is used as the array", callsMethod("push", "unshift"), (node) => {
    const { parent, expression } = node;
    return (
      (ts.isReturnStatement(parent) || isAssignment(parent) || ts.isVariableDeclaration(parent)) && {
        at: expression.name,
        idea: `${expression.name.text} changes the array itself. What it gives back is the new length, not the array.`,
        question: "Do you need its result at all?",
        fixes: [around(node, "(", `, ${expression.expression.getText()})`)],
      }
    );
  }),

  entry("changes-string", "A string is changed in place", isAssignment, (node, reading) => {
    const { left, right } = node;
    if (!ts.isElementAccessExpression(left) || !isDropped(node) || kindOf(left.expression, reading) !== "text")
      return false;
    const [text, at] = [left.expression.getText(), left.argumentExpression.getText()];
    return {
      at: left,
      is: "certain",
      crashes: true,
      idea: "A string cannot be changed in place. You can read one of its characters, but you cannot store one.",
      question: `Can you build a new string, and store that in ${shown(left.expression)}?`,
      fixes: [
        [
          replacing(node, `${text} = ${text}.slice(0, ${at}) + (${right.getText()}) + ${text}.slice(${at} + 1)`),
          ...unlocking(left.expression, reading),
        ],
      ],
    };
  }),

  entry("missing-throw", "An error is made and not thrown", ts.isNewExpression, (node) => {
    const { parent } = node;
    return (
      /Error$/.test(node.expression.getText()) &&
      (isDropped(node) || ts.isReturnStatement(parent)) && {
        at: parent,
        is: isDropped(node) && "certain",
        idea: `This makes the ${shown(node.expression)}, but it is never thrown. Making or returning an error does not raise it.`,
        question: "Which word raises an error?",
        fixes: [between(node, parent.getStart(), node.getStart(), "throw ")],
      }
    );
  }),

  entry("return-alone", "The value is on the line after return", ts.isReturnStatement, (node) => {
    const next = node.getText() === "return" && nextAfter(node);
    return (
      next &&
      ts.isExpressionStatement(next) && {
        at: node,
        is: "certain",
        idea: "A return with nothing after it on its line returns undefined. The next line is never reached.",
        question: "On which line must the value start?",
        fixes: [[after(node, " ("), after(next.expression, ")")]],
      }
    );
  }),

  entry("missing-return", "A function ends without return", isRoutine, (node, reading) => {
    const { body } = node;
    if (!ts.isBlock(body) || leaves(body) || !mustReturn(node, reading)) return false;
    const last = body.statements.at(-1);
    if (!last || ts.isSwitchStatement(last)) return false;
    const name = nameOf(node)?.getText() ?? "This function";
    const prints = ownIn(node, isPrint).filter((one) => one.arguments.length === 1 && isDropped(one));
    const value = ts.isExpressionStatement(last) && !isPrint(last.expression) && !isAssignment(last.expression) && last;
    if (prints.length > 0 && !value && !returnsValue(node))
      return {
        at: prints[0].expression,
        idea: `console.log only shows a value on the screen. ${name} must return it, so that its caller can use it.`,
        question: "Which word gives a value back to the caller?",
        fixes: [prints.map((one) => replacing(one.expression, "return "))],
      };
    const kind = kindWritten(node.type ?? stubOf(node, reading)?.type);
    const variables = body.statements
      .filter(ts.isVariableStatement)
      .flatMap(({ declarationList }) => declarationList.declarations.map((one) => one.name))
      .filter((one) => ts.isIdentifier(one) && (kind === "any" || isKind(one, reading, kind, "any")));
    const usual =
      { boolean: ["false", "true"], number: ["0", "-1"], text: ['""'], array: ["[]"] }[kind as string] ?? [];
    const values = [...variables.slice(-2).map((one) => one.getText()), ...(returnsValue(node) ? usual : [])];
    const closing = body.getLastToken() as ts.Node;
    const isForgotten = value && !hasEffects(value) && !returnsValue(node);
    return {
      at: isForgotten ? value : closing,
      idea: `${name} can reach its last } without a return, and then it gives back undefined.${ts.isArrowFunction(node) ? " An arrow function with { } needs return too." : ""}`,
      question: "What should it return here?",
      fixes: isForgotten ? [before(value, "return ")] : values.map((one) => before(closing, `; return ${one}; `)),
    };
  }),

  entry("return-in-loop", "A return ends a loop in its first round", ts.isReturnStatement, (node) => {
    const branch = statementsOf(node.parent).length === 1 && ts.isBlock(node.parent) ? node.parent : node;
    const choice = branch.parent;
    const isElse = ts.isIfStatement(choice) && choice.elseStatement === branch && leaves(choice.thenStatement);
    const { parent } = isElse ? choice : node;
    const loop = ts.isBlock(parent) ? parent.parent : parent;
    return (
      isLoop(loop) &&
      allIn(loop, ts.isContinueStatement).length === 0 && {
        at: node,
        idea: "return ends the whole function at once. This one is inside the loop, so the loop never gets past its first round.",
        question: "Do you know the answer after one round, or only after the loop?",
        fixes: [
          [replacing(node, ";"), after(loop, ` ${node.getText()};`)],
          node.expression && [replacing(node.getChildAt(0), "var lastAnswer ="), after(loop, " return lastAnswer;")],
        ],
      }
    );
  }),

  entry("leaves-for-each", "return or await inside forEach", callsMethod("forEach"), (node) => {
    const [callback] = node.arguments;
    if (!callback || !isRoutine(callback) || !ts.isBlock(callback.body) || !isDropped(node)) return false;
    const [at] = [
      ...ownIn(callback, ts.isReturnStatement).filter((one) => one.expression),
      ...ownIn(callback, ts.isAwaitExpression),
    ];
    const [value = "_", key = "_key"] = callback.parameters.map(({ name }) => name.getText());
    const head = `for (const [${key}, ${value}] of ${node.expression.expression.getText()}.entries()) `;
    const fix: Change[] = [
      between(node, node.getStart(), callback.body.getStart(), head),
      between(node, callback.end, node.parent.end, ""),
    ];
    return (
      at && {
        at,
        idea: ts.isReturnStatement(at)
          ? "This return only leaves the small function that you gave to forEach. The function around it goes on."
          : "forEach does not wait for an await inside it. The code after it runs too early.",
        question: "Would a for...of loop do what you want?",
        fixes: [fix],
      }
    );
  }),

  entry("sign-after-equals", "=+ where += is meant", isAssignment, (node) => {
    const { operatorToken } = node;
    const sign = node.getSourceFile().text[operatorToken.end];
    return (
      isDropped(node) &&
      /^[+-] /.test(node.right.getText()) &&
      "+-".includes(sign) && {
        at: operatorToken,
        idea: `=${sign} is read as = and then ${sign}. So this stores ${shown(node.right).replace(" ", "")} in ${shown(node.left)}, and the old value is lost.`,
        question: "In which order do the two signs go?",
        fixes: [between(node, operatorToken.getStart(), operatorToken.end + 1, `${sign}=`)],
      }
    );
  }),

  entry(
    "return-for-yield",
    "return where yield is meant",
    ts.isReturnStatement,
    (node) =>
      !!node.expression &&
      !!routineOf(node)?.asteriskToken && {
        at: node,
        idea: "In a generator, return ends it. A loop over the generator never sees the returned value.",
        question: "Which word hands out one value, and then goes on?",
        fixes: ["yield", "yield*"].map((word) => replacing(node.getFirstToken() as ts.Node, word)),
      },
  ),
];
