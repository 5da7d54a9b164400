import { type Match, matchesAt, type Run, textOf } from "../../read/token-pattern.js";
import { type Range, type Token, within } from "../../read/tokens.js";
import { type Draft, type Repair, replaced } from "./draft.js";
import { MISTAKE_KINDS, type Mistake } from "./mistakes.js";

const USUAL_COST = 0.3;
/** A pattern may begin this many tokens before the lines near the error. */
const CONTEXT = 40;

interface Edit extends Range {
  put: string;
  match: Match;
}

function filled(template: string, match: Match, source: string): string {
  return template.replace(/\$(\d)/g, (_, number) => {
    const run: Run = match.items[number - 1] ?? match;
    // An item that begins a line takes its line break along, so that no line moves.
    const gap = run.first.startsLine && run.first.start > match.first.start && run.first.start < match.after.start;
    return (gap ? source.slice(run.first.previous?.end, run.first.start) : "") + textOf(run, source);
  });
}

function editsFrom(tokens: Token[], [edits]: Mistake, source: string): Edit[] {
  const entries = Object.entries(edits);
  return tokens.flatMap((token) =>
    entries.flatMap(([pattern, put]) =>
      matchesAt(token, pattern).map((match) => {
        const { start } = match.first;
        return { start, end: start + textOf(match, source).length, put: filled(put, match, source), match };
      }),
    ),
  );
}

/** Makes the edits from the first on, but none that overlaps an earlier one. */
function withEdits(text: string, edits: Edit[]): string {
  const apart: Edit[] = [];
  for (const edit of edits) if (edit.start >= (apart.at(-1)?.end ?? 0)) apart.push(edit);
  return apart.reduceRight((all, edit) => replaced(all, edit, edit.put), text);
}

/** Tries the edits of the table of mistakes near the error. */
export function* tokenRepairs({ text, tokens, near, errorAt }: Draft): Generator<Repair> {
  if (near.length === 0) return;
  const [from, to] = [tokens.indexOf(near[0]), tokens.indexOf(near[near.length - 1]) + 1];
  const upToError = within(near, 0, errorAt + 1);
  for (const { id, title, mistakes, isHabit, reach } of MISTAKE_KINDS) {
    const inReach = reach === undefined ? near : upToError.slice(-1 - reach);
    const isInReach = ({ start, end }: Edit): boolean =>
      inReach.some((token) => start <= token.start && token.start < end);
    for (const mistake of mistakes) {
      const [, idea, question, cost = USUAL_COST] = mistake;
      const edits = editsFrom(tokens.slice(Math.max(0, from - CONTEXT), to), mistake, text).filter(isInReach);
      const later = isHabit && edits.length > 0 ? editsFrom(tokens.slice(to), mistake, text) : [];
      for (const [at, edit] of reach ? [...edits.entries()].reverse() : edits.entries()) {
        const said = (template: string): string => filled(template, edit.match, text).replace(/\s+/g, " ");
        const wording = { id, title, idea: said(idea), question: said(question) };
        yield { wording, caret: edit, text: withEdits(text, [edit]), cost };
        const again = { ...wording, question: `${wording.question} The same comes again further on.` };
        if (isHabit) yield { wording: again, caret: edit, text: withEdits(text, [...edits.slice(at), ...later]), cost };
      }
    }
  }
}
