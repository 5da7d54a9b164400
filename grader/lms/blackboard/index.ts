import type { SubmittedItem } from "../../intake/download/format.js";
import { stampOf } from "../../intake/pick/attempts/written-time.js";
import { type TreeNode, textIfAny } from "../../intake/tree/node.js";
import type { Lms } from "../lms.js";
import { rosterFormat } from "./roster.js";

/** The time in `Title_username_attempt_2026-10-01-14-07-00_game.ts`. An attempt's receipt has just `.txt` after it. */
const STAMP = /_(\d{4}(?:-\d\d){5})(?=\.txt$|_)/g;
const WORDS = /^\p{L}[^\d]*$/u;

interface Stamped {
  node: TreeNode;
  /** All that stands before the stamp. */
  head: string;
  attempt: number;
  time: string;
  /** Absent for a receipt. */
  ownName?: string;
}

interface Submitter {
  id: string;
  name?: string;
}

/** Usually one, but a title or a student's file name may hold a stamp too. */
function stampsIn(node: TreeNode): Stamped[] {
  const name = node.name.normalize("NFC");
  return [...name.matchAll(STAMP)].map(({ 0: whole, 1: stamp, index }) => {
    const rest = name.slice(index + whole.length);
    const ownName = rest === ".txt" ? undefined : rest.slice(1);
    const [year, month, ...dayAndTime] = stamp.split("-").map(Number);
    const time = stampOf(Date.UTC(year, month - 1, ...dayAndTime));
    return { node, head: name.slice(0, index), attempt: Number(stamp.replaceAll("-", "")), time, ownName };
  });
}

async function readReceipt(node: TreeNode): Promise<Submitter | undefined> {
  const firstLine = (await textIfAny(node))
    ?.trimStart()
    .split(/[\r\n]/, 1)[0]
    .slice(0, 500)
    .normalize("NFC");
  const [, name, id] = /^(?:[^:：]*[:：])?(.*)[(（]([^(（)）]+)[)）][^(（]*$/.exec(firstLine ?? "") ?? [];
  return id === undefined ? undefined : { id, name: name.trim() || undefined };
}

/**
 * The download's words for "attempt", the longest first. Anybody may name a file by a word and a time, so a word other
 * than the English one counts only where it follows a user name that a receipt or the roster gives.
 */
async function attemptWords(stamped: readonly Stamped[], rosterIds: ReadonlySet<string>): Promise<string[]> {
  const words = new Set(["attempt"]);
  for (const { node, head, ownName } of stamped.filter(({ head }) => !head.endsWith("_attempt"))) {
    const person = ownName === undefined ? await readReceipt(node) : undefined;
    const pieces = head.split("_");
    const word = pieces.findLastIndex((_, at) => {
      const owner = pieces.slice(0, at).join("_");
      if (person) return endsInUserName(owner, person.id);
      return at === pieces.length - 1 && userNameStarts(owner).some((start) => rosterIds.has(owner.slice(start)));
    });
    if (word !== -1) words.add(pieces.slice(word).join("_"));
  }
  return [...words].filter((word) => WORDS.test(word)).sort((a, b) => b.length - a.length);
}

/** `owner` is the title and the user name, joined by `_`. Both may hold more of them. */
function userNameStarts(owner: string): number[] {
  return [...owner.matchAll(/_(?=.)/gs)].map(({ index }) => index + 1);
}

function endsInUserName(owner: string, id: string): boolean {
  return owner.toLowerCase().endsWith(`_${id.toLowerCase()}`);
}

function sharedTitle(owners: readonly string[]): string {
  let title = owners[0].slice(0, owners[0].lastIndexOf("_") + 1);
  while (!owners.every((owner) => owner.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}

async function identify(nodes: readonly TreeNode[], rosterIds: ReadonlySet<string>): Promise<SubmittedItem[]> {
  const stamped = nodes.map(stampsIn);
  const words = await attemptWords(stamped.flat(), rosterIds);
  const withOwner = ({ head, ...item }: Stamped): (Omit<Stamped, "head"> & { owner: string })[] => {
    const word = words.find((known) => head.slice(1).endsWith(`_${known}`));
    return word ? [{ ...item, owner: head.slice(0, -word.length - 1) }] : [];
  };
  const named = stamped.flatMap((splits) => splits.flatMap(withOwner).slice(0, 1));
  if (named.length === 0) return [];
  const people = new Map<string, Submitter>();
  for (const { node, owner, ownName } of named) {
    const person = ownName === undefined && !people.has(owner) ? await readReceipt(node) : undefined;
    if (person && endsInUserName(owner, person.id)) people.set(owner, person);
  }
  const titles = new Set([...people].map(([owner, { id }]) => owner.slice(0, -id.length)));
  const shared = sharedTitle(named.map(({ owner }) => owner));
  // Without a receipt: what follows the title of the others' receipts, else a roster id, else what all names lack.
  const userNameIn = (owner: string): string => {
    const cuts = userNameStarts(owner);
    const cut = cuts.find((at) => titles.has(owner.slice(0, at))) ?? cuts.find((at) => rosterIds.has(owner.slice(at)));
    return owner.slice(cut ?? shared.length) || owner;
  };
  return named.map(({ owner, ...item }) => {
    const person = people.get(owner) ?? { id: userNameIn(owner) };
    const whyNoWork = item.ownName === undefined ? "No file was attached; any typed text is in the receipt" : undefined;
    return { ...item, ...person, lms: { userName: person.id }, whyNoWork };
  });
}

export const blackboard: Lms = {
  platform: "blackboard",
  title: "Blackboard",
  downloadName: "a Blackboard download",
  identify,
  rosterFormat,
  timesAreIn: "the names of the files",
  menus: { roster: "Blackboard's Work Offline > Download", upload: "Blackboard's Work Offline > Upload" },
};
