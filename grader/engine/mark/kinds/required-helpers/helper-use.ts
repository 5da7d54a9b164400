import type { Dialogue } from "../../../../api/conversation/transcript.js";
import { clone } from "../../../../support/clone.js";
import type { Mention } from "../../../read/code.js";
import { PartRun, type PlayedConversation } from "../../../run/part-run.js";
import type { Specs } from "../../../run/specs.js";
import type { Lie } from "../../../sandbox/protocol.js";
import { writesOf } from "../../constant.js";
import { type Judged, swapsToTry, type WithVerdict } from "../../swaps.js";
import { runPart, type Verdict } from "../../verdict.js";
import type { Disuse } from "./explain.js";

export type Use = { used: true } | { used: false; why: Disuse; mention?: Mention };

export interface Evidence {
  specs: Specs;
  entry: WithVerdict;
  judged: ReadonlyMap<string, Judged>;
  /** The helpers that do their work by changing their arguments, or give no answer at all. */
  workByEffect: ReadonlySet<string>;
}

const LIES: Lie[] = ["opposite", "no-effect", "lesser"];

/** Whether calling a function is worth something even when its answer is dropped, going by what it did in its checks. */
export function worksByEffect(name: string, verdict: Verdict | undefined): boolean {
  const calls =
    verdict?.checks.flatMap((check) => check.calls).filter((call) => call.name === name && !call.fault) ?? [];
  return (
    calls.length > 0 &&
    (calls.every(({ returned }) => returned === undefined) || calls.some((call) => writesOf(call).size > 0))
  );
}

function again({ dialogue }: PlayedConversation): Dialogue {
  return { ...dialogue, args: clone(dialogue.args, false) as unknown[] };
}

function looksTheSame(a: PlayedConversation, b: PlayedConversation): boolean {
  return (
    a.ending === b.ending &&
    a.pieces.length === b.pieces.length &&
    a.pieces.every((piece, at) => piece === b.pieces[at])
  );
}

function ranWithoutFault({ ending }: PlayedConversation): boolean {
  return ending !== "stopped";
}

/** To read one line and stop is not to get through a conversation, unless no conversation is longer. */
function gotThrough({ pieces, dialogue, ending }: PlayedConversation, _at: number, all: PlayedConversation[]): boolean {
  const isTrivial = dialogue.input.length < 2 && all.some((other) => other.dialogue.input.length >= 2);
  return ending === "finished" && pieces.length > dialogue.input.length && !isTrivial;
}

/** Makes the helper lie, and plays again. If nothing that a player sees changes, it did not matter. */
function lieShows(helper: string, partRun: PartRun, conversations: PlayedConversation[]): boolean {
  const calling = conversations
    .filter(({ called }) => called.has(helper))
    .sort((a, b) => a.pieces.length - b.pieces.length);
  const liars = LIES.map((how) => partRun.withLie({ helper, how }));
  return calling.some((conversation) =>
    liars.some((lying) => !looksTheSame(conversation, lying.play(again(conversation)))),
  );
}

/** A helper may do its work by printing, or through the student's own variables. Then the conversation fails without it. */
async function isMissedWhenAbsent(helper: string, { specs, entry }: Evidence): Promise<boolean> {
  const without = await runPart(specs, entry.planned, entry.best.partRun.withLie({ helper, how: "absent" }));
  return without.score < entry.best.score;
}

/** For an entry whose checks call it, and hold no conversation: whether any lie of the helper's makes one of them fail. */
async function lieCostsMarks(helper: string, { specs, entry }: Evidence): Promise<boolean> {
  for (const how of LIES) {
    const lying = await runPart(specs, entry.planned, entry.best.partRun.withLie({ helper, how }));
    if (entry.best.checks.some(({ passed }, at) => passed && !lying.checks[at].passed)) return true;
  }
  return false;
}

/** A call may stand inside a wrong function, which the best run replaced. */
function mattersInOtherPartRuns(helper: string, { entry, judged }: Evidence): boolean {
  const { partRun } = entry.best;
  return swapsToTry(entry.failingNeeds, judged)
    .filter((swaps) => JSON.stringify(swaps) !== JSON.stringify(partRun.swaps))
    .some((swaps) => {
      const other = new PartRun(partRun.program, swaps, "other runs");
      const replayed = partRun.conversations.map((conversation) => other.play(again(conversation)));
      return lieShows(helper, other, replayed.filter(ranWithoutFault));
    });
}

function unused(mentions: Mention[], wasCalled: boolean): Use {
  const first = (...uses: Mention["use"][]): Mention | undefined => mentions.find(({ use }) => uses.includes(use));
  if (wasCalled) return { used: false, why: "ignored", mention: first("discarded") ?? first("used") };
  if (first("discarded")) return { used: false, why: "ignored", mention: first("discarded") };
  if (first("used", "dead")) return { used: false, why: "not-reached", mention: first("used", "dead") };
  return { used: false, why: mentions.length > 0 ? "only-named" : "never-called", mention: mentions[0] };
}

/** Weighs what the source can reach, what real conversations call, and whether the helper's answer matters to them. */
export async function useOf(helper: string, evidence: Evidence): Promise<Use> {
  const { entry, workByEffect, judged } = evidence;
  const { partRun } = entry.best;
  const { code } = partRun.program;
  const mentions = code.reach[entry.planned.subject].filter(({ name }) => name === helper);
  const sound = partRun.conversations.filter(ranWithoutFault);
  const isCalledPlainly = partRun.conversations.length === 0;
  const wasCalled = (isCalledPlainly ? entry.best.checks : sound).some(({ called }) => called.has(helper));
  // The checks may call the helper themselves, so a lie counts only where the entry can reach it.
  const matters = isCalledPlainly
    ? wasCalled && mentions.length > 0 && (await lieCostsMarks(helper, evidence))
    : lieShows(helper, partRun, sound);
  if (matters) return { used: true };
  if (wasCalled && mentions.some(({ use }) => use === "discarded") && (await isMissedWhenAbsent(helper, evidence)))
    return { used: true };

  const inSource = mentions.filter(({ use }) => use === "used" || (use === "discarded" && workByEffect.has(helper)));
  const replaced = inSource.flatMap((mention) => mention.through).filter((name) => partRun.swaps[name]);
  const cannotRun = replaced.some((name) => judged.get(name)?.best?.checks.some(({ fatalCall }) => fatalCall));
  if (cannotRun || (replaced.length > 0 && mattersInOtherPartRuns(helper, evidence))) return { used: true };

  const runsAreEvidence = isCalledPlainly
    ? entry.best.isFull
    : partRun.conversations.some(gotThrough) && (wasCalled || sound.length === partRun.conversations.length);
  const sourceDecides = !runsAreEvidence || code.declarations[helper]?.isWatched === false;
  return sourceDecides && inSource.length > 0
    ? { used: true }
    : unused(mentions, wasCalled && (!isCalledPlainly || mentions.length > 0));
}
