import type { VNode } from "preact";
import type { HandPart } from "../../model/by-hand.js";
import type { StudentView } from "../view.js";
import { rubricItems, standingOfItem, toggle } from "./commands.js";
import { openForm } from "./drafts.js";
import { keyOfItem } from "./keys.js";
import { Button, signed } from "./parts.js";

export function Rubric({ student, part }: { student: StudentView; part: HandPart }): VNode {
  const score = student.targets.find(({ label }) => label === part.id)?.score ?? null;
  const first = rubricItems().findIndex((one) => one.part === part.id);
  const edit = (item?: string) => () => openForm({ is: "item", part: part.id, item });
  return (
    <section class="card rubric" aria-label={`Rubric for ${part.id}`}>
      <h3 class="spread">
        {student.isMember ? `${part.id}, for the whole group` : part.id}
        <span class={score === null ? "quiet" : ""}>
          {score === null ? `not marked yet, out of ${part.points}` : `${score} / ${part.points}`}
        </span>
      </h3>
      <ul>
        {part.rubric.map(({ id, text, points }, at) => (
          <li key={id}>
            <button
              type="button"
              class={standingOfItem(student, part.id, id).isSaved ? "item" : "item unsaved"}
              aria-pressed={standingOfItem(student, part.id, id).isChosen}
              onClick={() => toggle(first + at)}
            >
              <kbd>{keyOfItem(first + at)}</kbd>
              <span>{text}</span>
              <b>{signed(points)}</b>
            </button>
            <Button class="link" title="Change this item for everyone" onClick={edit(id)}>
              Edit
            </Button>
          </li>
        ))}
      </ul>
      <p class="spread quiet">
        Starts from {part.start}. Choose all that apply.
        <Button class="link" onClick={edit()}>
          Add an item
        </Button>
      </p>
    </section>
  );
}
