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

function isNoShare(shown: string): boolean {
  return !/Infinity|NaN|∞|\b0[.,]00\b/.test(shown);
}

/** A script may ask for the people again. That is only seen in peace if there is another line for it to take. */
async function runWith(people: string): Promise<Conversation> {
  const input = ["84.50", "18", people];
  const [alone, withMore] = [
    await converse("tip-split.ts", { input }),
    await converse("tip-split.ts", { input: [...input, "3"] }),
  ];
  return withMore.linesRead > 3 && withMore.turn(3).shown.trim() !== "" ? withMore : alone;
}

/** `share` is what a script would show that divides all the same. */
export async function mustRefuse(people: string, share?: number): Promise<void> {
  const ordinary = await converse("tip-split.ts", { input: ["84.50", "18", "3"] });
  const talk = await runWith(people);
  const answer = talk.turn(3);
  answer.must(isNoShare(answer.shown) && !(share && answer.showsNumber(share)), "no share, nor Infinity or NaN");
  answer.must(answer.showsMessageBeyond(ordinary.turns), "a message that an ordinary run does not show");
  answer.must(!talk.hasCrashed || talk.linesRead > 3, "it not to crash");
}
