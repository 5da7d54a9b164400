import type { SubmittedItem } from "../../intake/download/format.js";
import { readTime, stampOf } from "../../intake/pick/attempts/written-time.js";
import type { TreeNode } from "../../intake/tree/node.js";
import { flag } from "../../model/flag.js";
import { groupBy } from "../../support/group-by.js";
import type { Lms } from "../lms.js";
import { matcher } from "./match.js";
import { rosterFormat } from "./roster.js";

/** `301-88 - Ann Ash - Oct 1, 2026 905 AM - game.ts` */
const NAME = /^(\d+)-\d+ ?- (.+)$/s;
/**
 * A first word that cannot be a person's name: a student number, or a user name, which may itself follow a number. A
 * user name of letters alone is only told by the roster.
 */
const ID_FIRST = /^(?:\S*\d (?:- )?(?=[a-z]))?(?=\S*\d|[a-z]+[._@][a-z])(\S+) (?:- )?(.+)$/s;

function itemOf(node: TreeNode): SubmittedItem[] {
  const [, id, rest = ""] = NAME.exec(node.name.normalize("NFC")) ?? [];
  const pieces = rest.split(" - ");
  // The name before the date and the file name after it may both hold the separator.
  const dateAt = pieces.findIndex((piece, at) => at > 0 && /(?<!\d)(?:19|20)\d\d(?!\d)/.test(piece));
  const ownName = pieces.slice(dateAt + 1).join(" - ");
  if (dateAt === -1 || (ownName === "" && node.kind === "file")) return [];
  const person = pieces.slice(0, dateAt).join(" - ").trim();
  const [, userName, name = person] = ID_FIRST.exec(person) ?? [];
  const time = readTime(pieces[dateAt]);
  return [
    {
      node,
      id,
      name,
      ownName,
      attempt: time,
      time: time === undefined ? undefined : stampOf(time),
      lms: userName ? { userName } : undefined,
    },
  ];
}

function identify(nodes: readonly TreeNode[]): SubmittedItem[] {
  return [...groupBy(nodes.flatMap(itemOf), ({ id }) => id).values()].flatMap((own) => {
    if (own.length === 1 || own.every(({ attempt }) => attempt !== undefined)) return own;
    const doubt = "The dates of the attempts could not be read, so the one graded may not be the newest.";
    return own.map((item) => ({ ...item, attempt: undefined, flag: flag("attempt-order", doubt) }));
  });
}

export const brightspace: Lms = {
  platform: "brightspace",
  title: "Brightspace",
  downloadName: "a Brightspace download",
  ownFiles: /^index\.html?$/i,
  identify,
  rosterFormat,
  matcher,
  timesAreIn: "the names of the folders",
  menus: { roster: "Brightspace's Grades > Export", upload: "Brightspace's Grades > Import" },
};
