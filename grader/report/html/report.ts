import { readFileSync } from "node:fs";
import type { ClassEntry, ClassResults } from "../../model/class-results.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { builtFile } from "../../support/kit.js";
import type { LmsGuide } from "../lms-guide.js";
import { nameOf } from "../wording.js";
import { changeSection } from "./changing-a-mark.js";
import { needsALookSection, pendingSection, rosterSection, sendByHandSection } from "./follow-up.js";
import { inOrderOfName, type StudentLink } from "./lists.js";
import { addressOf, type Content, html } from "./markup.js";
import { mistakesSection } from "./mistakes.js";
import { overview } from "./overview.js";
import { asset, renderPage } from "./page.js";
import type { KnownPerson } from "./search-words.js";
import { studentPanel } from "./student-panel.js";
import { studentTable } from "./student-table.js";
import { BASE_STYLES } from "./styles/base.js";
import { FEEDBACK_STYLES } from "./styles/feedback.js";
import { REPORT_STYLES } from "./styles/report.js";

const DIALOG = html`<dialog id="dialog" aria-labelledby="student-name">
  <div class="steps"><button type="button" id="previous">Previous</button><button type="button" id="next">Next</button>
    <span class="quiet" id="position" role="status"></span><button type="button" id="close" autofocus>Close</button></div>
  <div class="feedback" id="panel" tabindex="0"></div></dialog>`;

function studentLinks(entries: ClassEntry[], addresses: string[]): StudentLink {
  const bearers = groupBy(entries, nameOf);
  const indexes = new Map(entries.map((entry, index) => [entry, index]));
  return (entry, problem) => {
    const index = indexes.get(entry) ?? 0;
    const namesake = bearers.get(nameOf(entry))?.length !== 1 && html`<span class="namesake"> (${entry.id})</span>`;
    return html`<a href="${addresses[index]}${problem !== undefined && `#problem-${problem}`}" data-student="${index}"><bdi>${nameOf(entry)}</bdi>${namesake}</a>`;
  };
}

function warningList({ shard, warnings }: ClassResults): Content {
  const partial = shard ? [`This is shard ${shard.index} of ${shard.count}, not the whole class.`] : [];
  const items = [...partial, ...warnings].map((warning) => html`<li class="prose">${warning}</li>`);
  return items.length > 0 && html`<div class="notice warning"><b>About this class</b><ul>${items}</ul></div>`;
}

/** What the report draws on, besides the results. */
export interface ReportExtras {
  /** Each student's code by their id, for the examples of mistakes. */
  sources?: Map<string, Submission>;
  /** The roster's people, so that a search finds their logins. */
  people?: readonly KnownPerson[];
}

/** The teacher's page. `pageOf` gives the path of a student's own page, relative to this one, with forward slashes. */
export function renderReport(
  results: ClassResults,
  pageOf: (id: string) => string,
  lms?: LmsGuide,
  { sources, people = [] }: ReportExtras = {},
): string {
  const entries = inOrderOfName(results.submissions);
  const addresses = entries.map(({ id }) => addressOf(pageOf(id)));
  const link = studentLinks(entries, addresses);
  const panels = entries.map(
    (entry, index) =>
      html`<template id="student-${index}">${studentPanel(entry, addresses[index], results)}</template>`,
  );
  const body = html`<main class="report">
    <header class="heading"><div><p class="quiet">Class report</p><h1>${results.title}</h1></div>
      <nav aria-label="Sections"><a href="#mistakes">Mistakes</a> <a href="#needs-a-look">Needs a look</a>
        <a href="#students">Students</a> <a href="#change">Change a mark</a></nav></header>
    ${warningList(results)}${overview(results)}
    <div class="pair">${mistakesSection(entries, link, sources)}
      <div class="stack">${pendingSection(entries, link)}${needsALookSection(entries, link)}${rosterSection(results, link)}${sendByHandSection(results, link, lms)}</div></div>
    ${studentTable(results, link, people)}${changeSection(results)}
    <p class="quiet">For the teacher only: this page holds every student's marks and feedback.</p>
  </main>${DIALOG}${panels}`;
  const styles = asset(BASE_STYLES + FEEDBACK_STYLES + REPORT_STYLES);
  const script = asset(readFileSync(builtFile("report/html/report-script.js"), "utf8"));
  return renderPage(`${results.title}: class report`, body, styles, script);
}
