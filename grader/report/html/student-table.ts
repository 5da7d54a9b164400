import type { ClassEntry, ClassResults } from "../../model/class-results.js";
import { needsALook } from "../../model/needs-a-look.js";
import { count } from "../../support/text.js";
import { markText, nameOf, signed } from "../wording.js";
import { automaticMark, feedback, provenance } from "./feedback.js";
import type { StudentLink } from "./follow-up.js";
import { breakable, type Content, html, type Markup } from "./markup.js";

/** With more parts than this the table scrolls sideways, and so its header cannot stay in view. */
const PARTS_THAT_FIT = 8;

const FILTERS: { id: string; label: string; holds: (entry: ClassEntry) => boolean }[] = [
  { id: "look", label: "Needs a look", holds: (entry) => needsALook(entry).length > 0 },
  { id: "short", label: "Below full marks", holds: ({ score, maxScore }) => score !== null && score < maxScore },
  { id: "full", label: "Full marks", holds: ({ score, maxScore }) => score !== null && score >= maxScore },
  { id: "late", label: "Late", holds: ({ late }) => late },
  { id: "changed", label: "Override or waiver", holds: ({ decisions }) => !!decisions?.length },
];

function tags(entry: ClassEntry): Content {
  const kinds = new Set(entry.decisions?.map(({ kind }) => kind));
  return [
    needsALook(entry).length > 0 && html`<span class="tag warning">needs a look</span> `,
    entry.late && html`<span class="tag">late</span> `,
    [...kinds].map((kind) => html`<span class="tag">${kind}</span> `),
  ];
}

function partCell(entry: ClassEntry, id: string): Markup {
  const part = entry.parts.find((candidate) => candidate.id === id);
  if (!part) return html`<td class="part"></td>`;
  const score = part.score < part.maxScore ? html`<b>${part.score}</b>` : part.score;
  return html`<td class="part" data-value="${part.score}">${score}${automaticMark(part)}</td>`;
}

function row(entry: ClassEntry, { parts }: ClassResults, link: StudentLink): Markup {
  const { id, score, adjustment, lms } = entry;
  const filters = FILTERS.filter(({ holds }) => holds(entry)).map((filter) => filter.id);
  const words = [entry.name, id, lms?.userName, lms?.group].filter(Boolean);
  const adjusted =
    !!adjustment && entry.parts.length > 0 && html` <small class="automatic">adjusted ${signed(adjustment)}</small>`;
  return html`<tr data-filters="${filters.join(" ")}" data-words="${words.join(" ")}">
    <th scope="row">${link(entry)} ${nameOf(entry) !== id && html`<small>${id}</small> `}${tags(entry)}</th>
    <td data-value="${score}">${score ?? html`<small>not graded</small>`}${automaticMark(entry)}${adjusted}</td>
    ${parts.map((part) => partCell(entry, part.id))}</tr>`;
}

function header(label: Content, points: number, className: string): Markup {
  return html`<th scope="col" class="${className}"><button type="button">${label} <small>of ${points}</small></button></th>`;
}

/** `entries` come in order of name, which the page's script relies on to sort by that column. */
export function studentTable(entries: ClassEntry[], results: ClassResults, link: StudentLink): Markup {
  const options = FILTERS.filter(({ holds }) => entries.some(holds)).map(
    ({ id, label }) => html`<option value="${id}">${label}</option>`,
  );
  return html`<section class="card" id="students">
    <div class="toolbar"><div><h2>Students</h2><p class="quiet" id="shown" role="status">${count(entries.length, "student")}</p></div>
      <input type="search" id="search" aria-label="Search by name or id" placeholder="Search by name or id" autocomplete="off" hidden>
      <select id="filter" aria-label="Show" autocomplete="off" hidden><option value="">Everybody</option>${options}</select></div>
    <div class="${results.parts.length > PARTS_THAT_FIT ? "scrolls" : ""}"><table id="table" aria-label="Students">
      <thead><tr><th scope="col" aria-sort="ascending"><button type="button">Student</button></th>
        ${header("Mark", results.maxScore, "")}${results.parts.map(({ id, points }) => header(breakable(id), points, "part"))}</tr></thead>
      <tbody>${entries.map((entry) => row(entry, results, link))}</tbody></table></div></section>`;
}

/** What opens when a student is chosen. It is in the report itself, which may travel without `feedback/`. */
export function studentPanel(entry: ClassEntry, address: string): Markup {
  const reasons = needsALook(entry).map((reason) => html`<li class="prose">${reason}</li>`);
  return html`<header class="heading">
      <div><h1 id="student-name"><bdi>${nameOf(entry)}</bdi></h1>
      <p class="quiet">${nameOf(entry) !== entry.id && `${entry.id} · `}<a href="${address}">Full page, with their code</a></p></div>
      <p class="total">${markText(entry)}${automaticMark(entry)}</p></header>
    ${reasons.length > 0 && html`<div class="notice warning"><b>Needs a look (only you see this)</b><ul>${reasons}</ul></div>`}
    ${feedback(entry, "teacher")}${provenance(entry)}`;
}
