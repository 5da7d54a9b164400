import type { ClassEntry, ClassResults } from "../../model/class-results.js";
import { needsALook } from "../../model/needs-a-look.js";
import { count } from "../../support/text.js";
import { finalMark, isTeachersOwn, markSoFar } from "../mark-steps.js";
import { latenessText, nameOf, partName, signed } from "../wording.js";
import { inOrderOfName, type StudentLink } from "./lists.js";
import { automaticMark } from "./marks.js";
import { breakable, type Content, html, type Markup } from "./markup.js";
import { type KnownPerson, searchWordsAmong } from "./search-words.js";

/** With more parts than this the table scrolls sideways, and so its header cannot stay in view. */
const PARTS_THAT_FIT = 8;

const FILTERS: { id: string; label: string; holds: (entry: ClassEntry) => boolean }[] = [
  { id: "look", label: "Needs a look", holds: (entry) => needsALook(entry).length > 0 },
  { id: "pending", label: "Pending", holds: ({ waiting }) => !!waiting },
  { id: "short", label: "Below full marks", holds: (entry) => (finalMark(entry) ?? Infinity) < entry.maxScore },
  { id: "full", label: "Full marks", holds: (entry) => (finalMark(entry) ?? -1) >= entry.maxScore },
  { id: "late", label: "Late", holds: ({ late }) => late },
  { id: "changed", label: "Override or waiver", holds: ({ decisions }) => !!decisions?.some(isTeachersOwn) },
];

function tags(entry: ClassEntry): Content {
  const kinds = new Set(entry.decisions?.map(({ kind }) => kind).filter((kind) => kind !== "late"));
  return [
    needsALook(entry).length > 0 && html`<span class="tag warning">needs a look</span> `,
    entry.late && html`<span class="tag">${entry.daysLate ? latenessText(entry.daysLate) : "late"}</span> `,
    [...kinds].map((kind) => html`<span class="tag">${kind}</span> `),
  ];
}

function markCell(entry: ClassEntry): Markup {
  const { score, adjustment, waiting, parts } = entry;
  const soFar = markSoFar(entry);
  if (soFar === null) return html`<td><small>not graded</small></td>`;
  if (waiting) return html`<td><small>pending</small> <small class="automatic">so far: ${soFar}</small></td>`;
  const adjusted =
    !!adjustment && parts.length > 0 && html` <small class="automatic">adjusted ${signed(adjustment)}</small>`;
  return html`<td data-value="${score}">${score}${automaticMark(entry)}${adjusted}</td>`;
}

function partCell(entry: ClassEntry, id: string): Markup {
  const part = entry.parts.find((candidate) => candidate.id === id);
  if (!part) return html`<td class="part"></td>`;
  const score = part.score < part.maxScore && !part.isBonus ? html`<b>${part.score}</b>` : part.score;
  return html`<td class="part" data-value="${part.score}">${score}${automaticMark(part)}</td>`;
}

function row(entry: ClassEntry, { parts }: ClassResults, link: StudentLink, words: string): Markup {
  const { id } = entry;
  const filters = FILTERS.filter(({ holds }) => holds(entry)).map((filter) => filter.id);
  return html`<tr data-filters="${filters.join(" ")}" data-words="${words}">
    <th scope="row">${link(entry)} ${nameOf(entry) !== id && html`<small>${id}</small> `}${tags(entry)}</th>
    ${markCell(entry)}${parts.map((part) => partCell(entry, part.id))}</tr>`;
}

function absentRow(person: string, { parts }: ClassResults, words: string): Markup {
  return html`<tr data-filters="absent" data-words="${words}">
    <th scope="row"><bdi>${person}</bdi> <span class="tag">nothing handed in</span></th>
    <td><small>no mark</small></td>${parts.map(() => html`<td class="part"></td>`)}</tr>`;
}

function header(label: Content, points: number, className: string): Markup {
  return html`<th scope="col" class="${className}"><button type="button">${label} <small>of ${points}</small></button></th>`;
}

/** The rows are in order of name, which the page's script relies on to sort by that column. */
export function studentTable(results: ClassResults, link: StudentLink, people: readonly KnownPerson[]): Markup {
  const { submissions: entries, roster, parts, maxScore } = results;
  const absent = roster && !roster.mismatch ? roster.withoutWork : [];
  const wordsOf = searchWordsAmong(people);
  const rows = inOrderOfName([...entries, ...absent]).map((one) =>
    typeof one === "string" ? absentRow(one, results, wordsOf(one)) : row(one, results, link, wordsOf(one)),
  );
  const filters = [
    ...FILTERS.filter(({ holds }) => entries.some(holds)),
    ...(absent.length > 0 ? [{ id: "absent", label: "Nothing handed in" }] : []),
  ].map(({ id, label }) => html`<option value="${id}">${label}</option>`);
  const orders = ["name", "mark", ...parts.map(({ id }) => id)].map((label) => html`<option>Sort by ${label}</option>`);
  return html`<section class="card" id="students">
    <div class="toolbar"><div><h2>Students</h2><p class="quiet" id="shown" role="status">${count(rows.length, "student")}</p></div>
      <input type="search" id="search" aria-label="Search by name, id or login" placeholder="Name, id or login" autocomplete="off" hidden>
      <select id="filter" aria-label="Show" autocomplete="off" hidden><option value="">Everybody</option>${filters}</select>
      <select id="order" aria-label="Sort" autocomplete="off" hidden>${orders}</select></div>
    <div class="${parts.length > PARTS_THAT_FIT ? "scrolls" : ""}"><table id="table" aria-label="Students">
      <thead><tr><th scope="col" aria-sort="ascending"><button type="button">Student</button></th>
        ${header("Mark", maxScore, "")}${parts.map((part) => header(breakable(partName(part)), part.points, "part"))}</tr></thead>
      <tbody>${rows}</tbody></table></div></section>`;
}
