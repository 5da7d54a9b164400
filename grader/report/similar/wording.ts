import type { AlikePair, Coincidence, Similarities } from "../../model/similarity.js";
import { groupBy } from "../../support/group-by.js";
import { count, listed, someOf } from "../../support/text.js";
import type { ShownPair } from "./groups.js";

export const CAUTION: string =
  "Alike code is not proof of copying, and does not tell who wrote it first. Short exercises are alike by nature, " +
  "and students share teachers and books. Read the code, and talk to the students. No mark has changed.";

export const NO_PAIRS = "No two submissions share much beyond the starter and what is common in the class.";

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function overview({ compared, earlier, typicalClosest }: Similarities): string {
  const scope = `${count(compared, "submission")} compared${earlier > 0 ? `, ${earlier} of them from earlier terms` : ""}.`;
  return compared < 2 ? scope : `${scope} A typical student's closest match is ${percent(typicalClosest)} alike.`;
}

/** Names the others who have the same files as a pair. */
export function alsoSameText({ pair, same }: ShownPair): string | undefined {
  const others = same.filter((id) => !pair.ids.includes(id));
  return others.length > 0 ? `The same work was also handed in by ${listed(others)}.` : undefined;
}

const KINDS: Record<Coincidence["kind"], string> = {
  mistake: "mistake",
  spelling: "spelling",
  comment: "comment",
  text: "message",
};

/** "The same comment, in only these two" */
export function coincidenceTitle({ kind, sharedBy }: Coincidence): string {
  return `The same ${KINDS[kind]}, in ${sharedBy === 2 ? "only these two" : `${sharedBy} submissions`}`;
}

/** "a rare mistake and rare comments" */
export function coincidencesInBrief({ coincidences }: AlikePair): string {
  const kinds = [...groupBy(coincidences, ({ kind }) => KINDS[kind])];
  return listed(kinds.map(([kind, { length }]) => (length === 1 ? `a rare ${kind}` : `rare ${kind}s`)));
}

export function notComparedLines({ notCompared }: Similarities, most: (ids: string[]) => string = someOf): string[] {
  const reasons = [...groupBy(notCompared, ({ reason }) => reason)];
  return reasons.map(([reason, some]) => `Not compared: ${most(some.map(({ id }) => id))}. ${reason}`);
}
