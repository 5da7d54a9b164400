import type { Similarities } from "../../model/similarity.js";
import { COLUMNS, indented, wrap } from "../../support/terminal-text.js";
import { count, oneLine } from "../../support/text.js";
import { type ShownPair, withoutRepeats } from "./groups.js";
import {
  alsoSameText,
  CAUTION,
  coincidencesInBrief,
  NO_PAIRS,
  notComparedLines,
  overview,
  percent,
} from "./wording.js";

const MOST_PAIRS = 10;
const MARGIN = 8;

function paragraph(text: string, width: number = COLUMNS): string[] {
  return wrap(oneLine(text), width);
}

function pairLines(shown: ShownPair): string[] {
  const { pair, group, same } = shown;
  const brief = coincidencesInBrief(pair);
  const about = [
    ...pair.remarks,
    alsoSameText(shown),
    group.length > Math.max(2, same.length) && `In a group of ${group.length} who are alike.`,
    `Next closest: ${percent(pair.nextClosest)}.`,
    brief && `They also share ${brief}.`,
  ];
  return [
    `${percent(pair.similarity).padStart(MARGIN - 2)}  ${oneLine(pair.ids.join(" and "))}`,
    ...indented(paragraph(about.filter(Boolean).join(" "), COLUMNS - MARGIN), MARGIN),
  ];
}

export function renderSimilarText(found: Similarities, page: string | undefined): string {
  const shown = withoutRepeats(found.pairs, MOST_PAIRS);
  const more = found.pairs.length - shown.length;
  const paragraphs = [
    paragraph(`${found.title}: ${overview(found)}`),
    shown.length > 0 ? shown.flatMap(pairLines) : paragraph(NO_PAIRS),
    more > 0 ? [`--json lists these and ${count(more, "more pair")}.`] : [],
    ...[...found.notices, ...notComparedLines(found)].map((text) => paragraph(text)),
    shown.length > 0 ? paragraph(CAUTION) : [],
    page && shown.length > 0 ? [`Side by side, for teachers only: ${oneLine(page)}`] : [],
  ];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
