import { readFileSync } from "node:fs";
import type { ClassEntry, ClassResults } from "../../model/class-results.js";
import { isNotGraded, needsALook } from "../../model/needs-a-look.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { builtFile } from "../../support/kit.js";
import { count } from "../../support/text.js";
import type { LmsGuide } from "../lms-guide.js";
import { averages, type Band, distribution, marksOf, type PassRate, passRates, percent } from "../statistics.js";
import { nameOf } from "../wording.js";
import { changeSection } from "./changing-a-mark.js";
import { needsALookSection, rosterSection, sendByHandSection, waitingSection } from "./follow-up.js";
import { inOrderOfName, type StudentLink } from "./lists.js";
import { bar, breakable, type Content, html, type Markup } from "./markup.js";
import { mistakesSection } from "./mistakes.js";
import { asset, renderPage } from "./page.js";
import type { KnownPerson } from "./search-words.js";
import { studentPanel } from "./student-panel.js";
import { studentTable } from "./student-table.js";
import { BASE_STYLES } from "./styles/base.js";
import { FEEDBACK_STYLES } from "./styles/feedback.js";
import { REPORT_STYLES } from "./styles/report.js";

function figures({ submissions, maxScore }: ClassResults, marks: number[]): Markup {
  const { median, mean } = averages(marks);
  const outOf = (value: number | undefined, whole: number): Content =>
    value === undefined ? "none" : html`${value} <small>of ${whole}</small>`;
  const waiting = submissions.filter((entry) => entry.waiting).length;
  const shown = {
    Graded: outOf(submissions.filter((entry) => !isNotGraded(entry)).length, submissions.length),
    ...(waiting > 0 && { Waiting: waiting }),
    Median: outOf(median, maxScore),
    Mean: outOf(mean, maxScore),
    "Full marks": marks.filter((mark) => mark >= maxScore).length,
    "Need a look": submissions.filter((entry) => needsALook(entry).length > 0).length,
  };
  const items = Object.entries(shown).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<dl class="card figures">${items}</dl>`;
}

/** The share of a column's height that the tallest bar takes. The rest is for its number. */
const TALLEST = 85;

function column({ from, students }: Band, most: number, hasOver: boolean): Markup {
  const height = students === 0 ? 0 : Math.max(Math.round((TALLEST * students) / most), 1);
  const label = `${from === 100 ? `Full marks${hasOver ? " or more" : ""}` : `${from}% to under ${from + 10}%`}: ${count(students, "student")}`;
  return html`<li class="${from === 100 ? "full" : ""}"><svg role="img"><title>${label}</title>
    <rect y="${100 - height}%" width="100%" height="${height}%" rx="3"/>
    ${students > 0 && html`<text x="50%" y="${100 - height}%" dy="-6">${students}</text>`}</svg>
    <span aria-hidden="true">${from === 100 && !hasOver ? "100" : `${from}+`}</span></li>`;
}

function passRow({ part, passed, passedAutomatically, graded }: PassRate): Markup {
  if (graded === 0)
    return html`<tr><th scope="row">${breakable(part)}</th><td></td><td><small>not marked yet</small></td></tr>`;
  const automatic =
    passedAutomatically !== passed &&
    html` <small class="automatic">automatic: ${percent(passedAutomatically, graded)}%</small>`;
  return html`<tr><th scope="row">${breakable(part)}</th><td>${bar(passed, graded)}</td>
    <td>${percent(passed, graded)}% <small>${passed} of ${graded}</small>${automatic}</td></tr>`;
}

/** The class in brief: its figures, the distribution of its marks and the pass rate of each part. */
function overview(results: ClassResults): Content {
  const marks = marksOf(results.submissions);
  const bands = distribution(marks, results.maxScore);
  const most = Math.max(...bands.map(({ students }) => students));
  const hasOver = marks.some((mark) => mark > results.maxScore);
  const histogram = html`<p class="quiet">Students by percentage of full marks</p>
    <ol class="histogram">${bands.map((band) => column(band, most, hasOver))}</ol>`;
  const charts = html`<div class="pair">
    <section class="card chart" id="distribution"><h2>Distribution of marks</h2>
      ${marks.length > 0 ? histogram : html`<p class="quiet">No mark is final yet.</p>`}</section>
    <section class="card" id="pass-rates"><h2>Pass rate by part</h2>
      <p class="quiet">Students with full marks in the part</p>
      <table class="marks">${passRates(results).map(passRow)}</table></section></div>`;
  return [figures(results, marks), !results.submissions.every(isNotGraded) && charts];
}

const DIALOG = html`<dialog id="dialog" aria-labelledby="student-name">
  <div class="steps"><button type="button" id="previous">Previous</button><button type="button" id="next">Next</button>
    <span class="quiet" id="position" role="status"></span><button type="button" id="close" autofocus>Close</button></div>
  <div class="feedback" id="panel" tabindex="0"></div></dialog>`;

/** A relative path as a link. Whatever its names hold, it cannot be read as a scheme, a query or a fragment. */
function addressOf(path: string): string {
  return path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
}

function studentLinks(entries: ClassEntry[], addresses: string[]): StudentLink {
  const bearers = groupBy(entries, nameOf);
  const indexes = new Map(entries.map((entry, index) => [entry, index]));
  return (entry) => {
    const index = indexes.get(entry) ?? 0;
    const namesake = bearers.get(nameOf(entry))?.length !== 1 && html`<span class="namesake"> (${entry.id})</span>`;
    return html`<a href="${addresses[index]}" data-student="${index}"><bdi>${nameOf(entry)}</bdi>${namesake}</a>`;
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
      <div class="stack">${waitingSection(entries, link)}${needsALookSection(entries, link)}${rosterSection(results, link)}${sendByHandSection(results, link, lms)}</div></div>
    ${studentTable(results, link, people)}${changeSection(results)}
    <p class="quiet">For the teacher only: this page holds every student's marks and feedback.</p>
  </main>${DIALOG}${panels}`;
  const styles = asset(BASE_STYLES + FEEDBACK_STYLES + REPORT_STYLES);
  const script = asset(readFileSync(builtFile("report/html/report-script.js"), "utf8"));
  return renderPage(`${results.title}: class report`, body, styles, script);
}
