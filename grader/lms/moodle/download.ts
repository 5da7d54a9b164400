import type { Claim, Form } from "../../intake/download/form.js";
import type { Entry } from "../../intake/tree/entry.js";

/** The default group, of everybody who is not in exactly one group, has a name but no number. */
const NAME = /^((?:(\d*[^_\d][^_]*)|(.*?)_(\d+))_assignsubmission_([a-z\d]+)_?)(.*)$/s;

function claimOf(entry: Entry): Claim[] {
  const [, prefix, group, name = group, id = group?.normalize("NFC"), plugin, ownName] = NAME.exec(entry.name) ?? [];
  if (id === undefined) return [];
  const known = name === "" || name === "Participant" ? undefined : name.normalize("NFC");
  const claim = { entry, id, name: known, lms: { returnAs: prefix } };
  if (plugin === "onlinetext") return [{ ...claim, ifAlone: "Only typed text was handed in" }];
  return [{ ...claim, ownName }];
}

export const moodle: Form = {
  platform: "moodle",
  title: "Moodle",
  matches: (entry) => NAME.test(entry.name),
  claims: (entries) => entries.flatMap(claimOf),
};
