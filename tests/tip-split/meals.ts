import { type Conversation, converse } from "gradekit";
import { describe, test } from "vitest";

/** The three lines that are typed, and the amounts that should be shown. An amount that is left out is not asked for. */
export interface Meal {
  /** To follow "should show the tip". */
  when: string;
  input: string[];
  tip?: string;
  total?: string;
  share?: string;
}

const NAMES = { tip: "the tip", total: "the total", share: "each person's share" };

export function testAmounts(meals: Meal[]): void {
  describe.each(["tip", "total", "share"] as const)("%s", (amount) => {
    for (const { when, input, [amount]: wanted } of meals.filter((meal) => meal[amount])) {
      test(`should show ${NAMES[amount]} ${when}`, async () => {
        // The tip is known after the second line, so a script may show it before it asks for the third.
        const talk = await converse("tip-split.ts", { input });
        talk.turn(3);
        const output = talk.since(1);
        output.must(output.showsNumber(Number(wanted)), `${NAMES[amount]}, ${wanted}`);
      });
    }
  });
}

/** What is wanted after the third line, if the run does not show that. */
function lackIn(talk: Conversation, ordinary: Conversation, share: number | undefined): string | undefined {
  const answer = talk.turn(3);
  if (
    /Infinity|NaN|∞|\b0[.,]00\b/.test(answer.shown) ||
    answer.numbers.some((shown) => Math.abs(Math.abs(shown) - Math.abs(share ?? Number.NaN)) < 0.02)
  )
    return "no share, nor Infinity or NaN";
  if (!answer.showsMessageBeyond(ordinary.turns)) return "a message that an ordinary run does not show";
  return talk.hasCrashed && talk.linesRead === 3 ? "it not to crash" : undefined;
}

/** `share` is what a script would show that divides all the same. */
export async function mustRefuse(people: string, share?: number): Promise<void> {
  const run = (...last: string[]) => converse("tip-split.ts", { input: ["84.50", "18", ...last] });
  const [ordinary, talk] = [await run("3"), await run(people)];
  const lack = lackIn(talk, ordinary, share);
  if (!lack) return;
  // A script may ask again after its message. What it does when it then finds no line is not graded.
  const askedAgain = await run(people, "3");
  talk.turn(3).must(askedAgain.linesRead > 3 && !lackIn(askedAgain, ordinary, share), lack);
}
