import { qualifiedPart, TOTAL, targetOfPart } from "../../model/class-results.js";
import { type Result, sumOfPoints } from "../../model/result.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import type { TypedName } from "../identity/typed-names.js";
import { OVERRIDES } from "../output/names.js";
import { partOfSlip } from "../slips.js";
import type { Overrides } from "./choose.js";
import { findStudent, type Person } from "./students.js";
import { type OverrideRow, quoted, rowError } from "./table.js";

export const EVERYBODY: RegExp = /^(everybody|everyone|all|\*)$/i;
const WAIVE = /^waived?$/i;
const MINUS = /^'?(?:minus|[-−–])\s*/i;
const PLUS = /^plus\s*/i;

/** A row of the overrides file, with nothing left in doubt. */
export interface Rule {
  /** The student's id. Without one, the rule is for everybody. */
  student?: string;
  /** As in a `Decision`. */
  target: string;
  /** With `by`, so many points more or fewer than the target would have otherwise. */
  mark: number | "waive" | { by: number };
  reason: string;
  /** It sets the total, which is not final until every part has been marked by hand. */
  awaitsHandParts?: true;
}

/** What the rows may speak of. */
export interface RuleScope {
  people: readonly Person[];
  parts: readonly { id: string; points: number }[];
  /** Every check's id. It may be left empty unless a row `namesACheck`. */
  checks: readonly string[];
}

type Refuse = (message: string) => never;

export function namesACheck({ part }: OverrideRow): boolean {
  return part.includes("/");
}

export function checkIdsOf(results: readonly Result[]): string[] {
  return [...new Set(results.flatMap(({ parts }) => parts.flatMap(({ checks }) => checks.map(({ id }) => id))))];
}

/** A check's title, as the feedback shows it, comes to the same as its id. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/\/\s*should\s/, "/")
    .replace(/[^\p{L}\p{N}/]/gu, "");
}

function studentOf({ student }: OverrideRow, { people }: RuleScope, refuse: Refuse): string | undefined {
  if (student === "") refuse("the student is missing. Write an id, or everybody.");
  if (EVERYBODY.test(student) && !people.some(({ id }) => id === student)) return undefined;
  const found = findStudent(student, people);
  return "id" in found ? found.id : refuse(found.fault);
}

function targetOf(row: OverrideRow, scope: RuleScope, refuse: Refuse): string {
  const qualified = scope.parts.filter(({ id }) => bare(qualifiedPart(id)) === bare(row.part));
  if (qualified.length === 1 && row.part.includes(":")) return targetOfPart(qualified[0].id);
  const parts = [TOTAL, ...scope.parts.map(({ id }) => targetOfPart(id))];
  // No list of checks need have a slip's: the solution has none, and a shard's students may have none.
  if (scope.parts.some(({ id }) => id === partOfSlip(row.part))) return row.part;
  const slips = scope.parts.map(({ id }) => `${id}/slip`).filter((id) => bare(id) === bare(row.part));
  const targets = namesACheck(row) ? [...new Set([...scope.checks, ...slips])] : parts;
  const alike = targets.filter((target) => bare(target) === bare(row.part));
  if (alike.includes(row.part)) return row.part;
  if (alike.length === 1) return alike[0];
  const likely = likelyMeaning(row.part, targets);
  if (namesACheck(row)) {
    const siblings = targets.filter((id) => bare(id.split("/")[0]) === bare(row.part.split("/")[0]));
    const choices = siblings.length > 0 ? `That part has ${listed(siblings)}.` : "results.json has every check's id.";
    return refuse(`there is no check ${quoted(row.part)}. ${likely ? `Did you mean ${likely}?` : choices}`);
  }
  const advice = likely ? `Did you mean ${likely}?` : `Write ${listed(parts, "or")}.`;
  return refuse(`${row.part ? `there is no part ${quoted(row.part)}` : "the part is missing"}. ${advice}`);
}

/** For an assignment that has a part called `total`. */
export function totalAdvice({ parts }: Pick<RuleScope, "parts">): string | undefined {
  if (!parts.some(({ id }) => id === TOTAL)) return undefined;
  return `In ${OVERRIDES}, ${TOTAL} is the whole mark. For the part of that name, write ${targetOfPart(TOTAL)}.`;
}

/** The most that a mark, or a change to it, may be. Nothing if there is no such part. */
export function mostFor(target: string, parts: RuleScope["parts"]): number | undefined {
  if (target === TOTAL) return sumOfPoints(parts.map(({ points }) => points));
  return parts.find(({ id }) => targetOfPart(id) === target)?.points;
}

export function isWithin(mark: number | { by: number }, most: number): boolean {
  return typeof mark === "number" ? 0 <= mark && mark <= most : Math.abs(mark.by) <= most;
}

function markOf(row: OverrideRow, target: string, scope: RuleScope, refuse: Refuse): Rule["mark"] {
  if (WAIVE.test(row.mark))
    return target === TOTAL
      ? refuse(`only a part or a check can be waived. ${totalAdvice(scope) ?? ""}`.trim())
      : "waive";
  if (namesACheck(row)) refuse("a check can only be waived. Write waive as the mark, or give its part a mark.");
  const most = mostFor(target, scope.parts) ?? 0;
  if (/^['=]?\+/.test(row.mark)) {
    refuse(
      `write plus in place of the + in ${quoted(row.mark)}. A spreadsheet would drop the sign, and so set the mark.`,
    );
  }
  const sign = [MINUS, PLUS].find((pattern) => pattern.test(row.mark));
  const digits = sign ? row.mark.replace(sign, "") : row.mark;
  const points = /^(\d+|\d*[.,]\d{1,2}0*)$/.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
  if (isWithin(points, most)) return sign ? { by: sign === MINUS ? 0 - points : points } : points;
  return refuse(
    `${quoted(row.mark)} is no mark for ${target}. Write a number from 0 to ${most}, with two decimals at most. For a change, put minus or plus before it.`,
  );
}

export function namesInOverrides({ rows, file }: Pick<Overrides, "rows" | "file">): TypedName[] {
  return rows.map(({ student, row }) => ({
    text: student,
    at: (message) => rowError(file?.name ?? OVERRIDES, row, message).message,
  }));
}

/** Checks every row against the class and the assignment. The first that is wrong is refused by its number. */
export function rulesOf({ rows, file }: Pick<Overrides, "rows" | "file">, scope: RuleScope): Rule[] {
  const rowsSeen = new Map<string, number>();
  return rows.map((row) => {
    const refuse: Refuse = (message) => {
      throw rowError(file?.name ?? OVERRIDES, row.row, message);
    };
    const student = studentOf(row, scope, refuse);
    const target = targetOf(row, scope, refuse);
    const mark = markOf(row, target, scope, refuse);
    if (student === undefined && mark !== "waive") refuse("for everybody, the mark must be waive.");
    if (row.reason === "") refuse("the reason is missing. It is shown beside the mark, to the student too.");
    const key = JSON.stringify([student, target]);
    const earlier = rowsSeen.get(key);
    if (earlier) refuse(`row ${earlier} already decides ${target} for ${student ?? "everybody"}. Keep one of them.`);
    rowsSeen.set(key, row.row);
    return { student, target, mark, reason: row.reason };
  });
}
