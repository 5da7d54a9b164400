import type { VNode } from "preact";
import { ChangeForm } from "./change-form.js";
import { CommentForm, RewordForm } from "./comment-forms.js";
import { Dialog, numberIn } from "./dialog.js";
import { inTurn, load } from "./server.js";
import { type Form, state, update } from "./state.js";

export const NAME_KEY = "gradekit-marker";

function NameForm({ form }: { form: Form }): VNode {
  function keep({ name }: Record<string, string>): undefined {
    sessionStorage.setItem(NAME_KEY, name.trim());
    update({ marker: name.trim() });
    inTurn(load);
  }
  return (
    <Dialog form={form} title="Who is marking?" submit="Start" intent={keep} isRequired={!state.marker}>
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

function ItemForm({ form }: { form: Extract<Form, { is: "item" }> }): VNode {
  const { part, item, fields } = form;
  const now = state.overview?.parts.find(({ id }) => id === part)?.rubric.find((one) => one.id === item);
  return (
    <Dialog
      form={form}
      title={`${now ? "Edit an item of" : "Add an item to"} ${part}`}
      intent={({ text, points }) => ({ to: "edit", part, item: item ?? form.id, text, points: numberIn(points) })}
    >
      <label>
        What it says, which students read
        <input name="text" required autofocus dir="auto" defaultValue={fields?.text ?? now?.text} />
      </label>
      <label>
        Points, with a minus to take them off
        <input name="points" autocomplete="off" required defaultValue={fields?.points ?? `${now?.points ?? ""}`} />
      </label>
      {now && <p class="quiet">This changes the mark of everyone who has the item.</p>}
    </Dialog>
  );
}

function OwnerForm({ form }: { form: Extract<Form, { is: "owner" }> }): VNode {
  const { key, who, holds, maybe } = form.lost;
  const rows = (state.overview?.rows ?? []).toSorted(
    (a, b) => Number(maybe.includes(b.id)) - Number(maybe.includes(a.id)),
  );
  return (
    <Dialog
      form={form}
      title={`Whose is the marking for ${who}?`}
      intent={({ owner }) => ({ to: "give", lost: key, owner: owner === "nobody" ? null : owner.slice(1) })}
    >
      <p class="prose">It holds {holds}.</p>
      <label>
        It belongs to
        <select name="owner" required autofocus value={form.fields?.owner ?? ""}>
          <option value="">Choose…</option>
          <option value="nobody">Nobody in this class: set it aside</option>
          {rows.map(({ id, name }) => (
            <option key={id} value={`=${id}`}>
              {name === id ? id : `${name} (${id})`}
              {maybe.includes(id) && ", who may be the same student"}
            </option>
          ))}
        </select>
      </label>
      <p class="quiet">Marking that is set aside is kept, and counts again if its student comes back.</p>
    </Dialog>
  );
}

export function OpenForm({ form }: { form: Form }): VNode | null {
  const { student } = state;
  if (form.is === "name") return <NameForm form={form} />;
  if (form.is === "item") return <ItemForm form={form} />;
  if (form.is === "owner") return <OwnerForm form={form} />;
  if (!student) return null;
  if (form.is === "comment") return <CommentForm form={form} student={student} />;
  return form.is === "reword" ? (
    <RewordForm form={form} student={student} />
  ) : (
    <ChangeForm form={form} student={student} />
  );
}
