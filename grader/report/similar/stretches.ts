import type { Author, SideBySide, Stretch } from "../../model/similarity.js";
import { count } from "../../support/text.js";
import { type Content, html, type Markup } from "../html/markup.js";
import { type SourceLine, sourceLines } from "../html/source-tokens.js";

/** With the number of pairs, these bound the size of the page. Lengths are of markup. */
const MOST_STRETCHES = 12;
const LONGEST_SIDE = 30_000;
const LONGEST_PAIR = 100_000;
const MOST_TOKENS_IN_A_LINE = 200;
const LONGEST_TOKEN = 500;
const LONG_PASSAGE = 200;

function lineOf({ tokens }: SourceLine, number: number, isMatching: boolean): Markup {
  const isCut = tokens.length > MOST_TOKENS_IN_A_LINE || tokens.some(({ text }) => text.length > LONGEST_TOKEN);
  const end = isCut
    ? tokens.findIndex(({ text }, at) => at === MOST_TOKENS_IN_A_LINE - 1 || text.length > LONGEST_TOKEN) + 1
    : undefined;
  const code = tokens.slice(0, end).map(({ text, kind }): Content => {
    const shown = text.slice(0, LONGEST_TOKEN);
    return kind ? html`<span class="${kind}">${shown}</span>` : shown;
  });
  const content = html`<code>${code}${isCut && html`<small> (the line is cut here)</small>`}</code>`;
  return html`<li value="${number}">${isMatching ? html`<mark>${content}</mark>` : content}</li>`;
}

function side({ file, firstLine, lastLine, matching }: Stretch, author: Author, lines: SourceLine[]): Markup {
  const marked = new Set(matching);
  const last = Math.min(lastLine, lines.length);
  // A passage that may not fit is shown from where it begins to match.
  const first = last - firstLine > LONG_PASSAGE ? matching.reduce((a, b) => Math.min(a, b), last) : firstLine;
  const items: Markup[] = [];
  for (let number = first, length = 0; number <= last; number++) {
    const item = lineOf(lines[number - 1], number, marked.has(number));
    length += item.source.length;
    if (length > LONGEST_SIDE) break;
    items.push(item);
  }
  const left = last - firstLine + 1 - items.length;
  return html`<div><h3><bdi>${author.id}</bdi> <small>${file}</small></h3><ol>${items}</ol>
    ${left > 0 && html`<p class="quiet">${count(left, "more line is", "more lines are")} not shown.</p>`}</div>`;
}

/** Each matching stretch of one student's beside the other's. */
export function stretchesOf({ authors, stretches }: SideBySide): Content {
  const listings = authors.map(
    ({ files }) => new Map(Object.entries(files).map(([name, text]) => [name, sourceLines(text)])),
  );
  const rows: Markup[] = [];
  let length = 0;
  for (const both of stretches.slice(0, MOST_STRETCHES)) {
    const sides = both.map((stretch, at) => side(stretch, authors[at], listings[at].get(stretch.file) ?? []));
    const row = html`<div class="beside">${sides}</div>`;
    length += row.source.length;
    if (length > LONGEST_PAIR) break;
    rows.push(row);
  }
  const left = stretches.length - rows.length;
  return [
    rows,
    left > 0 && html`<p class="quiet">${count(left, "more stretch is", "more stretches are")} not shown.</p>`,
  ];
}
