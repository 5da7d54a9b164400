import { loadAssignment } from "../../../engine/load-assignment.js";
import { UserError } from "../../../support/user-error.js";
import type { EarlierHandout } from "./earlier.js";

const LISTS_A_HIDDEN_SPEC = /^exports\.specs = .*\bhidden: true/m;

function linesOf(code: string): Set<string> {
  return new Set(code.split("\n").map((line) => line.trim()));
}

/** Whether a handout was written with `--all-checks`. Any student could make it say so, so it must hold most of them. */
export async function isForSelfStudy(folder: string, { id, checks }: EarlierHandout, from?: string): Promise<boolean> {
  if (!LISTS_A_HIDDEN_SPEC.test(checks)) return false;
  const [all, shown] = await Promise.all([false, true].map((publicOnly) => loadAssignment(id, { from, publicOnly })));
  const [held, known] = [linesOf(checks), linesOf(shown.code)];
  const hidden = [...linesOf(all.code)].filter((line) => !known.has(line));
  if (hidden.filter((line) => held.has(line)).length >= hidden.length / 2) return true;
  throw new UserError(`${folder} lists hidden checks, but not today's. If it is for self-study, add --all-checks.`);
}
