import type { ClassEntry, ClassPart } from "../../model/class-results.js";
import { furtherNotes, noteText, otherChecksText } from "../../model/problems.js";
import { type Failure, type Location, sumOfPoints } from "../../model/result.js";
import { count, listed } from "../../support/text.js";
import {
  decisionText,
  leadToPlace,
  type NumberedProblem,
  numberedProblems,
  placeText,
  sentence,
  signed,
} from "../wording.js";
import { editThatFixes, evidence, faultyLine } from "./evidence.js";
import { bar, breakable, type Content, html, type Markup } from "./markup.js";

/** The id of the element that shows this line of code, if the page has one. */
export type LineAnchor = (location: Location) => string | undefined;

/** A student's page links to their code. The teacher's has none, and shows the edits. */
export type Reader = { anchorOf: LineAnchor } | "teacher";

/** The grader's own mark, to stand beside one that the teacher changed. */
export function automaticMark({ score, automaticScore }: Pick<ClassEntry, "score" | "automaticScore">): Content {
  if (automaticScore === undefined || automaticScore === score) return undefined;
  return html` <small class="automatic">automatic: ${automaticScore ?? "not graded"}</small>`;
}

function partRow(part: ClassPart): Markup {
  const full = part.score >= part.maxScore;
  return html`<tr class="${full ? "full" : "short"}"><th scope="row">${breakable(part.id)}</th>
    <td>${bar(part.score, part.maxScore)}</td><td>${part.score} / ${part.maxScore}${automaticMark(part)}</td></tr>`;
}

/** The parts and any adjustment, which add up to the mark. */
function marksTable(entry: ClassEntry): Content {
  if (entry.parts.length === 0) return undefined;
  const adjustment =
    !!entry.adjustment &&
    html`<tr><th scope="row" colspan="2">Teacher's change to the total</th><td>${signed(entry.adjustment)}</td></tr>`;
  return html`<table class="card marks" aria-label="Marks by part">${entry.parts.map(partRow)}${adjustment}</table>`;
}

function decisionList(entry: ClassEntry): Content {
  const items = (entry.decisions ?? []).map((decision) => html`<li>${decisionText(decision, entry)}</li>`);
  return items.length > 0 && html`<div class="notice"><b>From the teacher</b><ul>${items}</ul></div>`;
}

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

function problemCard(problem: NumberedProblem, reader: Reader): Markup {
  const { failure, number, waived, checks, parts } = problem;
  const worth = `${count(sumOfPoints(checks.map(({ points }) => points)), "point")} in ${listed(parts)}`;
  return html`<article class="card problem" id="problem-${number}">
    <h3><span class="number">${number}</span> <span>${failure.headline}</span></h3>
    <p class="quiet">${failure.location && [leadToPlace(failure), place(failure.location, reader), " · "]}${waived ? "waived, so it cost no marks" : `worth ${worth}`}</p>
    ${failureBody(failure, reader)}${alsoAffected(problem)}</article>`;
}

function problemList(entry: ClassEntry, reader: Reader): Content {
  const problems = numberedProblems(entry);
  if (problems.length === 0) {
    const checks = entry.parts.flatMap((part) => part.checks);
    const allPassed = checks.length > 0 && checks.every((check) => check.passed);
    return allPassed && html`<p class="notice good">Every check passed. Well done!</p>`;
  }
  const cards = (waived: boolean): Markup[] =>
    problems.filter((problem) => problem.waived === waived).map((problem) => problemCard(problem, reader));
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

/** Where the teacher has given a mark, their reason is the one to read. */
function whyNotGraded({ score, reason }: ClassEntry): Content {
  if (!reason || score !== null) return undefined;
  return html`<div class="notice warning"><b>This work could not be graded automatically</b>
    <p class="prose">${sentence(reason)}</p><p>This is not a mark of 0. Please ask your teacher what to do next.</p></div>`;
}

/** All that a student is told but their code. The report shows the teacher the same, and the edits. */
export function feedback(entry: ClassEntry, reader: Reader): Content {
  const marks = [whyNotGraded(entry), marksTable(entry), decisionList(entry)];
  return [marks, problemList(entry, reader), noteList(entry, reader)];
}

/** What an appeal needs: exactly which work was graded. */
export function provenance({ gradedFile, commit, hash }: ClassEntry): Content {
  const facts = Object.entries({ "File graded": gradedFile, Commit: commit, "Fingerprint (SHA-256)": hash });
  return html`<div class="provenance quiet">${facts.map(([label, fact]) => fact && html`<p>${label}: <code>${fact}</code></p>`)}</div>`;
}
