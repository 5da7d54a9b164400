import type { ClassEntry, ClassPart } from "../../model/class-results.js";
import { isNotGraded, sumOfParts } from "../../model/result.js";
import { markSoFar, stepsToTotal } from "../mark-steps.js";
import { decisionText, handingLines, partName, rubricLines, sentence, signed, unchangedMarkText } from "../wording.js";
import { bar, breakable, type Content, html, type Markup } from "./markup.js";

export function automaticMark(marked: ClassEntry | ClassPart): Content {
  const text = unchangedMarkText(marked);
  return text && html` <small class="automatic">${text}</small>`;
}

function partRows(part: ClassPart): Markup {
  const state = part.score >= part.maxScore ? "full" : part.isBonus ? "" : "short";
  const isOpen = part.unsettled && part.automaticScore === undefined;
  const items = rubricLines(part).map((line) => html`<li class="prose">${line}</li>`);
  return html`<tr class="${state}"><th scope="row">${breakable(partName(part))}</th>
    <td>${bar(part.score, part.maxScore)}</td><td>${isOpen ? "?" : part.score} / ${part.maxScore}${automaticMark(part)}</td></tr>
    ${items.length > 0 && html`<tr><td colspan="3" class="rubric"><ul class="quiet">${items}</ul></td></tr>`}`;
}

function sumRow(label: string, points: Content, className: string = ""): Markup {
  return html`<tr class="${className}"><th scope="row" colspan="2">${label}</th><td>${points}</td></tr>`;
}

/** The parts and each change to the total, which add up to the mark. */
function marksTable(entry: ClassEntry): Content {
  if (entry.parts.length === 0) return undefined;
  const steps = stepsToTotal(entry).map(({ label, points }) => sumRow(label, signed(points)));
  const sum = steps.length > 0 && [
    sumRow("Sum of the parts", sumOfParts(entry.parts), "sum"),
    steps,
    sumRow(entry.waiting ? "So far" : "Total", `${markSoFar(entry)} / ${entry.maxScore}`, "sum"),
  ];
  return html`<table class="card marks" aria-label="Marks by part">${entry.parts.map(partRows)}${sum}</table>`;
}

function decisionList(entry: ClassEntry): Content {
  const items = (entry.decisions ?? []).map((decision) => html`<li>${decisionText(decision, entry)}</li>`);
  return items.length > 0 && html`<div class="notice"><b>From the teacher</b><ul>${items}</ul></div>`;
}

/** Where the teacher has given a mark, their reason is the one to read. */
function whyNotGraded(entry: ClassEntry): Content {
  if (!isNotGraded(entry)) return undefined;
  return html`<div class="notice warning"><b>This work could not be graded automatically</b>
    <p class="prose">${sentence(entry.reason ?? "")}</p><p>This is not a mark of 0. Please ask your teacher what to do next.</p></div>`;
}

/** A student's mark, and how it came about. */
export function marks(entry: ClassEntry): Content {
  const handing = handingLines(entry).join(" ");
  return [
    handing && html`<p class="quiet handing">${handing}</p>`,
    whyNotGraded(entry),
    marksTable(entry),
    decisionList(entry),
  ];
}
