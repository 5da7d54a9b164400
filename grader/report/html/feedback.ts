import type { MarkersComment } from "../../model/by-hand.js";
import type { ClassEntry } from "../../model/class-results.js";
import { furtherNotes, noteText, otherChecksText } from "../../model/problems.js";
import type { Failure, Location } from "../../model/result.js";
import { listed } from "../../support/text.js";
import { effectOf, finalMark } from "../mark-steps.js";
import { costText, leadToPlace, type NumberedProblem, numberedProblems, OUTDATED, placeText } from "../wording.js";
import { editThatFixes, evidence, faultyLine } from "./evidence.js";
import { marks } from "./marks.js";
import { type Content, html, type Markup } from "./markup.js";

/** The id of the element that shows this line of code, if the page has one. */
export type LineAnchor = (location: Location) => string | undefined;

/** A student's page links to their code. The teacher's has none, and shows the edits. */
export type Reader = { anchorOf: LineAnchor } | "teacher";

function place(location: Location, reader: Reader): Content {
  const anchor = reader !== "teacher" && reader.anchorOf(location);
  return anchor ? html`<a href="#${anchor}">${placeText(location)}</a>` : placeText(location);
}

export function failureBody(failure: Failure, reader: Reader): Content {
  return [
    faultyLine(failure),
    evidence(failure),
    failure.explanation && html`<p class="prose">${failure.explanation}</p>`,
    failure.hint && html`<p class="hint prose"><b>Hint</b> ${failure.hint}</p>`,
    reader === "teacher" && editThatFixes(failure),
  ];
}

function alsoAffected(problem: NumberedProblem): Content {
  const spared = problem.spared.length > 0 && `This cost you nothing in ${listed(problem.spared)}.`;
  const text = [otherChecksText(problem), spared].filter(Boolean).join(" ");
  return text && html`<p class="quiet">${text}</p>`;
}

function problemCard(problem: NumberedProblem, entry: ClassEntry, reader: Reader): Markup {
  const { failure, number } = problem;
  return html`<article class="card problem" id="problem-${number}">
    <h3><span class="number">${number}</span> <span>${failure.headline}</span></h3>
    <p class="quiet">${failure.location && [leadToPlace(failure), place(failure.location, reader), " · "]}${costText(problem, entry)}</p>
    ${failureBody(failure, reader)}${alsoAffected(problem)}</article>`;
}

/** Praise would ring false beside a penalty, or before the rest is marked. */
function allPassed(entry: ClassEntry): Markup {
  const isLowered = entry.decisions?.some((decision) => effectOf(decision) < 0);
  return (finalMark(entry) ?? -1) >= entry.maxScore && !isLowered
    ? html`<p class="notice good">Every check passed. Well done!</p>`
    : html`<p class="notice">The automatic checks found nothing to fix.</p>`;
}

function problemList(entry: ClassEntry, reader: Reader): Content {
  const problems = numberedProblems(entry);
  if (problems.length === 0) {
    const checks = entry.parts.flatMap((part) => part.checks);
    return checks.length > 0 && checks.every((check) => check.passed) && allPassed(entry);
  }
  const cards = (waived: boolean): Markup[] =>
    problems.filter((problem) => problem.waived === waived).map((problem) => problemCard(problem, entry, reader));
  const [costly, waived] = [cards(false), cards(true)];
  return [
    costly.length > 0 && html`<h2>What to fix</h2>`,
    costly.length > 1 && html`<p class="quiet">Start with number 1: fixing it may fix others too.</p>`,
    costly,
    waived.length > 0 && html`<h2>Waived</h2>${waived}`,
  ];
}

function noteList(entry: ClassEntry, reader: Reader): Content {
  const items = furtherNotes(entry).map(
    (note) => html`<li class="prose">${note.location && [place(note.location, reader), ": "]}${noteText(note)}</li>`,
  );
  if (items.length === 0) return undefined;
  return html`<h2>Also worth knowing</h2><p class="quiet">By themselves, these cost no marks.</p>
      <ul class="card notes">${items}</ul>`;
}

/** An outdated comment has no link, since its line may hold something else by now. */
function commentItem({ text, on, isOutdated }: MarkersComment, reader: Reader): Markup {
  const where = on && (isOutdated ? placeText(on) : place(on, reader));
  return html`<li>${(on || isOutdated) && html`<p class="quiet">${where}${isOutdated && [on && " · ", html`<b class="outdated">${OUTDATED}</b>`]}</p>`}
    ${on?.code.trim() && html`<p class="quoted"><code>${on.code.trim()}</code></p>`}<p class="prose">${text}</p></li>`;
}

function commentList({ comments = [] }: ClassEntry, reader: Reader): Content {
  const generalFirst = comments.toSorted((a, b) => Number(!!a.on) - Number(!!b.on));
  const items = generalFirst.map((comment) => commentItem(comment, reader));
  return items.length > 0 && html`<h2>Comments from your marker</h2><ul class="card comments">${items}</ul>`;
}

/** All that a student is told but their code. The report shows the teacher the same, and the edits. */
export function feedback(entry: ClassEntry, reader: Reader): Content {
  return [marks(entry), commentList(entry, reader), problemList(entry, reader), noteList(entry, reader)];
}

/** What an appeal needs: exactly which work was graded. */
export function provenance({ gradedFile, commit, hash }: ClassEntry): Content {
  const facts = Object.entries({ "File graded": gradedFile, Commit: commit, "Fingerprint (SHA-256)": hash });
  return html`<div class="provenance quiet">${facts.map(([label, fact]) => fact && html`<p>${label}: <code>${fact}</code></p>`)}</div>`;
}
