import type { ClassEntry, ClassPart } from "../../model/class-results.js";
import { decisionText, signed } from "./entry-text.js";
import { bar, breakable, type Content, html, type Markup } from "./markup.js";

/** The grader's own mark, to stand beside one that the teacher changed. */
export function automaticMark({
  score,
  automaticScore,
}: {
  score: number | null;
  automaticScore?: number | null;
}): Content {
  if (automaticScore === undefined || automaticScore === score) return undefined;
  return html` <small class="automatic">automatic: ${automaticScore ?? "not graded"}</small>`;
}

function partRow(part: ClassPart): Markup {
  const full = part.score >= part.maxScore;
  return html`<tr class="${full ? "full" : "short"}"><th scope="row">${breakable(part.id)}</th>
    <td>${bar(part.score, part.maxScore)}</td><td>${part.score} / ${part.maxScore}${automaticMark(part)}</td></tr>`;
}

/** The parts and any adjustment, which add up to the mark. */
export function marksTable(entry: ClassEntry): Content {
  if (entry.parts.length === 0) return undefined;
  const adjustment =
    !!entry.adjustment &&
    html`<tr><th scope="row" colspan="2">Teacher's change to the total</th><td>${signed(entry.adjustment)}</td></tr>`;
  return html`<table class="card marks" aria-label="Marks by part">${entry.parts.map(partRow)}${adjustment}</table>`;
}

export function decisionList(entry: ClassEntry): Content {
  const items = (entry.decisions ?? []).map((decision) => html`<li>${decisionText(decision, entry)}</li>`);
  return items.length > 0 && html`<div class="notice"><b>From the teacher</b><ul>${items}</ul></div>`;
}
