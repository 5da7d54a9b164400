import { lineNumberAt } from "../../../support/line-number.js";
import { matchAt } from "../../read/token-pattern.js";
import { excessOf, type Token, within } from "../../read/tokens.js";
import { codeOf, type Draft, inserted, isDoubled, type Repair, replaced, type Wording } from "./draft.js";
import { misindented } from "./oddness.js";

const MOST_BRACES_WEIGHED = 250;
const MOST_BRACES_PARSED = 40;
const MOST_TOKENS_BACK = 100;
const BEFORE_BLOCK = [
  "}? if|else|for|while|do|try|catch|finally|switch",
  "WORD? ANY function|class|interface",
  "WORD|*|#|[|} ANY )|=>|= EDGE|:",
];

function missing(has: string, lacks: string, question: string): Wording {
  const idea = `Every ${has} needs a matching ${lacks}. A ${lacks} is missing here.`;
  return { id: "missing-bracket", title: "a bracket or brace is missing", idea, question };
}

function deletion(text: string, bracket: Token, partner: string, cost: number): Repair {
  const effect =
    bracket.text === "}" ? "It ends a block too early, or has nothing to close." : `It has no matching ${partner}.`;
  const idea = `There is one ${bracket.text} too many here. ${effect}`;
  const question = `Which ${partner} does this ${bracket.text} belong to?`;
  const wording = { id: "extra-bracket", title: "a bracket or brace too many", idea, question };
  return { wording, caret: bracket, text: replaced(text, bracket, ""), cost };
}

function replacement(text: string, bracket: Token, meant: string): Repair {
  const idea = `This ${bracket.text} does not match its partner. The pairs are ( ), [ ] and { }.`;
  const wording = {
    id: "wrong-bracket",
    title: "a bracket of the wrong kind",
    idea,
    question: "Which kind of bracket is at the other end?",
  };
  return { wording, caret: bracket, text: replaced(text, bracket, meant), cost: 1 };
}

/** The innermost bracket of a pair that is still open after a token. Other kinds may be wrong, and are not counted. */
function openAfter(token: Token | undefined, pair: string): Token | undefined {
  for (let [at, depth] = [token, 0]; at; at = at.previous) {
    depth += excessOf([at], pair);
    if (depth > 0) return at;
  }
  return undefined;
}

function lineOf(token: Token): Token[] {
  return token.startsLine || !token.previous ? [token] : [...lineOf(token.previous), token];
}

/** A brace may be wrong anywhere before the error, so every line is tried. */
function* braceRepairs({ text, tokens, errorAt, firstLine }: Draft, excess: number): Generator<Repair> {
  for (const last of tokens.filter(({ next }) => next.startsLine).reverse()) {
    const [line, { end, next }] = [lineOf(last), last];
    if (line[0].start > errorAt) continue;
    const opener = excess > 0 && openAfter(last, "{}");
    const closed = { text: inserted(text, end, " }"), cost: line.length === 1 && last.text === "}" ? 1.1 : 1 };
    if (opener && /^(else|catch|finally)$/.test(next.text)) {
      yield {
        ...closed,
        wording: missing("{", "}", `Where does the block before this ${next.text} end?`),
        caret: next,
      };
    } else if (opener) {
      const question = `Which lines belong inside it? Look at what comes after line ${firstLine + lineNumberAt(text, end) - 1}.`;
      const idea = "This { is never closed: its } is missing. So the lines after its block count as a part of it.";
      yield { ...closed, wording: { ...missing("{", "}", question), idea }, caret: opener };
    }
    if (excess < 0 && !/^[;{}]$/.test(last.text) && matchAt(line[0], ...BEFORE_BLOCK)) {
      const wording = missing("}", "{", "Where does the block that belongs to this line begin?");
      yield { wording, caret: { start: end - 1, end }, text: inserted(text, end, " {"), cost: 0.8 };
    }
    for (const brace of line.filter((token) => token.text === (excess > 0 ? "{" : "}")))
      yield deletion(text, brace, excess > 0 ? "}" : "{", isDoubled(text, brace) ? 0.5 : excess > 0 ? 2 : 1);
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

/** Deletes the token, or puts the bracket that is lacking beside it. Braces that end a line are left to `braceRepairs`. */
function* repairsAt({ text, errorAt }: Draft, token: Token, pair: string, excess: number): Generator<Repair> {
  const [[open, close], { start, end, next, previous }] = [pair, token];
  const isBrace = pair === "{}";
  const doubt = isBrace ? 0.5 : 0;
  if (!isBrace && token.text === (excess > 0 ? open : close))
    yield deletion(text, token, excess > 0 ? close : open, isDoubled(text, token) ? 0.9 : 1.2);
  const opener = excess > 0 && openAfter(token, pair);
  const isOnLine = !!opener && lineOf(token).includes(opener);
  if (opener && (!isBrace || (!next.startsLine && (isOnLine || /^[;)]$/.test(next.text))))) {
    const wording = missing(
      open,
      close,
      `Where should each ${open} ${isOnLine ? "on this line" : "that is still open here"} be closed?`,
    );
    yield { wording, caret: { start: end - 1, end }, text: inserted(text, end, close), cost: 1 + doubt };
  }
  if (excess < 0 && (!isBrace || /^.+\}/.test(text.slice(start)))) {
    const followsName = !isBrace && previous?.end === start && /[\w$\]]$/.test(previous.text);
    // A ) that ends its statement is likelier a stray one than the end of a group, which would change what the code means.
    const regroups = pair === "()" && /^\)\s*(;|\n|$|\/\/)/.test(text.slice(errorAt));
    const wording = missing(close, open, `Where does the part that ends with ${close} begin?`);
    yield {
      wording,
      caret: token,
      text: inserted(text, start, open),
      cost: (followsName ? 0.8 : regroups ? 1.3 : 1.1) + doubt,
    };
  }
}

/** Inserts, deletes or replaces one bracket, where the count of that kind is uneven. */
export function* bracketRepairs(draft: Draft): Generator<Repair> {
  const { text, tokens, near, errorAt } = draft;
  const unevenIn = (part: Token[], ...pairs: string[]): { pair: string; excess: number }[] =>
    pairs.map((pair) => ({ pair, excess: excessOf(part, pair) })).filter(({ excess }) => excess !== 0);
  // A second mistake further on may even out the count, so the lines near the error are counted by themselves too.
  const uneven = [...unevenIn(tokens, "()", "[]", "{}"), ...unevenIn(near, "()", "[]")];
  for (const { pair, excess } of uneven) {
    for (const token of near.toReversed()) yield* repairsAt(draft, token, pair, excess);
    if (pair === "{}") yield* bestIndented([...braceRepairs(draft, excess)]);
    const side = excess > 0 ? 1 : 0;
    const others = uneven.filter((other) => other.excess * excess < 0).map((other) => other.pair[side]);
    for (const token of within(tokens, 0, errorAt + 1).reverse())
      if (others.includes(token.text)) yield replacement(text, token, pair[side]);
  }
  // A call or a list of several lines may have lost the bracket that opened it far from the error.
  for (const { pair, excess } of unevenIn(tokens, "()", "[]"))
    for (const token of within(tokens, 0, near[0]?.start).slice(-MOST_TOKENS_BACK).reverse())
      for (const repair of repairsAt(draft, token, pair, excess)) yield { ...repair, cost: repair.cost + 1 };
}
