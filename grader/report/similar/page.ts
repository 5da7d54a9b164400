import type { AlikePair, Author, SideBySide, Similarities } from "../../model/similarity.js";
import { clip, count, listed } from "../../support/text.js";
import { addressOf, type Content, html, type Markup } from "../html/markup.js";
import { asset, renderPage } from "../html/page.js";
import { BASE_STYLES } from "../html/styles/base.js";
import { nameAndId } from "../wording.js";
import { type ShownPair, withoutRepeats } from "./groups.js";
import { stretchesOf } from "./stretches.js";
import { SIMILAR_STYLES } from "./styles.js";
import {
  alsoSameText,
  CAUTION,
  coincidencesInBrief,
  coincidenceTitle,
  NO_PAIRS,
  notComparedLines,
  overview,
  percent,
} from "./wording.js";

const STYLES = asset(BASE_STYLES + SIMILAR_STYLES);
const MOST_PAIRS = 50;
const LONGEST_LIST = 2000;

type Shown = ShownPair & SideBySide;

function idsInFull(ids: string[]): string {
  return clip(listed(ids), LONGEST_LIST);
}

function who(author: Author): Markup {
  return html`<bdi>${nameAndId(author)}</bdi>`;
}

function row({ pair, group, authors: [one, other] }: Shown, at: number): Markup {
  return html`<tr><td class="figure">${at + 1}</td>
    <td><a href="#pair-${at + 1}">${who(one)} and ${who(other)}</a> ${group.length > 2 && html`<small>in a group of ${group.length}</small>`}</td>
    <td class="figure"><b>${percent(pair.similarity)}</b></td><td class="figure">${percent(pair.nextClosest)}</td>
    <td>${pair.isSame ? html`<b>the same files</b>` : coincidencesInBrief(pair)}</td></tr>`;
}

function linked(author: Author): Content {
  return author.page ? html`<a href="${addressOf(author.page)}">${who(author)}</a>` : who(author);
}

function section(shown: Shown, at: number): Markup {
  const { pair, group, authors } = shown;
  const evidence = [
    ...pair.remarks,
    ...[alsoSameText(shown) ?? []].flat(),
    ...(group.length > 2 ? [`${group.length} submissions are linked by close pairs: ${idsInFull(group)}.`] : []),
    ...pair.coincidences.map((one) => html`<b>${coincidenceTitle(one)}:</b> <bdi>${one.text}</bdi>`),
  ];
  return html`<section class="card pair" id="pair-${at + 1}">
    <div class="heading"><h2>${at + 1}. ${linked(authors[0])} and ${linked(authors[1])}</h2><a href="#pairs">Back to the list</a></div>
    <p><b>${percent(pair.similarity)} alike.</b> The closest that either comes to anybody else is ${percent(pair.nextClosest)}.</p>
    ${evidence.length > 0 && html`<ul>${evidence.map((item) => html`<li>${item}</li>`)}</ul>`}
    ${stretchesOf(shown)}
  </section>`;
}

function listOf(shown: Shown[], more: number): Markup {
  return html`<p class="notice">${CAUTION}</p>
    <table class="card pairs" id="pairs">
      <thead><tr><th>Rank</th><th>Pair</th><th>Alike</th><th>Next closest</th><th>They also share</th></tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>
    <p class="quiet"><b>Alike</b> is how much of their code is shared, apart from names, wording and order. Rare code counts
      most. <b>Next closest</b> is the closest that either comes to anybody else.
      ${more > 0 && html`<code>gradekit similar --json</code> lists these and ${count(more, "more pair")}.`}</p>
    <p class="quiet">Below, <mark>a marked line</mark> has its like on the other side. Lines of the starter, and lines that
      much of the class has, are not marked. A student's name leads to their feedback and all their code.</p>`;
}

/** The teacher's page of the closest pairs. It needs no script. */
export function renderSimilarPage(found: Similarities, sideBySide: (pair: AlikePair) => SideBySide): string {
  const shown = withoutRepeats(found.pairs, MOST_PAIRS).map((one) => ({ ...one, ...sideBySide(one.pair) }));
  const body = html`<main>
    <header><p class="quiet">Alike work. For teachers only: it shows students' names and code.</p><h1>${found.title}</h1></header>
    <p>${overview(found)} A regrade does not update this page.</p>
    ${found.notices.map((notice) => html`<p class="notice warning">${notice}</p>`)}
    ${shown.length > 0 ? listOf(shown, found.pairs.length - shown.length) : html`<p class="notice">${NO_PAIRS}</p>`}
    ${notComparedLines(found, idsInFull).map((line) => html`<p class="quiet">${line}</p>`)}
    ${shown.map(section)}
  </main>`;
  return renderPage(`${found.title}: alike work`, body, STYLES);
}
