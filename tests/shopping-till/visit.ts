import { converse } from "gradekit";
import * as student from "../../solution/shopping-till/shopping-till.js";

export function visitAfter(prelude: string[], prices: Map<string, number>, input: string[]) {
  return converse(student.runTill, { args: [prices], prelude, input });
}

let extra: Promise<string[]> | undefined;

/** The lines that a till reads before its first order, as for a name or "Press Enter". A right till has none. */
export function extraLines() {
  extra ??= findExtraLines();
  return extra;
}

async function findExtraLines() {
  const buyAfter = (prelude: string[]) => visitAfter(prelude, new Map([["fig", 137]]), ["3 fig", "2 fig", "pay"]);
  // A till that shows the total of the first order, or of both, has not lost the first line.
  const plain = await buyAfter([]);
  if (plain.linesRead === 0 || plain.turns.some((turn) => turn.showsNumber(4.11) || turn.showsNumber(6.85))) return [];
  // A y will do for a name, for Enter and for "Are you ready?".
  for (const prelude of [["y"], ["y", "y"]]) {
    const { turns } = await buyAfter(prelude);
    if (turns[1]?.showsNumber(4.11) && turns[2]?.showsNumber(6.85)) return prelude;
  }
  return [];
}

/** An extra read is answered first, so that it costs only its own check. */
export async function visitShop(prices: Map<string, number>, input: string[]) {
  return visitAfter(await extraLines(), prices, input);
}
