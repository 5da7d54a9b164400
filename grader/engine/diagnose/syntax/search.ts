import { lineNumberAt } from "../../../support/line-number.js";
import { UserError } from "../../../support/user-error.js";
import type { ts } from "../../read/compiler.js";
import { parseWithinLimits } from "../../read/nesting.js";
import { bracketRepairs } from "./brackets.js";
import { codeOf, type Draft, draftOf, type Repair } from "./draft.js";
import { firstErrorIn } from "./errors.js";
import { misindented, oddities } from "./oddness.js";
import { commentRepairs, quoteRepairs } from "./quotes.js";
import { tokenRepairs } from "./token-edits.js";
import { headerRepairs, keywordRepairs, pastedRepairs } from "./words.js";

const PROPOSERS = [pastedRepairs, tokenRepairs, headerRepairs, keywordRepairs, quoteRepairs, bracketRepairs];
/** How many repairs are followed up, after the first error, the second, and so on. */
const FOLLOWED = [3, 2, 1];
const GUESS = 1.3;
const COST_OF_A_FURTHER_ERROR = 2;
const COST_OF_AN_ERROR_LEFT = 20;
const LEAST_CHARGE = 800;
/** After each <, the parser first tries to read all that follows as a type. */
const CHARGE_FOR_ANGLES = 10;
/** Matching the table of mistakes at one token is about as much work as parsing this many characters. */
const CHARGE_FOR_PATTERNS = 100;

/** A repair, and the cost of all that it takes to make the stretch compile when it begins with that. */
export interface Ranked extends Repair {
  total: number;
}

const byTotal = (a: Ranked, b: Ranked): number => a.total - b.total;

/** Looks for the repairs of one stretch after another, until it has parsed `characters` in all. */
export class RepairSearch {
  constructor(
    private characters: number,
    private readonly names: ReadonlySet<string>,
  ) {}

  /** The repairs for the first error of a stretch, the likeliest first. */
  repairsOf(text: string, firstLine: number): Ranked[] {
    const file = this.parse(text);
    const errorAt = file && firstErrorIn(file);
    if (errorAt !== undefined) return this.ranked(draftOf(text, errorAt, firstLine), 0);
    // A comment that runs on to the end of the next one swallows the code between them, and yet compiles.
    return file
      ? commentRepairs(text)
          .slice(0, 1)
          .map((repair) => ({ ...repair, total: 0 }))
      : [];
  }

  private parse(text: string): ts.SourceFile | undefined {
    this.characters -=
      Math.max(LEAST_CHARGE, text.length) + CHARGE_FOR_ANGLES * (text.match(/<(?=[\s\w.,([{]*<)/g)?.length ?? 0) ** 2;
    try {
      return this.characters < 0 ? undefined : parseWithinLimits("", text);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }

  private ranked(draft: Draft, depth: number): Ranked[] {
    const [done, begun]: [Ranked[], (Ranked & { errorAt: number })[]] = [[], []];
    const seen = new Set([draft.text]);
    const linesPast = (text: string, position: number): number =>
      lineNumberAt(text, position) - lineNumberAt(draft.text, draft.errorAt);
    this.characters -= CHARGE_FOR_PATTERNS * draft.near.length;
    for (const propose of PROPOSERS)
      for (const repair of propose(draft)) {
        if (this.characters < 0) return done.sort(byTotal);
        const { text, cost, wording } = repair;
        const keepsLines = text.split("\n").length === draft.text.split("\n").length;
        const file = keepsLines && !seen.has(text) && seen.add(text) && this.parse(text);
        if (!file) continue;
        const errorAt = firstErrorIn(file);
        const gain = (errorAt ?? text.length) - text.length + draft.text.length - draft.errorAt;
        // With two braces wrong, the error stays where it is after the first has been put right.
        if (errorAt !== undefined && gain < (wording.id.endsWith("bracket") ? 0 : 1)) continue;
        const total = cost + misindented(codeOf(text));
        if (errorAt === undefined) done.push({ ...repair, total: total + oddities(file, this.names) });
        else
          begun.push({
            ...repair,
            errorAt,
            total: total - Math.min(2, linesPast(text, errorAt)),
          });
      }
    // One edit that does it all is likelier than two, unless it is a guess.
    const isSettled = done.some(({ cost }) => cost < 2);
    const followed = isSettled ? [] : begun.sort(byTotal).slice(0, FOLLOWED[depth] ?? 0);
    for (const first of followed) {
      const after = draftOf(first.text, first.errorAt, draft.firstLine);
      const [next] = this.ranked(after, depth + 1);
      // The engine sees that a repair has helped by the error's moving to another line.
      const hasMoved = linesPast(first.text, first.errorAt) > 0;
      // Two different guesses on one line can make anything parse.
      const hasGuess = next && Math.max(first.cost, next.cost) >= GUESS;
      if (hasGuess && !hasMoved && first.wording.idea !== next.wording.idea) continue;
      const total =
        first.cost +
        (hasMoved ? 0 : COST_OF_A_FURTHER_ERROR) +
        (next ? COST_OF_A_FURTHER_ERROR + next.total : COST_OF_AN_ERROR_LEFT);
      if (next || (hasMoved && first.cost < 0.6))
        done.push({ ...first, total, text: hasMoved ? first.text : next.text });
    }
    return done.sort(byTotal);
  }
}
