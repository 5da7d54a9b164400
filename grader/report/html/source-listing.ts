import type { ClassEntry } from "../../model/class-results.js";
import { furtherNotes, noteText } from "../../model/problems.js";
import type { Submission } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { leadToPlace, numberedProblems } from "../wording.js";
import type { LineAnchor } from "./feedback.js";
import { type Content, html, type Markup } from "./markup.js";
import { type SourceLine, sourceLines, type Token } from "./source-tokens.js";

function coloured({ text, kind }: Token): Content {
  return kind ? html`<span class="${kind}">${text}</span>` : text;
}

function remarksByAnchor(entry: ClassEntry, anchorOf: LineAnchor): Map<string, { markup: Markup }[]> {
  const problems = numberedProblems(entry).map(({ number, failure }) => ({
    location: failure.location,
    markup: html`<div class="remark"><a href="#problem-${number}">${number}. ${failure.headline}</a>
      ${[leadToPlace(failure) && `${leadToPlace(failure)}this line.`, failure.cause?.idea, failure.explanation, failure.hint].map((text) => text && html`<p class="prose">${text}</p>`)}</div>`,
  }));
  const notes = furtherNotes(entry).map((note) => ({
    location: note.location,
    markup: html`<div class="remark note prose">${noteText(note)}</div>`,
  }));
  const comments = (entry.comments ?? []).map(({ text, on, isOutdated }) => ({
    location: isOutdated ? undefined : on,
    markup: html`<div class="remark by-marker prose"><b>Your marker</b> ${text}</div>`,
  }));
  return groupBy([...comments, ...problems, ...notes], ({ location }) => (location && anchorOf(location)) ?? "");
}

function lineItem({ tokens }: SourceLine, anchor: string, remarks: Markup[] | undefined): Markup {
  const code = html`<code>${tokens.map(coloured)}</code>`;
  return remarks ? html`<li id="${anchor}" class="flagged">${code}${remarks}</li>` : html`<li>${code}</li>`;
}

/** The student's files, the main one first, with each comment, problem and note under the line that it is about. */
export function sourceListing(
  entry: ClassEntry,
  { main, files }: Submission,
): { markup: Markup; anchorOf: LineAnchor } {
  const listings = Object.entries(files)
    .sort(([a], [b]) => Number(b === main) - Number(a === main))
    .map(([name, source]) => ({ name, lines: sourceLines(source) }));
  const anchorOf: LineAnchor = ({ file, line }) => {
    const index = listings.findIndex(({ name }) => name === file);
    // A missing closing bracket is reported on the empty line after the last.
    return index < 0 ? undefined : `file-${index}-line-${Math.min(Math.max(line, 1), listings[index].lines.length)}`;
  };
  const remarks = remarksByAnchor(entry, anchorOf);
  const sections = listings.map(({ name, lines }, file) => {
    const items = lines.map((line, index) => {
      const anchor = `file-${file}-line-${index + 1}`;
      const notes = remarks.get(anchor)?.map(({ markup }) => markup);
      return lineItem(line, anchor, notes);
    });
    return html`<section class="card source"><h3>${name}</h3><ol>${items}</ol></section>`;
  });
  return { markup: html`<h2>Your code</h2>${sections}`, anchorOf };
}
