import { type Draft, openerAt, type Repair, spliced } from "./draft.js";
import { JAVA, PYTHON } from "./foreign.js";
import type { Habit } from "./habit.js";
import { DECLARED_TWICE, IN_A_CLASS, OTHER, REPEATED } from "./misplaced.js";

const MOST_MATCHES = 40;

const isInClassBody = ({ code }: Draft, at: number): boolean =>
  /\bclass\s[^{}]*$/.test(code.slice(0, Math.max(0, openerAt(code, at, "{}"))));

interface Kind {
  id: string;
  title: string;
  habits: Habit[];
  /** Elsewhere the same text is as it should be. */
  isWrongAt?(draft: Draft, position: number): boolean;
  /** What comes from another language is one slip, however often it is repeated in a function. */
  isKeptUp?: boolean;
}

const MISPLACED = { id: "misplaced-syntax", title: "a sign or keyword in the wrong place" };
const KINDS: Kind[] = [
  { id: "java-syntax", title: "Java's way to write something", habits: JAVA, isKeptUp: true },
  { id: "python-syntax", title: "Python's way to write something", habits: PYTHON, isKeptUp: true },
  { ...MISPLACED, habits: OTHER },
  { ...MISPLACED, habits: REPEATED, isKeptUp: true },
  { ...MISPLACED, habits: IN_A_CLASS, isWrongAt: isInClassBody, isKeptUp: true },
  {
    id: "declared-twice",
    title: "a name is declared twice",
    habits: DECLARED_TWICE,
    isWrongAt: ({ errorAt }, at) => at === errorAt,
  },
];

export function* habitRepairs(draft: Draft): Generator<Repair> {
  const { text, code, errorAt, near } = draft;
  const [from, to] = [near[0]?.start ?? 0, Math.max(errorAt, near.at(-1)?.end ?? 0)];
  const filled = (template: string, match: RegExpExecArray): string =>
    template.replace(/\$(\d)/g, (_, group) => text.slice(...(match.indices?.[group] ?? [0, 0])));
  for (const { id, title, habits, isWrongAt, isKeptUp } of KINDS)
    for (const { pattern, becomes, idea, question } of habits) {
      const matches = [...code.matchAll(pattern)]
        .filter(({ index, 0: found }) => index + found.length >= from)
        .slice(0, MOST_MATCHES)
        .filter(({ index }) => isWrongAt?.(draft, index) ?? true);
      const fixed = (all: string, match: RegExpExecArray): string => {
        const put = typeof becomes === "string" ? filled(becomes, match) : becomes(filled("$0", match));
        return spliced(all, match.index, match.index + match[0].length, put);
      };
      for (const [at, match] of matches.filter(({ index }) => index <= to).entries()) {
        const caret = { start: match.index, end: match.index + match[0].length };
        const wording = { id, title, idea: filled(idea, match), question: filled(question, match) };
        yield { wording, caret, text: fixed(text, match), cost: 0.3 };
        if (!isKeptUp) continue;
        const again = { ...wording, question: `${wording.question} The same comes again further on.` };
        yield { wording: again, caret, text: matches.slice(at).reduceRight(fixed, text), cost: 0.3 };
      }
    }
}
