import {
  codeOf,
  type Draft,
  isDoubled,
  lineStart,
  matchesIn,
  openerAt,
  type Repair,
  spliced,
  type Token,
  type Wording,
} from "./draft.js";
import { misindented } from "./oddness.js";

const MOST_BRACES_WEIGHED = 250;
const MOST_BRACES_PARSED = 40;
const PAIRS = ["()", "[]", "{}"];
const BEFORE_BLOCK =
  /^\s*(\}?\s*(if|else|for|while|do|try|catch|finally|switch)\b|.*\b(function|class|interface)\b|.*(\)|=>|=|\):.*)$)/;

function unpartnered(has: string, lacks: string, question: string): Wording {
  const idea = `Every ${has} needs a matching ${lacks}. A ${lacks} is missing here.`;
  return { id: "missing-bracket", title: "a bracket or brace is missing", idea, question };
}

function surplus(bracket: string, partner: string): Wording {
  const effect =
    bracket === "}" ? "It ends a block too early, or has nothing to close." : `It has no matching ${partner}.`;
  return {
    id: "extra-bracket",
    title: "a bracket or brace too many",
    idea: `There is one ${bracket} too many here. ${effect}`,
    question: `Which ${partner} does this ${bracket} belong to?`,
  };
}

/** A brace may be wrong anywhere before the error, so every line is tried, and indentation decides. */
function* braceRepairs({ text, code, errorAt, lineAt }: Draft, excess: number): Generator<Repair> {
  for (const line of matchesIn(code, /\S(.*\S)?/g).reverse()) {
    if (line.start > errorAt) continue;
    const { end } = line;
    const opener = excess > 0 ? openerAt(code, end, "{}") : -1;
    if (opener >= 0) {
      const [next] = matchesIn(code.slice(end), /^\s*(else|catch|finally)\b/g, end);
      const keyword = next?.text.trim();
      const wording = keyword
        ? unpartnered("{", "}", `Where does the block before this ${keyword} end?`)
        : {
            ...unpartnered("{", "}", `Which lines belong inside it? Look at what comes after line ${lineAt(end)}.`),
            idea: "This { is never closed: its } is missing. So the lines after its block count as a part of it.",
          };
      const caret = keyword ? { start: next.end - keyword.length, end: next.end } : { start: opener, end: opener + 1 };
      yield { wording, caret, text: spliced(text, end, end, " }"), cost: line.text === "}" ? 1.1 : 1 };
    }
    if (excess < 0 && BEFORE_BLOCK.test(line.text) && !/[;{}]$/.test(line.text)) {
      const wording = unpartnered("}", "{", "Where does the block that belongs to this line begin?");
      yield { wording, caret: { start: end - 1, end }, text: spliced(text, end, end, " {"), cost: 0.8 };
    }
    for (const brace of matchesIn(line.text, excess > 0 ? /\{/g : /\}/g, line.start)) {
      const wording = surplus(brace.text, excess > 0 ? "}" : "{");
      const cost = isDoubled(code, brace) ? 0.5 : excess > 0 ? 2 : 1;
      yield { wording, caret: brace, text: spliced(text, brace.start, brace.end, ""), cost };
    }
  }
}

function bestIndented(repairs: Repair[]): Repair[] {
  return repairs
    .slice(0, MOST_BRACES_WEIGHED)
    .map((repair) => ({ repair, misfit: repair.cost + misindented(codeOf(repair.text)) }))
    .sort((a, b) => a.misfit - b.misfit)
    .slice(0, MOST_BRACES_PARSED)
    .map(({ repair }) => repair);
}

function* repairsAt({ text, code, errorAt }: Draft, token: Token, pair: string, excess: number): Generator<Repair> {
  const [open, close] = pair;
  const { start, end } = token;
  const [spare, lacking] = excess > 0 ? [open, close] : [close, open];
  const guess = pair === "{}" ? 0.5 : 0;
  if (token.text === spare && pair !== "{}") {
    const cost = isDoubled(code, token) ? 0.9 : 1.2;
    yield { wording: surplus(spare, lacking), caret: token, text: spliced(text, start, end, ""), cost };
  }
  const opener = excess > 0 ? openerAt(code, end, pair) : -1;
  const isOnLine = opener >= lineStart(code, start);
  if (
    opener >= 0 &&
    (pair !== "{}" || (isOnLine && /^.*\S/.test(code.slice(end))) || /^[ ]*[;)]/.test(code.slice(end)))
  ) {
    const place = isOnLine ? "on this line" : "that is still open here";
    const wording = unpartnered(open, close, `Where should each ${open} ${place} be closed?`);
    yield { wording, caret: { start: end - 1, end }, text: spliced(text, end, end, close), cost: 1 + guess };
  }
  if (excess < 0 && (pair !== "{}" || /^.+\}/.test(code.slice(start)))) {
    const wording = unpartnered(close, open, `Where does the part that ends with ${close} begin?`);
    const followsName = /[\w$\]]/.test(code[start - 1] ?? "") && pair !== "{}";
    // A ) that ends its statement is likelier a stray one than the end of a group, which would change what the code means.
    const regroups = pair === "()" && /^\)\s*(;|\n|$)/.test(code.slice(errorAt));
    const cost = (followsName ? 0.8 : regroups ? 1.3 : 1.1) + guess;
    yield { wording, caret: token, text: spliced(text, start, start, open), cost };
  }
}

function wrongKind({ text }: Draft, token: Token, meant: string): Repair {
  const wording = {
    id: "wrong-bracket",
    title: "a bracket of the wrong kind",
    idea: `This ${token.text} does not match its partner. The pairs are ( ), [ ] and { }.`,
    question: "Which kind of bracket is at the other end?",
  };
  return { wording, caret: token, text: spliced(text, token.start, token.end, meant), cost: 1 };
}

/** Adds, removes or changes one bracket, where the count of that kind is uneven. */
export function* bracketRepairs(draft: Draft): Generator<Repair> {
  const { code, near, errorAt } = draft;
  const unevenIn = (part: string, pairs: string[]): { pair: string; excess: number }[] =>
    pairs
      .map((pair) => ({ pair, excess: part.split(pair[0]).length - part.split(pair[1]).length }))
      .filter(({ excess }) => excess !== 0);
  // A second slip further on may even out the count, so the lines near the error are counted by themselves too.
  const uneven = [...unevenIn(code, PAIRS), ...unevenIn(near.map(({ text }) => text).join(""), ["()", "[]"])];
  const brackets = matchesIn(code.slice(0, errorAt + 1), /[()[\]{}]/g).reverse();
  for (const { pair, excess } of uneven) {
    for (const token of near.toReversed()) yield* repairsAt(draft, token, pair, excess);
    if (pair === "{}") yield* bestIndented([...braceRepairs(draft, excess)]);
    const side = excess > 0 ? 1 : 0;
    const others = uneven.filter((other) => other.excess * excess < 0).map((other) => other.pair[side]);
    for (const token of brackets.filter(({ text }) => others.includes(text))) yield wrongKind(draft, token, pair[side]);
  }
  // A call or a list of several lines may have lost the bracket that opened it far from the error.
  for (const { pair, excess } of unevenIn(code, ["()", "[]"])) {
    const earlier = matchesIn(code.slice(0, near[0]?.start), /[\w$]+|\S/g).slice(-100);
    for (const token of earlier.reverse())
      for (const repair of repairsAt(draft, token, pair, excess)) yield { ...repair, cost: repair.cost + 1 };
  }
}
