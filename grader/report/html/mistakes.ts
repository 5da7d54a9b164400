import type { ClassEntry } from "../../model/class-results.js";
import type { Failure } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { clip, count } from "../../support/text.js";
import { type Case, type CommonMistake, commonMistakes, isEmptyWork } from "../statistics.js";
import { numberedProblems, placeText } from "../wording.js";
import { failureBody } from "./feedback.js";
import { collapsibleList, ITEMS_IN_VIEW, nameList, type StudentLink } from "./lists.js";
import { type Content, html, type Markup } from "./markup.js";

const LINES_AROUND = 3;
const MOST_LINES = 20;
const LONGEST_LINE = 200;

/** The lines round a failure's own or, where only the start of a function is known, that function. */
function codeAround({ location, excerpt }: Failure, submission?: Submission): Content {
  if (!location || !submission || !Object.hasOwn(submission.files, location.file)) return undefined;
  const lines = submission.files[location.file].trimEnd().split("\n");
  const at = Math.min(Math.max(location.line, 1), lines.length) - 1;
  const depth = (line: string): number => line.search(/\S/);
  const closing = lines.findIndex(
    (line, index) => index > at && /^\s*[})\]]/.test(line) && depth(line) <= depth(lines[at]),
  );
  const [from, to] = excerpt
    ? [Math.max(at - LINES_AROUND, 0), at + LINES_AROUND + 1]
    : [at, Math.min(closing < 0 ? lines.length : closing + 1, at + MOST_LINES)];
  const items = lines.slice(from, to).map((line, index) => {
    const isFaulty = excerpt && from + index === at;
    return html`<li value="${from + index + 1}" class="${isFaulty && "faulty"}"><code>${clip(line, LONGEST_LINE)}</code></li>`;
  });
  return html`<ol class="around">${items}</ol>${!excerpt && closing >= to && html`<p class="quiet">The rest is on their own page.</p>`}`;
}

function mistakeItem(mistake: CommonMistake, link: StudentLink, submission?: Submission): Markup {
  const { title, cases } = mistake;
  const { failure: example, checks } = mistake.example.problem;
  const linkTo = ({ entry, problem }: Case): Markup =>
    link(
      entry,
      numberedProblems(entry).find((one) => one.checks.some((check) => problem.checks.includes(check)))?.number,
    );
  const checkIds = checks.map(({ id }) => html`<code>${id}</code>`);
  const code = codeAround(example, submission);
  const details = html`<details class="more example"><summary>Example</summary>
    <p class="quiet">From ${linkTo(mistake.example)}${example.location && `, ${placeText(example.location)}`}: ${example.headline}</p>
    ${code}${failureBody(code ? { ...example, excerpt: undefined } : example, "teacher")}
    <p class="quiet">The checks that it fails in this work:</p>
    ${collapsibleList(checkIds, ITEMS_IN_VIEW, "check-ids")}</details>`;
  return html`<span class="tag aside">${count(cases.length, "student")}</span><h3>${title}</h3>
    ${nameList(cases.map(linkTo), details)}`;
}

/** `sources` has each student's code by their id. */
export function mistakesSection(entries: ClassEntry[], link: StudentLink, sources?: Map<string, Submission>): Markup {
  const empty = new Set(entries.filter(isEmptyWork));
  const items = commonMistakes(entries.filter((entry) => !empty.has(entry))).map((mistake) =>
    mistakeItem(mistake, link, sources?.get(mistake.example.entry.id)),
  );
  const leftOut = html`<div class="apart"><p class="quiet">Not counted above: ${count(empty.size, "student")} with nothing written</p>
    ${nameList([...empty].map((entry) => link(entry)))}</div>`;
  return html`<section class="card" id="mistakes"><h2>Commonest mistakes</h2>
    <p class="quiet">${items.length > 0 ? "What to teach again, and to whom" : "None in the work that was graded."}</p>
    ${collapsibleList(items, ITEMS_IN_VIEW, "items")}${empty.size > 0 && leftOut}</section>`;
}
