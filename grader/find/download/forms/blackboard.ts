import type { Entry } from "../../pick/tree/entry.js";
import type { Claim, Form } from "../form.js";
import { textIfAny } from "../glance.js";

const NAME = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.*))$/s;

interface Person {
  id: string;
  name?: string;
}

/** `owner` is the title and the user name, joined by `_`. Both may hold more of them. */
async function readReceipt(entry: Entry, owner: string): Promise<Person | undefined> {
  const firstLine = (await textIfAny(entry))
    ?.trimStart()
    .split(/[\r\n]/, 1)[0]
    .slice(0, 500)
    .normalize("NFC");
  const [, name, id] = /^(?:[^:：]*[:：])?(.*)[(（]([^(（)）]+)[)）][^(（]*$/.exec(firstLine ?? "") ?? [];
  const fits = id !== undefined && owner.toLowerCase().endsWith(`_${id.toLowerCase()}`);
  return fits ? { id, name: name.trim() || undefined } : undefined;
}

function sharedTitle(owners: readonly string[]): string {
  let title = owners[0].slice(0, owners[0].lastIndexOf("_") + 1);
  while (!owners.every((owner) => owner.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return title;
}

/** Without a receipt: what follows the title of the others' receipts, else a roster id, else what all names lack. */
function userNameIn(
  owner: string,
  titles: ReadonlySet<string>,
  shared: string,
  rosterIds: ReadonlySet<string>,
): string {
  const cuts = [...owner.matchAll(/_(?=.)/gs)].map(({ index }) => index + 1);
  const cut =
    cuts.find((at) => titles.has(owner.slice(0, at))) ??
    cuts.find((at) => rosterIds.has(owner.slice(at))) ??
    shared.length;
  return owner.slice(cut) || owner;
}

async function claims(entries: readonly Entry[], rosterIds: ReadonlySet<string>): Promise<Claim[]> {
  const named = entries.flatMap((entry) => {
    const [, owner, stamp, ownName] = NAME.exec(entry.name.normalize("NFC")) ?? [];
    return owner ? [{ entry, owner, attempt: Number(stamp.replaceAll("-", "")), ownName }] : [];
  });
  if (named.length === 0) return [];
  const people = new Map<string, Person>();
  for (const { entry, owner, ownName } of named) {
    const person = ownName === undefined && !people.has(owner) ? await readReceipt(entry, owner) : undefined;
    if (person) people.set(owner, person);
  }
  const titles = new Set([...people].map(([owner, { id }]) => owner.slice(0, -id.length)));
  const shared = sharedTitle(named.map(({ owner }) => owner));
  return named.map(({ owner, ...claim }) => {
    const person = people.get(owner) ?? { id: userNameIn(owner, titles, shared, rosterIds) };
    const ifAlone = claim.ownName === undefined ? "No file was attached; any typed text is in the receipt" : undefined;
    return { ...claim, ...person, lms: { userName: person.id }, ifAlone };
  });
}

export const blackboard: Form = {
  platform: "blackboard",
  title: "Blackboard",
  matches: (entry) => NAME.test(entry.name),
  claims,
};
