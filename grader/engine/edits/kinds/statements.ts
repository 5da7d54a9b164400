import type { Change } from "../../../model/change.js";
import { withoutComments } from "../../../support/source-text.js";
import { after, around, before, replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { isJump, isLoop } from "../../read/syntax.js";
import { type Candidate, type EditKind, swapped } from "../edit.js";

const STATEMENTS_BEFORE_A_LOOP = 4;

/** The innermost loop within the same function. */
function loopAround(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(node, (one) => isLoop(one) || (ts.isFunctionLike(one) && "quit"));
}

function isSimple(node: ts.Node): boolean {
  return (
    ts.isExpressionStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isReturnStatement(node) ||
    ts.isBreakOrContinueStatement(node)
  );
}

function siblingsOf(node: ts.Node): readonly ts.Statement[] {
  return ts.isBlock(node.parent) || ts.isSourceFile(node.parent) ? node.parent.statements : [];
}

/** Takes a statement from its place, and has `put` say where it goes. It arrives on one line, so that no other line moves. */
function moved(marked: ts.Node, put: (text: string) => Change): Candidate {
  const text = `${withoutComments(marked.getText())
    .replace(/\s*\n\s*/g, " ")
    .replace(/;$/, "")};`;
  return { marked, changes: [replacing(marked, ";"), put(text)] };
}

const atStartOf = (block: ts.Block) => (text: string) => after(block.getChildAt(0), ` ${text}`);
const atEndOf = (block: ts.Block) => (text: string) => before(block.getChildAt(2), `;${text} `);

export const outOfLoop: EditKind = {
  id: "inside-the-loop",
  title: "A line is inside a loop, and belongs outside it",
  question: "This line is inside the loop. Should it run in every round, or just once?",
  at(node) {
    const loop = isSimple(node) && loopAround(node);
    if (!loop || ts.isBreakOrContinueStatement(node) || (!ts.isReturnStatement(node) && node.parent.parent !== loop))
      return [];
    const ahead = ts.isReturnStatement(node) ? [] : [moved(node, (text) => before(loop, `${text} `))];
    return [...(ts.isVariableStatement(node) ? [] : [moved(node, (text) => after(loop, ` ${text}`))]), ...ahead];
  },
};

export const earlyReturn: EditKind = {
  id: "returns-too-early",
  title: "A return leaves a loop that has more to do",
  question: "return ends the whole function at once. What would the later rounds of the loop still have to do?",
  at(node) {
    const loop = ts.isReturnStatement(node) && node.expression && ts.findAncestor(node, isLoop);
    const last = loop && siblingsOf(loop).at(-1);
    if (!last || !ts.isReturnStatement(last) || !last.expression) return [];
    const changes = [replacing(node.getChildAt(0), "var answer ="), ...around(last.expression, "answer ?? (", ")")];
    return [{ marked: node, changes }];
  },
};

export const intoLoop: EditKind = {
  id: "outside-the-loop",
  title: "A line is outside a loop, and belongs inside it",
  question: "This line is outside the loop, so it runs only once. Is once enough?",
  at(node) {
    if (!isLoop(node) || !ts.isBlock(node.statement)) return [];
    const { statement: body } = node;
    const at = siblingsOf(node).indexOf(node);
    const near = siblingsOf(node)
      .slice(Math.max(0, at - STATEMENTS_BEFORE_A_LOOP), at + 2)
      .filter(isSimple);
    const [first] = body.statements;
    const places = [atStartOf(body), atEndOf(body), ...(first ? [(text: string) => after(first, `;${text}`)] : [])];
    return near.filter((one) => !ts.isReturnStatement(one)).flatMap((one) => places.map((put) => moved(one, put)));
  },
};

export const branch: EditKind = {
  id: "wrong-branch",
  title: "A line is on the wrong side of an if",
  question: "In which cases does this line run now, and in which should it?",
  at(node) {
    if (!ts.isIfStatement(node) || siblingsOf(node).length === 0) return [];
    const branches: ts.Statement[] = [];
    for (
      let rest: ts.Statement | undefined = node;
      rest;
      rest = ts.isIfStatement(rest) ? rest.elseStatement : undefined
    )
      branches.push(ts.isIfStatement(rest) ? rest.thenStatement : rest);
    const blocks = branches.filter(ts.isBlock);
    const lasts = blocks.flatMap(({ statements }) => statements.slice(-1)).filter(isSimple);
    const next = siblingsOf(node).find((one) => one.pos >= node.end);
    return [
      ...lasts.map((last) => moved(last, (text) => after(node, ` ${text}`))),
      ...(next && ts.isExpressionStatement(next) ? blocks.map((block) => moved(next, atEndOf(block))) : []),
    ];
  },
};

export const repetition: EditKind = {
  id: "if-for-while",
  title: "if where a loop is needed",
  question: "An if runs its block once at most. How often does this block have to run?",
  at: (node) => (ts.isIfStatement(node) && !node.elseStatement ? swapped(node.getChildAt(0), ["while"]) : []),
};

export const leaving: EditKind = {
  id: "wrong-way-out",
  title: "The code goes on, or stops, at the wrong place",
  question: "Which line runs next after this one? Is that the line that should?",
  at(node) {
    const isInLoop = !!loopAround(node);
    const ways = isInLoop ? ["continue;", "break;", "return;"] : ["return;"];
    if (ts.isBreakOrContinueStatement(node) || (ts.isReturnStatement(node) && !node.expression))
      return [...ways, ";"].flatMap((way) =>
        way.startsWith(node.getChildAt(0).getText()) ? [] : swapped(node, [way]),
      );
    const isAlone = ts.isIfStatement(node.parent) && node.parent.thenStatement === node;
    const isLast =
      ts.isBlock(node.parent) && ts.isIfStatement(node.parent.parent) && node.parent.statements.at(-1) === node;
    const isEndOfCase = ts.isCaseClause(node.parent) && node.parent.statements.at(-1) === node;
    if (!ts.isExpressionStatement(node) || !(isAlone || isLast || isEndOfCase)) return [];
    return (isEndOfCase ? ["break;"] : ways).map((way) => ({ marked: node, changes: around(node, "{", `; ${way}}`) }));
  },
};

export const missingElse: EditKind = {
  id: "missing-else",
  title: "A missing else",
  question: "This is asked even when the if above it was true. Should both be able to run?",
  at(node) {
    const previous = ts.isIfStatement(node) && siblingsOf(node).findLast((one) => one.end <= node.pos);
    return previous && ts.isIfStatement(previous)
      ? [{ marked: (node as ts.IfStatement).expression, changes: [before(node, "else ")] }]
      : [];
  },
};

export const precedence: EditKind = {
  id: "wrong-test-first",
  title: "The tests of an if are in the wrong order",
  question: "What happens when this test and the next one are both true? Which of them should win?",
  at(node) {
    const [first, second] = ts.isIfStatement(node)
      ? [node.expression, node.elseStatement && ts.isIfStatement(node.elseStatement) && node.elseStatement.expression]
      : ts.isConditionalExpression(node)
        ? [node.condition, ts.isConditionalExpression(node.whenFalse) && node.whenFalse.condition]
        : [];
    const other = second && withoutComments(second.getText()).replaceAll("\n", " ");
    return first && other ? [{ marked: first, changes: around(first, `!(${other}) && (`, ")") }] : [];
  },
};

export const sequence: EditKind = {
  id: "wrong-sequence",
  title: "Two lines are in the wrong order",
  question: "Does this line run too early? What has to happen before it?",
  at(node) {
    const next =
      isSimple(node) || ts.isIfStatement(node) ? siblingsOf(node).find((one) => one.pos >= node.end) : undefined;
    return next && !ts.isReturnStatement(next) && !ts.isFunctionDeclaration(next)
      ? [moved(node, (text) => after(next, `;${text}`))]
      : [];
  },
};

export const extraLine: EditKind = {
  id: "line-too-many",
  title: "A line that should not be there",
  question: "What does this line do, and does the handout ask for that here?",
  mutation: "a step left out",
  at(node, _, purpose) {
    const isDroppable =
      ts.isExpressionStatement(node) || (purpose === "planting" ? isJump : ts.isReturnStatement)(node);
    // An empty statement is left, since this one may be the whole body of an `if`.
    return isDroppable ? swapped(node, [";"]) : [];
  },
};
