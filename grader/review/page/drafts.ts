import { inTurn, load } from "./server.js";
import { type Form, type Subject, state, update } from "./state.js";
import { forget, store, stored } from "./storage.js";

/** A form is about the student on the screen, unless it is about the whole class. */
export function openForm(subject: Subject): void {
  const { id, name, hash } = state.student ?? {};
  const isAboutStudent = ["comment", "reword", "change"].includes(subject.is);
  if (isAboutStudent && (id === undefined || state.isTurning)) return;
  const student = isAboutStudent ? ({ id, name, hash } as Form["student"]) : undefined;
  update({ form: { ...subject, id: crypto.randomUUID(), student } });
}

export function keepDraft(form: Form, fields: Record<string, string>): void {
  form.fields = fields;
  if (form.is !== "name") store("draft", { ...form, failure: undefined, isSending: undefined });
}

export function dropDraft(form: Form): void {
  forget("draft", form);
  update({
    form: state.form?.id === form.id ? undefined : state.form,
    drafts: state.drafts.filter(({ id }) => id !== form.id),
  });
}

/** Opens a draft again, with its student on the screen. Its line is let go if they have handed in other work since. */
export function openDraft(draft: Form): Promise<void> {
  return inTurn(async () => {
    if (draft.student) await load(draft.student.id);
    if (draft.student && draft.student.id !== state.student?.id)
      return update({ message: `${draft.student.name} cannot be shown.` });
    const isOutdated = draft.student && draft.student.hash !== state.student?.hash;
    const now = isOutdated && {
      student: state.student,
      on: undefined,
      mistake: undefined,
      failure: "The work has changed since you wrote this.",
    };
    update({ form: { ...draft, ...now } as Form, drafts: state.drafts.filter(({ id }) => id !== draft.id) });
  });
}

/** Takes over what an earlier page left. */
export function restoreDrafts(): void {
  update({ drafts: stored<Form>("draft") });
}
