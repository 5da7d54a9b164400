import type { ClassEntry, ClassResults } from "../../model/class-results.js";
import { openFlagsOn } from "../../model/needs-a-look.js";
import { markText, nameOf, pendingChangeText } from "../wording.js";
import { changeForStudent } from "./changing-a-mark.js";
import { feedback, provenance } from "./feedback.js";
import { flagParagraphs } from "./follow-up.js";
import { automaticMark } from "./marks.js";
import { type Content, html, type Markup } from "./markup.js";

function forTeacher(title: string, content: Content): Markup {
  return html`<div class="notice warning"><b>${title} (only you see this)</b>${content}</div>`;
}

/** What opens when a student is chosen. It is in the report itself, which may travel without `feedback/`. */
export function studentPanel(entry: ClassEntry, address: string, { hidesInputs }: ClassResults): Markup {
  const flags = openFlagsOn(entry);
  const pending = entry.waiting
    ?.concat(entry.pendingChanges?.map(pendingChangeText) ?? [])
    .map((reason) => html`<p class="prose">${reason}</p>`);
  return html`<header class="heading">
      <div><h1 id="student-name"><bdi>${nameOf(entry)}</bdi></h1>
      <p class="quiet">${nameOf(entry) !== entry.id && `${entry.id} · `}<a href="${address}">Full page, with their code</a></p></div>
      <p class="total">${markText(entry)}${automaticMark(entry)}</p></header>
    ${hidesInputs && html`<p class="quiet">Their page leaves out the inputs of hidden checks, which you see here.</p>`}
    ${changeForStudent(entry)}${pending && forTeacher("Pending", pending)}${flags.length > 0 && forTeacher("Needs a look", flagParagraphs(flags))}
    ${feedback(entry, "teacher")}${provenance(entry)}`;
}
