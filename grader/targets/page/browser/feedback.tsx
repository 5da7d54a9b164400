import type { VNode } from "preact";
import { meaningOf } from "../../../model/failure-kinds.js";
import { noteText, type Problem } from "../../../model/problems.js";
import { hasFullMarks, isNotGraded, type PartResult, type Result } from "../../../model/result.js";
import { breakable } from "../../../report/html/markup.js";
import {
  extentText,
  markText,
  notesToTell,
  passedText,
  problemsToTell,
  standingOf,
  unmarkedTexts,
} from "../../../report/standing.js";
import { stepThrough } from "./actions.js";
import { assignment } from "./assignment.js";
import { downloadName } from "./download.js";
import { Button, Rendered } from "./parts.js";
import { FailureCard, Place } from "./problem.js";
import { isSameWork, state } from "./state.js";

const WORDS = { ok: "✓ ok", fix: "✗ fix", todo: "to do", blocked: "blocked", pending: "pending" };

function PartRow({ part }: { part: PartResult }): VNode {
  const standing = standingOf(part);
  return (
    <tr class={standing}>
      <td>{WORDS[standing]}</td>
      <th scope="row">
        <Rendered content={breakable(part.id)} />
      </th>
      <td>{markText(part)}</td>
    </tr>
  );
}

function ProblemCard({ problem, number }: { problem: Problem; number: number }): VNode {
  const extent = extentText(problem);
  return (
    <FailureCard failure={problem.failure} number={number}>
      {extent && <p class="quiet">{extent}</p>}
      {meaningOf(problem.failure).isWorthSearching && (
        <Button onClick={() => stepThrough(problem.checks[0].id)}>See it line by line</Button>
      )}
    </FailureCard>
  );
}

function Success({ result }: { result: Result }): VNode {
  const [praise, ...more] = passedText(result, assignment, "the task");
  return (
    <>
      <p class="notice good">{praise}</p>
      {more.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <p>
        Press <b>Download</b>, and hand in <code>{downloadName()}</code> as your teacher has asked. This page sends
        nothing to anyone.
      </p>
    </>
  );
}

function Notes({ result }: { result: Result }): VNode | null {
  const notes = notesToTell(result);
  if (notes.length === 0) return null;
  return (
    <section class="card">
      <h3>Also worth knowing</h3>
      <p class="quiet">By themselves, these cost no marks.</p>
      <ul class="notes">
        {notes.map((note, at) => (
          <li key={at} class="prose">
            {note.location && <Place location={note.location} />} {noteText(note)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What `npm test` tells in a handout. */
export function Feedback(): VNode {
  if (!state.checked) {
    return (
      <p class="quiet">
        Press <b>Check</b> after every change. What to work on next is shown here.
      </p>
    );
  }
  const { result, work } = state.checked;
  if (isNotGraded(result)) return <p class="notice warning prose">This could not be checked. {result.reason}</p>;
  const problems = problemsToTell(result);
  return (
    <>
      {!isSameWork(work, state.work) && <p class="quiet stale">Your code has changed since. Check it again.</p>}
      {hasFullMarks(result) && <Success result={result} />}
      <table class="card parts" aria-label="Parts">
        <tbody>
          {result.parts.map((part) => (
            <PartRow key={part.id} part={part} />
          ))}
        </tbody>
      </table>
      {problems.length > 1 && <p class="quiet">Start with number 1: fixing it may fix others too.</p>}
      {problems.map((problem, at) => (
        <ProblemCard key={problem.checks[0].id} problem={problem} number={at + 1} />
      ))}
      {unmarkedTexts(result).map((text) => (
        <p key={text} class="quiet">
          {text}
        </p>
      ))}
      <Notes result={result} />
    </>
  );
}
