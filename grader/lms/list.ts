import { blackboard } from "./blackboard/index.js";
import { brightspace } from "./brightspace/index.js";
import { canvas } from "./canvas/index.js";
import { gradescope } from "./gradescope/index.js";
import type { Lms, RosterFormat } from "./lms.js";
import { moodle } from "./moodle/index.js";

/**
 * Every LMS, in the order in which messages name them. The numbers say in which turn its download and its roster are
 * tried: what is least distinctive comes last, as a student's own file name can make any download look like Canvas's.
 */
const LIST: { lms: Lms; download: number; roster?: number }[] = [
  { lms: canvas, download: 5, roster: 3 },
  { lms: blackboard, download: 2, roster: 2 },
  { lms: brightspace, download: 3, roster: 1 },
  { lms: moodle, download: 1, roster: 4 },
  { lms: gradescope, download: 4 },
];

export type LmsWithRoster = Lms & { rosterFormat: RosterFormat };

export const EVERY_LMS: Lms[] = LIST.map(({ lms }) => lms);
export const DOWNLOAD_FORMATS: Lms[] = LIST.toSorted((a, b) => a.download - b.download).map(({ lms }) => lms);
export const ROSTER_FORMATS: LmsWithRoster[] = LIST.toSorted((a, b) => (a.roster ?? 0) - (b.roster ?? 0))
  .map(({ lms }) => lms)
  .filter((lms): lms is LmsWithRoster => lms.rosterFormat !== undefined);

/** Nothing for work that came from no LMS. */
export function lmsOf(platform: string): Lms | undefined {
  return EVERY_LMS.find((lms) => lms.platform === platform);
}

export function lmsOfRoster({ platform }: { platform: string }): LmsWithRoster {
  return lmsOf(platform) as LmsWithRoster;
}
