import type { ClassCheck, ClassEntry, ClassResults } from "../../model/class-results.js";
import type { Submission } from "../../model/submission.js";
import { markText, NOT_FINAL, nameOf } from "../wording.js";
import { feedback, provenance } from "./feedback.js";
import { automaticMark } from "./marks.js";
import { type Content, html, type Markup } from "./markup.js";
import { asset, renderPage } from "./page.js";
import { sourceListing } from "./source-listing.js";
import { BASE_STYLES } from "./styles/base.js";
import { FEEDBACK_STYLES, SOURCE_STYLES } from "./styles/feedback.js";

const STYLES = asset(BASE_STYLES + FEEDBACK_STYLES + SOURCE_STYLES);

function checkRow({ title, points, passed, waived }: ClassCheck): Markup {
  const outcome = passed ? "passed" : waived ? "waived" : "failed";
  return html`<tr><td class="${outcome}">${outcome}</td><td>${title}</td><td>${passed || waived ? points : 0} / ${points}</td></tr>`;
}

function everyCheck({ parts, decisions = [] }: ClassEntry): Content {
  const checked = parts.filter(({ checks }) => checks.length > 0);
  if (checked.length === 0) return undefined;
  const groups = checked.map(
    ({ id, checks }) =>
      html`<tbody><tr><th scope="rowgroup" colspan="3">${id}</th></tr>${checks.map(checkRow)}</tbody>`,
  );
  const isChanged = decisions.some(({ kind }) => kind === "override");
  return html`<details class="card checks"><summary>Every check, and its points${isChanged && " before the teacher's changes"}</summary><table>${groups}</table></details>`;
}

/** The page that goes back to one student. It draws on `results` for the title alone: the rest is about others. */
export function renderFeedbackPage(entry: ClassEntry, results: ClassResults, submission?: Submission): string {
  const listing = submission && sourceListing(entry, submission);
  const body = html`<main class="feedback">
    <header class="heading">
      <div><p class="quiet">Feedback for <bdi>${nameOf(entry)}</bdi></p><h1>${results.title}</h1></div>
      <p class="total">${markText(entry)}${automaticMark(entry)}</p>
    </header>
    ${entry.waiting && html`<p class="notice warning">${[NOT_FINAL, ...entry.parts.flatMap(({ unsettled }) => unsettled ?? [])].join(" ")}</p>`}
    ${feedback(entry, listing ?? { anchorOf: () => undefined })}${listing?.markup}${everyCheck(entry)}${provenance(entry)}
  </main>`;
  return renderPage(`${results.title}: feedback for ${nameOf(entry)}`, body, STYLES);
}
