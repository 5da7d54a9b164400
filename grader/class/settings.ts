import { listed } from "../support/text.js";
import type { Touched } from "./marking/action.js";
import { markText, targetText } from "./marking/conflicts.js";
import { sha256 } from "./output/manifest.js";
import { OVERRIDES, POLICY } from "./output/names.js";
import type { Rule } from "./overrides/rules.js";
import { BY_STUDENT, type Policy } from "./policy/policy.js";
import { POLICY as POLICY_SCHEMA } from "./policy/schema.js";

/** One thing that the overrides or the policy say, in a form in which two copies of them can be compared. */
export interface Setting {
  file: string;
  /** What it settles, in words: "the total of ann". No two settings of a file have the same. */
  about: string;
  says: string;
  /** The same for the same setting in any folder. */
  print: string;
  /** Whose marks it can change. */
  touches: Touched;
  rule?: Rule;
}

const DEFAULTS = POLICY_SCHEMA.parse({});
const SINGLE_KEYS = [
  "due",
  "timeZone",
  "graceMinutes",
  "percentPerDay",
  "mostPercent",
  "cutOffDays",
  "attempt",
  "bonusParts",
] as const;

function setting(file: string, about: string, says: string, touches: Touched = {}): Setting {
  return { file, about, says, touches, print: sha256(JSON.stringify([file, about, says])).slice(0, 16) };
}

/** Gives the id that a student has in the class with which the settings are to be compared. */
type IdOf = (id: string) => string;

function ofRule(rule: Rule, idOf: IdOf): Setting {
  const { student, target, mark, reason } = rule;
  const says = mark === "waive" ? `waived (${reason})` : markText({ mark, reason });
  const about = `${targetText(target)} of ${student === undefined ? "everybody" : idOf(student)}`;
  return { ...setting(OVERRIDES, about, says, { student }), rule };
}

function ofPolicy(policy: Policy, idOf: IdOf): Setting[] {
  const changed = SINGLE_KEYS.filter((key) => `${policy[key]}` !== `${DEFAULTS[key]}`);
  return [
    ...changed.map((key) => setting(POLICY, key, listed([policy[key]].flat().map(String)))),
    ...BY_STUDENT.flatMap((key) =>
      [...policy[key]].map(([student, value]) =>
        setting(POLICY, `${idOf(student)} under ${key}`, `${value}`, { student }),
      ),
    ),
    ...policy.bonus.map(({ student, points, reason }) =>
      setting(POLICY, `the bonus "${reason}" for ${student === undefined ? "everybody" : idOf(student)}`, `${points}`, {
        student,
      }),
    ),
    ...policy.byHand.flatMap(({ id: part, points, start, rubric }) => [
      setting(POLICY, `the part ${part}`, `out of ${points}, starting at ${start}`),
      ...rubric.map(({ id: item, text, points }) =>
        setting(POLICY, `the item ${item} of ${part}`, `"${text}" at ${points}`, { part, item }),
      ),
    ]),
  ];
}

export function settingsOf(rules: readonly Rule[], policy: Policy | undefined, idOf: IdOf = String): Setting[] {
  return [...rules.map((rule) => ofRule(rule, idOf)), ...(policy ? ofPolicy(policy, idOf) : [])];
}
