import type { ClassResults } from "../../model/class-results.js";
import { needsALook } from "../../model/needs-a-look.js";
import { isNotGraded } from "../../model/result.js";
import { count } from "../../support/text.js";
import { averages, type Band, distribution, marksOf, type PassRate, passRates, percent } from "../statistics.js";
import { bar, breakable, type Content, html, type Markup } from "./markup.js";

function figures({ submissions, maxScore }: ClassResults, marks: number[]): Markup {
  const { median, mean } = averages(marks);
  const outOf = (value: number | undefined, whole: number): Content =>
    value === undefined ? "none" : html`${value} <small>of ${whole}</small>`;
  const pending = submissions.filter((entry) => entry.waiting).length;
  const shown = {
    Graded: outOf(submissions.filter((entry) => !isNotGraded(entry)).length, submissions.length),
    ...(pending > 0 && { Pending: pending }),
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
export function overview(results: ClassResults): Content {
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
