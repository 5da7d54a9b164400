import type { Claim, Form } from "../../intake/download/form.js";
import { readBrightspaceDate } from "../../intake/pick/attempts/worded-date.js";
import type { Entry } from "../../intake/tree/entry.js";
import { groupBy } from "../../support/group-by.js";

const NAME = /^(\d+)-\d+ ?- (.+)$/s;
/**
 * A first word that cannot be a person's name: a student number, or a user name, which may itself follow a number. A
 * user name of letters alone is only told by the roster.
 */
const ID_FIRST = /^(?:\S*\d (?:- )?(?=[a-z]))?(?=\S*\d|[a-z]+[._@][a-z])(\S+) (?:- )?(.+)$/s;

function claimOf(entry: Entry): Claim[] {
  const [, id, rest = ""] = NAME.exec(entry.name.normalize("NFC")) ?? [];
  const pieces = rest.split(" - ");
  // The name before the date and the file name after it may both hold the separator.
  const dateAt = pieces.findIndex((piece, at) => at > 0 && /(?<!\d)(?:19|20)\d\d(?!\d)/.test(piece));
  const ownName = pieces.slice(dateAt + 1).join(" - ");
  if (dateAt === -1 || (ownName === "" && entry.kind === "file")) return [];
  const person = pieces.slice(0, dateAt).join(" - ").trim();
  const [, userName, name = person] = ID_FIRST.exec(person) ?? [];
  const attempt = readBrightspaceDate(pieces[dateAt]);
  return [{ entry, id, name, ownName, attempt, lms: userName ? { userName } : undefined }];
}

function claims(entries: readonly Entry[]): Claim[] {
  return [...groupBy(entries.flatMap(claimOf), ({ id }) => id).values()].flatMap((own) => {
    if (own.length === 1 || own.every(({ attempt }) => attempt !== undefined)) return own;
    const doubt = "The dates of the attempts could not be read, so the one graded may not be the newest.";
    return own.map((claim) => ({ ...claim, attempt: undefined, doubt }));
  });
}

export const brightspace: Form = {
  platform: "brightspace",
  title: "Brightspace",
  matches: (entry) => claimOf(entry).length > 0,
  ownFiles: /^index\.html?$/i,
  claims,
};
