import { type ClassEntry, type ClassResults, hasOutdatedOverride } from "../../model/class-results.js";
import { needsALook } from "../../model/needs-a-look.js";
import { count } from "../../support/text.js";
import { type LmsGuide, leftOutOfZip } from "../lms-guide.js";
import { type CommonMistake, commonMistakes } from "../statistics.js";
import { columnText, markText } from "../wording.js";
import { failureBody } from "./feedback.js";
import { type Content, html, type Markup } from "./markup.js";

/** A student's name, as a link that opens their feedback. */
export type StudentLink = (entry: ClassEntry) => Markup;

const ITEMS_IN_VIEW = 6;
const NAMES_IN_VIEW = 5;

/** A list of which only the start is in view, so that a large class does not bury what follows. */
function collapsibleList(items: Content[], inView: number, className: string): Content {
  const cut = items.length > inView + 1 ? inView : items.length;
  const list = (some: Content[]): Markup =>
    html`<ul class="${className}">${some.map((item) => html`<li>${item}</li>`)}</ul>`;
  const rest = items.slice(cut);
  return [
    list(items.slice(0, cut)),
    rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${list(rest)}</details>`,
  ];
}

function mistakeItem({ title, students, example, checks }: CommonMistake, link: StudentLink): Markup {
  const checkIds = [...checks].map((id) => html`<code>${id}</code>`);
  return html`<span class="tag aside">${count(students.length, "student")}</span><h3>${title}</h3>
    <div class="who">${collapsibleList(students.map(link), NAMES_IN_VIEW, "names")}
    <details class="more"><summary>Example</summary>
      <p class="quiet">From ${link(students[0])}: ${example.headline}</p>
      ${failureBody(example, "teacher")}
      <p class="quiet">The checks that it fails:</p>
      ${collapsibleList(checkIds, ITEMS_IN_VIEW, "check-ids")}</details></div>`;
}

export function mistakesSection(entries: ClassEntry[], link: StudentLink): Markup {
  const items = commonMistakes(entries).map((mistake) => mistakeItem(mistake, link));
  return html`<section class="card" id="mistakes"><h2>Commonest mistakes</h2>
    <p class="quiet">${items.length > 0 ? "What to teach again, and to whom" : "None in the work that was graded."}</p>
    ${collapsibleList(items, ITEMS_IN_VIEW, "items")}</section>`;
}

/** A mark that will not arrive comes first, then one that may be wrong. Lateness alone comes last. */
function urgency(entry: ClassEntry): number {
  if (entry.score === null || entry.unmatched) return 0;
  if (entry.doubts.length > 0 || hasOutdatedOverride(entry)) return 1;
  return entry.late && needsALook(entry).length === 1 ? 3 : 2;
}

export function needsALookSection(entries: ClassEntry[], link: StudentLink): Markup {
  const items = entries
    .filter((entry) => needsALook(entry).length > 0)
    .sort((a, b) => urgency(a) - urgency(b))
    .map(
      (entry) => html`${entry.score !== null && html`<span class="quiet aside">${markText(entry)}</span>`}
        <h3>${link(entry)}</h3>
        ${needsALook(entry).map((reason) => html`<p class="prose">${reason}</p>`)}`,
    );
  return html`<section class="card" id="needs-a-look"><h2>Needs a look</h2>
    <p class="quiet">${items.length > 0 ? "Before the marks go out" : "Nobody's work needs a look."}</p>
    ${collapsibleList(items, ITEMS_IN_VIEW, "items")}</section>`;
}

export function rosterSection({ roster, submissions, maxScore }: ClassResults, link: StudentLink): Content {
  if (!roster) return undefined;
  const byId = new Map(submissions.map((entry) => [entry.id, entry]));
  const changes = roster.changedMarks.map(({ id, from, to }) => {
    const entry = byId.get(id);
    return html`${entry ? link(entry) : id}: ${from} to ${to}`;
  });
  const absent = roster.withoutWork.map((name) => html`<bdi>${name}</bdi>`);
  const group = (title: string, items: Content[]): Content =>
    items.length > 0 && html`<h3>${title}</h3><div class="who">${collapsibleList(items, NAMES_IN_VIEW, "names")}</div>`;
  return html`<section class="card" id="roster"><h2>Gradebook upload</h2>
    <p class="quiet">upload.csv has ${count(roster.filled, "mark")}. ${columnText(roster, maxScore)}</p>
    ${group("Marks that uploading would replace", changes)}${group("On the roster, with nothing handed in", absent)}</section>`;
}

export function sendByHandSection(results: ClassResults, link: StudentLink, lms?: LmsGuide): Content {
  const items = leftOutOfZip(results, lms).map(({ entry, obstacle }) => html`${link(entry)}: ${obstacle}`);
  if (items.length === 0) return undefined;
  return html`<section class="card" id="by-hand"><h2>Feedback to send by hand</h2>
      <p class="quiet">The return zip leaves these out. Their pages are in feedback/.</p>
      ${collapsibleList(items, ITEMS_IN_VIEW, "items")}</section>`;
}
