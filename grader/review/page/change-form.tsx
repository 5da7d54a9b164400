import type { VNode } from "preact";
import type { StudentView } from "../view.js";
import { workOf } from "./commands.js";
import { Dialog, numberIn } from "./dialog.js";
import type { Form } from "./state.js";

type ChangeOfMark = Extract<Form, { is: "change" }>;

const WAYS = { minus: "Take off", plus: "Add", set: "Set it to" };

function firstFields({ target, step }: ChangeOfMark, { isGraded }: StudentView): Record<string, string> {
  const { mark, reason = "" } = step ?? {};
  const how = typeof mark === "number" || !isGraded ? "set" : mark && mark.by > 0 ? "plus" : "minus";
  return { target, how, points: `${typeof mark === "object" ? Math.abs(mark.by) : (mark ?? "")}`, reason, member: "" };
}

function markOf(how: string, points: number): number | { by: number } {
  return how === "set" ? points : { by: how === "minus" ? -Math.abs(points) : points };
}

/** Makes one more change to a mark, or edits one of those that it has. */
export function ChangeForm({ form, student }: { form: ChangeOfMark; student: StudentView }): VNode {
  const { step } = form;
  const fields = { ...firstFields(form, student), ...form.fields };
  const { target, how, member } = fields;
  const about = {
    to: "change",
    ...workOf(form.student ?? student),
    target,
    step: step?.id ?? form.id,
    member: member || undefined,
  } as const;
  const others = member ? [] : student.changes.filter((one) => one.target === target && one.id !== step?.id);
  const setsTotal = target === "total" && how === "set" && student.isGraded;
  const unmarked = student.unmarkedParts.join(" and ");
  return (
    <Dialog
      form={form}
      hasLines
      title={`${step ? "Edit a change" : "Change a mark"}, for ${student.name}`}
      intent={({ points, reason, skips }) => ({
        ...about,
        change: { mark: markOf(how, numberIn(points)), reason, skipsHandParts: !!skips },
      })}
      removal={step && { label: "Remove this change", intent: () => ({ ...about, change: null }) }}
    >
      {!step && student.members.length > 0 && (
        <label>
          Whose mark
          <select name="member" value={member}>
            <option value="">The whole group's</option>
            {student.members.map(({ id, name }) => (
              <option key={id} value={id}>
                Only that of {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label>
        Which mark
        <select name="target" value={target} disabled={!!step}>
          {student.targets.map(({ target, label, score, maxScore }) => (
            <option key={target} value={target}>
              {label}: {score ?? "no mark yet"} / {maxScore}
            </option>
          ))}
        </select>
      </label>
      <div class="fields">
        <label>
          Change
          <select name="how" value={how}>
            {Object.entries(WAYS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label>
          Points
          <input name="points" inputMode="decimal" autocomplete="off" required autofocus defaultValue={fields.points} />
        </label>
        <label class="wide">
          Reason, which the student reads
          <textarea name="reason" rows={2} required dir="auto" defaultValue={fields.reason} />
        </label>
      </div>
      {others.length > 0 && (
        <p class="quiet">
          {how === "set" ? "The number counts in place of" : "This comes on top of"}:{" "}
          {others.map(({ text }) => text).join("; ")}.
        </p>
      )}
      {setsTotal && (
        <p class="quiet">A total that is set stays, whatever happens to the parts, a bonus or a late penalty.</p>
      )}
      {setsTotal && unmarked && (
        <label class="choice">
          <input type="checkbox" name="skips" required checked={!!fields.skips} />
          <span>Skip marking {unmarked} by hand, and make this total final</span>
        </label>
      )}
    </Dialog>
  );
}
