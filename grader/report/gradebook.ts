import { stringify } from "csv-stringify/sync";
import {
  type ClassEntry,
  type ClassResults,
  type Decision,
  describeDecision,
  describePendingChange,
  type MarkChange,
  qualifiedPart,
} from "../model/class-results.js";
import { needsALook } from "../model/needs-a-look.js";
import { sumOfPoints } from "../model/result.js";
import { clip, oneLine } from "../support/text.js";
import { automaticTotal, finalMark, markSoFar, stepsToTotal } from "./mark-steps.js";
import { commentText, rubricLines } from "./wording.js";

type Cell = string | number | null | undefined;
type Column = [title: string, cellOf: (entry: ClassEntry) => Cell];

/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const LONGEST_CELL = 30_000;

/** Where lists are separated by semicolons, Excel starts a cell after each one, whatever quotes stand round it. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function asText(text: string): string {
  return clip(oneLine(text).trim(), LONGEST_CELL).replace(FORMULA_START, "$1'");
}

/** A table for a spreadsheet, in which no text can act as a formula. The byte-order mark tells Excel that it is UTF-8. */
function spreadsheetCsv(rows: Cell[][]): string {
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: ";", cast: { string: asText } });
}

/** Rows for the teacher to paste into a file that a spreadsheet may open. */
export function rowsToPaste(rows: Cell[][]): string {
  return stringify(rows, { quoted_match: ";", cast: { string: asText } }).trimEnd();
}

function shareOfAdjustment(entry: ClassEntry, kind: Decision["kind"]): Cell {
  const steps = stepsToTotal(entry).filter((step) => step.kind === kind);
  return steps.length > 0 ? sumOfPoints(steps.map(({ points }) => points)) : undefined;
}

function changesTo({ decisions = [], pendingChanges = [] }: ClassEntry): string[] {
  return [...decisions.map(describeDecision), ...pendingChanges.map(describePendingChange)];
}

function rubricItems({ parts }: ClassEntry): string {
  return parts.flatMap((part) => rubricLines(part).map((line) => `${part.id}: ${line}`)).join(" | ");
}

/**
 * The teacher's own table of the class. In each row the parts and the adjustment add up to the total or, while that
 * is pending, to the mark so far.
 */
export function renderGradebook(results: ClassResults, pageOf: (id: string) => string): string {
  const before: Column[] = [
    ["id", (entry) => entry.id],
    ["name", (entry) => entry.name],
    ["total", finalMark],
    ["out of", (entry) => entry.maxScore],
  ];
  const after: Column[] = [
    ["adjustment", (entry) => entry.adjustment],
    ["automatic total", automaticTotal],
    ["overrides", (entry) => changesTo(entry).join(" | ")],
    ["late", (entry) => (entry.late ? "late" : "")],
    ["needs a look", (entry) => needsALook(entry).join(" ")],
    ["graded file", (entry) => entry.gradedFile],
    ["feedback page", (entry) => pageOf(entry.id)],
    ["hash", (entry) => entry.hash],
    ["commit", (entry) => entry.commit],
    ["waiting for", (entry) => entry.waiting?.join(" ")],
    ["mark so far", (entry) => entry.waiting && markSoFar(entry)],
    ["bonus points", (entry) => shareOfAdjustment(entry, "bonus")],
    ["late penalty", (entry) => shareOfAdjustment(entry, "late")],
    ["days late", (entry) => entry.daysLate],
    ["handed in", (entry) => entry.handedIn],
    ["attempt used", (entry) => entry.attemptNote],
    ["rubric items", rubricItems],
    ["markers' comments", (entry) => entry.comments?.map(commentText).join(" | ")],
  ];
  const isTaken = (id: string): boolean => [...before, ...after].some(([title]) => title === id.toLowerCase());
  const ofParts = results.parts.map(({ id }): Column => {
    const title = isTaken(id) ? qualifiedPart(id) : id;
    return [title, (entry) => entry.parts.find((part) => part.id === id)?.score];
  });
  const columns = [...before, ...ofParts, ...after];
  const rows = results.submissions.map((entry) => columns.map(([, cellOf]) => cellOf(entry)));
  return spreadsheetCsv([columns.map(([title]) => title), ...rows]);
}

export function renderChanges(changes: readonly MarkChange[]): string {
  const rows = changes.map(({ id, name, from, to, causes }) => [id, name, from, to, causes.join(" | ")]);
  return spreadsheetCsv([["id", "name", "before", "now", "why"], ...rows]);
}
