import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { workOf } from "./commands.js";
import { CommentForm, RewordForm } from "./comment-forms.js";
import { Dialog, numberIn } from "./dialog.js";
import { inTurn, load } from "./server.js";
import { type Form, state, update } from "./state.js";

export const NAME_KEY = "gradekit-marker";

function NameForm(): VNode {
  function keep({ name }: Record<string, string>): undefined {
    sessionStorage.setItem(NAME_KEY, name.trim());
    update({ marker: name.trim() });
    inTurn(load);
  }
  return (
    <Dialog title="Who is marking?" submit="Start" intent={keep} isRequired={!state.marker}>
      <label>
        Your name
        <input name="name" required autofocus pattern=".*\S.*" maxLength={60} defaultValue={state.marker} />
      </label>
      <p class="quiet">
        It is saved with what you do, for the other markers. Students do not see it. Use the same each time.
      </p>
    </Dialog>
  );
}

function ChangeForm({ student, target: first }: Extract<Form, { is: "change" }>): VNode {
  const [target, setTarget] = useState(first);
  const { mark, reason = "" } = student.changes.find((change) => change.target === target) ?? {};
  const how = typeof mark === "number" || !student.isGraded ? "set" : mark && mark.by > 0 ? "plus" : "minus";
  const about = { to: "change", ...workOf(student), target } as const;
  const markOf = (how: string, points: number) =>
    how === "set" ? points : { by: how === "minus" ? -Math.abs(points) : points };
  return (
    <Dialog
      title={`Change a mark, for ${student.name}`}
      intent={({ how, points, reason }) => ({ ...about, change: { mark: markOf(how, numberIn(points)), reason } })}
      removal={
        mark === undefined ? undefined : { label: "Remove this change", intent: () => ({ ...about, change: null }) }
      }
    >
      <label>
        Which mark
        <select value={target} onChange={(event) => setTarget(event.currentTarget.value)}>
          {student.targets.map(({ target, label, score, maxScore }) => (
            <option key={target} value={target}>
              {label}: {score ?? "no mark yet"} / {maxScore}
            </option>
          ))}
        </select>
      </label>
      {/* The fields start afresh for a mark that has a change already. */}
      <div class="fields" key={mark === undefined ? "" : target}>
        <label>
          Change
          <select name="how">
            {Object.entries({ minus: "Take off", plus: "Add", set: "Set it to" }).map(([value, label]) => (
              <option key={value} value={value} selected={value === how}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label>
          Points
          <input
            name="points"
            inputMode="decimal"
            autocomplete="off"
            required
            autofocus
            defaultValue={`${typeof mark === "object" ? Math.abs(mark.by) : (mark ?? "")}`}
          />
        </label>
        <label class="wide">
          Reason, which the student reads
          <input name="reason" required dir="auto" defaultValue={reason} />
        </label>
      </div>
    </Dialog>
  );
}

function ItemForm({ part, item }: Extract<Form, { is: "item" }>): VNode {
  const [id] = useState(() => item ?? crypto.randomUUID());
  const now = state.overview?.parts.find(({ id }) => id === part)?.rubric.find((one) => one.id === item);
  return (
    <Dialog
      title={`${now ? "Edit an item of" : "Add an item to"} ${part}`}
      intent={({ text, points }) => ({ to: "edit", part, item: id, text, points: numberIn(points) })}
    >
      <label>
        What it says, which students read
        <input name="text" required autofocus dir="auto" defaultValue={now?.text} />
      </label>
      <label>
        Points, with a minus to take them off
        <input name="points" autocomplete="off" required defaultValue={`${now?.points ?? ""}`} />
      </label>
      {now && <p class="quiet">This changes the mark of everyone who has the item.</p>}
    </Dialog>
  );
}

export function OpenForm({ form }: { form: Form }): VNode {
  switch (form.is) {
    case "name":
      return <NameForm />;
    case "comment":
      return <CommentForm {...form} />;
    case "reword":
      return <RewordForm {...form} />;
    case "change":
      return <ChangeForm {...form} />;
    case "item":
      return <ItemForm {...form} />;
  }
}
