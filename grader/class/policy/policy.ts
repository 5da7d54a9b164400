import type { HandPart } from "../../model/by-hand.js";
import { TOTAL } from "../../model/class-results.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { TypedName } from "../identity/typed-names.js";
import { EVERYBODY } from "../overrides/rules.js";
import { findStudent, type Person } from "../overrides/students.js";
import { isBefore } from "./clock.js";
import type { ParsedPolicy, Path } from "./parse.js";
import type { WrittenPolicy } from "./schema.js";

export const BY_STUDENT = ["extensions", "handedIn", "daysLate"] as const;
type ByStudent = (typeof BY_STUDENT)[number];

/** A policy that has been checked against the class and the assignment. Students are named by their ids. */
export interface Policy extends Omit<WrittenPolicy, ByStudent | "byHand" | "bonus"> {
  extensions: Map<string, string>;
  /** When each extension ends, those of students who have not handed in yet too. */
  extensionEnds: string[];
  handedIn: Map<string, string>;
  daysLate: Map<string, number>;
  byHand: HandPart[];
  /** One without a student is for everybody who has a mark. */
  bonus: { student?: string; points: number; reason: string }[];
  warnings: string[];
}

/** A start is never guessed for a mixed rubric: one new item would otherwise move everybody's mark. */
function handPartsOf({ written, at }: ParsedPolicy): HandPart[] {
  return Object.entries(written.byHand).map(([id, { points, startsAt, rubric }]) => {
    const items = Object.entries(rubric).map(([item, rest]) => ({ id: item, ...rest }));
    const [gives, takes] = [items.some((item) => item.points > 0), items.some((item) => item.points < 0)];
    if (startsAt === undefined && gives && takes) {
      const advice = `Add "startsAt: ${points}" or "startsAt: 0" under its points, to say where its mark starts.`;
      throw new UserError(at(["byHand", id], `some items of ${id} give points, and others take them. ${advice}`));
    }
    if (startsAt && startsAt !== points)
      throw new UserError(at(["byHand", id, "startsAt"], `startsAt should be 0 or ${points}.`));
    return { id, points, start: startsAt ?? (gives ? 0 : points), rubric: items };
  });
}

function checkParts({ written, at }: ParsedPolicy, automatic: string[]): void {
  const refuse = (path: Path, message: string): never => {
    throw new UserError(at(path, message));
  };
  for (const id of Object.keys(written.byHand)) {
    if ([TOTAL, ...automatic].some((taken) => taken.toLowerCase() === id.toLowerCase()))
      refuse(["byHand", id], `the name ${id} is taken. Give the part that is marked by hand another.`);
  }
  const all = [...automatic, ...Object.keys(written.byHand)];
  for (const [index, id] of written.bonusParts.entries()) {
    const likely = likelyMeaning(id, all);
    const advice = likely ? `Did you mean ${likely}?` : `Write ${listed(all, "or")}.`;
    if (!all.includes(id)) refuse(["bonusParts", index], `there is no part ${id}. ${advice}`);
  }
  if (all.every((id) => written.bonusParts.includes(id))) refuse(["bonusParts"], "not every part can be a bonus.");
}

/** A rule on lateness would silently do nothing, unless something says who is late. */
function checkPenalty({ written, at }: ParsedPolicy, isAnybodyCalledLate: boolean): void {
  const { due, daysLate, percentPerDay, mostPercent, cutOffDays, attempt } = written;
  const rules = {
    percentPerDay: percentPerDay > 0,
    cutOffDays: cutOffDays !== undefined,
    attempt: attempt === "lastOnTime" && !isAnybodyCalledLate,
  };
  const [key] = Object.entries(rules).find(([, isUsed]) => isUsed) ?? [];
  if (key && !due && Object.keys(daysLate).length === 0)
    throw new UserError(at([key], `${key} says nothing without a deadline. Add one, such as "due: 2026-10-31 20:00".`));
  if (mostPercent < 100 && percentPerDay === 0)
    throw new UserError(at(["mostPercent"], "mostPercent limits a penalty, but there is none. Add percentPerDay."));
}

function checkTimes({ written: { due, extensions, handedIn, daysLate, timeZone }, at }: ParsedPolicy): void {
  for (const [student, time] of Object.entries(extensions)) {
    if (due && isBefore(time, due, timeZone))
      throw new UserError(at(["extensions", student], "this extension ends before the work is due."));
  }
  for (const student of Object.keys(handedIn)) {
    const why = Object.hasOwn(daysLate, student)
      ? `${student} is under daysLate too. Keep one of the two.`
      : !due && !Object.hasOwn(extensions, student) && "a time says nothing without a deadline. Add due.";
    if (why) throw new UserError(at(["handedIn", student], why));
  }
}

/** What a policy is checked against. */
export interface PolicyScope {
  people: readonly Person[];
  /** The ids of the assignment's parts. */
  automatic: string[];
  /** The download says of some work that it is late. */
  isAnybodyCalledLate: boolean;
}

/** Each place where the policy names a student. */
export function namesInPolicy({ written, at }: ParsedPolicy): TypedName[] {
  const paths = BY_STUDENT.flatMap((key) => Object.keys(written[key]).map((text) => ({ text, path: [key, text] })));
  const ofBonus = written.bonus.map(({ student: text }, index) => ({ text, path: ["bonus", index, "student"] }));
  return [...paths, ...ofBonus].map(({ text, path }) => ({ text, at: (message) => at(path, message) }));
}

export function policyFor(parsed: ParsedPolicy, { people, automatic, isAnybodyCalledLate }: PolicyScope): Policy {
  const { written, at } = parsed;
  checkParts(parsed, automatic);
  checkTimes(parsed);
  checkPenalty(parsed, isAnybodyCalledLate);
  const warnings: string[] = [];
  const idOf = (name: string, path: Path): string | undefined => {
    const found = findStudent(name, people, []);
    if ("id" in found) return found.id;
    // Whoever has an extension may well not have handed in yet.
    if (!found.mayComeLater || path[0] !== "extensions") throw new UserError(at(path, found.fault));
    warnings.push(at(path, `nobody in the download is ${name}, so this extension counts for nobody yet.`));
  };
  const byId = <Value>(key: ByStudent, table: Record<string, Value>): Map<string, Value> => {
    const found = new Map<string, Value>();
    for (const [name, value] of Object.entries(table)) {
      const id = idOf(name, [key, name]);
      if (id !== undefined && found.has(id)) throw new UserError(at([key, name], `${id} is under ${key} twice.`));
      if (id !== undefined) found.set(id, value);
    }
    return found;
  };
  return {
    ...written,
    extensions: byId("extensions", written.extensions),
    extensionEnds: Object.values(written.extensions),
    handedIn: byId("handedIn", written.handedIn),
    daysLate: byId("daysLate", written.daysLate),
    byHand: handPartsOf(parsed),
    bonus: written.bonus.map(({ student, ...rest }, index) => ({
      ...rest,
      student: EVERYBODY.test(student) ? undefined : idOf(student, ["bonus", index, "student"]),
    })),
    warnings,
  };
}

/** Whether an attempt other than the newest can come to count. */
export function looksAtEarlierAttempts({ attempt, cutOffDays }: Pick<Policy, "attempt" | "cutOffDays">): boolean {
  return attempt !== "newest" || cutOffDays !== undefined;
}
