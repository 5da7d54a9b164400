import type { VNode } from "preact";
import type { Overview, ProblemView, StudentView } from "../view.js";
import { GeneralComments } from "./code.js";
import { clear, settle, startChange, startComment } from "./commands.js";
import { openForm } from "./drafts.js";
import { Button, ConflictCard } from "./parts.js";
import { Rubric } from "./rubric.js";
import { update } from "./state.js";

function Flags({ student: { flags, cleared } }: { student: StudentView }): VNode {
  return (
    <>
      {flags.length > 0 && (
        <section class="notice warning flags">
          <h3 class="spread">
            Needs a look{" "}
            <Button shortcut="D" onClick={() => clear(true)}>
              Dealt with
            </Button>
          </h3>
          {flags.map(({ reason, advice }) => (
            <p key={reason} class="prose">
              {reason} <span class="quiet">{advice}</span>
            </p>
          ))}
        </section>
      )}
      {cleared.map((reason) => (
        <p key={reason} class="quiet cleared">
          Dealt with: {reason}{" "}
          <Button class="link" onClick={() => clear(false, [reason])}>
            Reopen
          </Button>
        </p>
      ))}
    </>
  );
}

function Problem({
  problem: { number, headline, cost, location, evidenceHtml, mistake },
}: {
  problem: ProblemView;
}): VNode {
  return (
    <article class="card problem">
      <h3>
        <span class="number">{number}</span> <span>{headline}</span>
      </h3>
      <p class="quiet">
        {location && (
          <>
            <Button class="link" onClick={() => update({ cursor: location })}>
              line {location.line}
            </Button>{" "}
            ·{" "}
          </>
        )}
        {cost}
      </p>
      <div class="problem" dangerouslySetInnerHTML={{ __html: evidenceHtml }} />
      {mistake && mistake.students > 1 && (
        <Button onClick={() => startComment(location, mistake.title)}>
          Comment for all {mistake.students} with this mistake
        </Button>
      )}
    </article>
  );
}

/** Every change to the marks, and a way to edit those that were made here. */
function Changes({ student: { decisions, changes } }: { student: StudentView }): VNode | null {
  if (decisions.length + changes.length === 0) return null;
  return (
    <section class="card" aria-label="Changes">
      <h3>Changes to the mark</h3>
      {decisions.map((text, at) => (
        <p key={at} class="decision prose">
          {text}
        </p>
      ))}
      {changes.map((step) => (
        <p key={step.target + step.id} class="decision">
          <Button class="link" onClick={() => openForm({ is: "change", target: step.target, step })}>
            Edit or remove: {step.text}
          </Button>
        </p>
      ))}
    </section>
  );
}

function Marks({ student: { targets } }: { student: StudentView }): VNode {
  return (
    <section class="card" aria-label="Marks by part">
      <table>
        <tbody>
          {targets.map(({ target, label, score, maxScore, unchanged }) => (
            <tr key={target}>
              <th scope="row">{label}</th>
              <td>
                {score ?? "–"} / {maxScore}
                {unchanged && <small class="automatic">{unchanged}</small>}
              </td>
              <td>
                <Button class="link" onClick={() => startChange(target)}>
                  Change
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Pending({ student: { pending, disputes } }: { student: StudentView }): VNode {
  return (
    <>
      {disputes.map(({ key, text }) => (
        <section key={key.of + key.name} class="notice bad conflict">
          <p class="prose">{text}</p>
          <Button onClick={() => settle(key, key.name)}>Keep this folder's version</Button>
        </section>
      ))}
      {pending.length > 0 && (
        <section class="notice warning flags">
          <h3>The mark is not final</h3>
          {pending.map((reason) => (
            <p key={reason} class="prose">
              {reason}
            </p>
          ))}
        </section>
      )}
    </>
  );
}

/** What stands beside the code: first what the marker has to do, and then what the grader found. */
export function Panel({ student, overview }: { student: StudentView; overview: Overview }): VNode {
  return (
    <section class="panel" aria-label="Marking">
      {[...student.conflicts, ...overview.conflicts].map((conflict) => (
        <ConflictCard key={JSON.stringify(conflict.key)} conflict={conflict} />
      ))}
      <Pending student={student} />
      <Flags student={student} />
      {student.isGraded && overview.parts.map((part) => <Rubric key={part.id} student={student} part={part} />)}
      <p class="buttons">
        <Button shortcut="G" onClick={() => startComment()}>
          General comment
        </Button>
        <Button shortcut="M" onClick={() => startChange()}>
          Change a mark
        </Button>
      </p>
      <Changes student={student} />
      <GeneralComments student={student} />
      {student.isGraded && student.problems.length === 0 && <p class="notice good">No check failed.</p>}
      {student.problems.map((problem) => (
        <Problem key={problem.number} problem={problem} />
      ))}
      {student.notes.map((note) => (
        <p key={note} class="card quiet prose">
          {note}
        </p>
      ))}
      <Marks student={student} />
      {overview.parts.length === 0 && (
        <p class="quiet cleared">
          For a rubric here, add a part under <code>byHand</code> in this folder's policy.yaml.
        </p>
      )}
    </section>
  );
}
