import { type ClassEntry, type ClassResults, TOTAL, targetOfPart } from "../../model/class-results.js";
import { rowsToPaste } from "../gradebook.js";
import { markSoFar } from "../mark-steps.js";
import { html, type Markup } from "./markup.js";

const REVIEW = html`<code>gradekit review DIR</code>`;

function rows(cells: (string | number)[][]): Markup {
  return html`<pre class="rows"><code>${rowsToPaste(cells)}</code></pre>`;
}

/** The example has a student and a part of this class, so its rows work as they stand. */
export function changeSection({ submissions, parts, maxScore }: ClassResults): Markup {
  const student = submissions.at(0)?.id ?? "id";
  const ofPart = parts.slice(0, 1).map(({ id, points }) => [student, targetOfPart(id), points, "Agreed on appeal"]);
  const waiver = parts
    .filter(({ isByHand }) => !isByHand)
    .slice(-1)
    .map(({ id }) => ["everybody", targetOfPart(id), "waive", "The task was unclear"]);
  const penalty = [student, TOTAL, `minus ${Math.min(5, maxScore)}`, "No name in the file"];
  return html`<section class="card" id="change"><h2>To change a mark</h2>
    <p>Run ${REVIEW}, where DIR is the folder of this report, and open the address that it prints.
      On that page you can change marks, write comments and clear "Needs a look".</p>
    <p>Or add a row to <b>overrides.csv</b> in that folder, and run your <code>gradekit batch</code> command again.
      The student sees the reason. For example:</p>
    ${rows([["student", "part", "mark", "reason"], ...ofPart, penalty, ...waiver])}</section>`;
}

export function changeForStudent(entry: ClassEntry): Markup {
  return html`<details class="more change"><summary>Change this mark</summary>
    <p>Use ${REVIEW}. Or put this row in overrides.csv, with your own mark and reason, and grade again:</p>
    ${rows([[entry.id, TOTAL, Math.min(markSoFar(entry) ?? 0, entry.maxScore), "Your reason"]])}</details>`;
}
