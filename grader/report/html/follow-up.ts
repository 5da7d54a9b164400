import { type ClassEntry, type ClassResults, hasOutdatedOverride } from "../../model/class-results.js";
import { type AdvisedFlag, needsALook, openFlagsOn } from "../../model/needs-a-look.js";
import { isNotGraded } from "../../model/result.js";
import { count } from "../../support/text.js";
import { type LmsGuide, leftOutOfZip } from "../lms-guide.js";
import { pendingGroups } from "../statistics.js";
import { columnText, markText } from "../wording.js";
import { collapsibleList, ITEMS_IN_VIEW, nameList, type StudentLink } from "./lists.js";
import { type Content, html, type Markup } from "./markup.js";

/** Advice that several reasons in a row share is given once, after the last of them. */
export function flagParagraphs(flags: AdvisedFlag[]): Content {
  return flags.map(({ reason, advice }, at) => [
    html`<p class="prose">${reason}</p>`,
    advice !== flags[at + 1]?.advice && html`<p class="quiet advice"><b>What to do:</b> ${advice}</p>`,
  ]);
}

export function pendingSection(entries: ClassEntry[], link: StudentLink): Content {
  const items = pendingGroups(entries).map(
    ({ reason, students }) => html`<span class="tag aside">${count(students.length, "student")}</span>
      <p class="prose">${reason}</p>${nameList(students.map((entry) => link(entry)))}`,
  );
  if (items.length === 0) return undefined;
  return html`<section class="card" id="pending"><h2>Pending</h2>
    <p class="quiet">These marks are not final, so the figures, upload.csv and feedback.zip leave them out.
      To mark by hand, or to settle a disagreement, run <code>gradekit review DIR</code>. DIR is the folder of this report.</p>
    ${collapsibleList(items, ITEMS_IN_VIEW, "items")}</section>`;
}

/** A mark that will not arrive comes first, then one that may be wrong. Lateness alone comes last. */
function urgency(entry: ClassEntry): number {
  if (isNotGraded(entry) || entry.unmatched) return 0;
  if (entry.flags.length > 0 || hasOutdatedOverride(entry)) return 1;
  return entry.late && needsALook(entry).length === 1 ? 3 : 2;
}

export function needsALookSection(entries: ClassEntry[], link: StudentLink): Markup {
  const items = entries
    .filter((entry) => needsALook(entry).length > 0)
    .sort((a, b) => urgency(a) - urgency(b))
    .map(
      (entry) => html`${!isNotGraded(entry) && html`<span class="quiet aside">${markText(entry)}</span>`}
        <h3>${link(entry)}</h3>
        ${flagParagraphs(openFlagsOn(entry))}`,
    );
  const lead = html`Before the marks go out. With <code>gradekit review</code> you can clear each, and <a href="#change">change a mark</a>.`;
  return html`<section class="card" id="needs-a-look"><h2>Needs a look</h2>
    <p class="quiet">${items.length > 0 ? lead : "Nobody's work needs a look."}</p>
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
    items.length > 0 && html`<h3>${title}</h3>${nameList(items)}`;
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
