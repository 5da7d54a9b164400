import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Intent } from "../intent.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { giveUp, save } from "./outbox.js";
import { Button } from "./parts.js";
import { type Form, state, update } from "./state.js";
import { forget } from "./storage.js";

type Fields = Record<string, string>;

interface DialogProps {
  form: Form;
  title: string;
  /** What to save, given the form's fields. Nothing where it has done its work itself. */
  intent(fields: Fields): Intent | undefined;
  submit?: string;
  /** It has a field of several lines, in which Enter starts the next. */
  hasLines?: boolean;
  removal?: { label: string; intent(fields: Fields): Intent };
  isRequired?: boolean;
  children: ComponentChildren;
}

const CONTROL = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

/** A number as people type it: with a decimal comma, or a real minus sign. */
export function numberIn(text: string): number {
  return /\d/.test(text) ? Number(text.replace(",", ".").replace(/[−–]/, "-").replace(/\s/g, "")) : Number.NaN;
}

/** "Comment on line 3, for Ann Ash: Why 10?" */
export function describeForm(title: string, { text, reason = text }: Fields = {}): string {
  return reason ? `${title}: ${reason}` : title;
}

/** A form that keeps all that was typed, through a reload too, until it has been saved or cancelled. */
export function Dialog({
  form,
  title,
  intent,
  submit = "Save",
  hasLines,
  removal,
  isRequired,
  children,
}: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const fieldsNow = (): Fields => Object.fromEntries(new FormData(element.current ?? undefined)) as Fields;
  const close = (): void => dropDraft(form);

  async function send(intentOf: DialogProps["intent"]): Promise<void> {
    if (form.isSending) return;
    const fields = fieldsNow();
    const wanted = intentOf(fields);
    if (!wanted) return close();
    // From here on the outbox holds it, and a second copy would be saved twice after a reload.
    forget("draft", form);
    Object.assign(form, { isSending: true, failure: undefined });
    const left = await save(wanted, describeForm(title, fields));
    form.isSending = false;
    if (left?.why === undefined || state.form !== form) return close();
    keepDraft(form, fields);
    form.failure = left.why;
    giveUp(left);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    // Where Enter may be meant as a new line, it never saves, so that the rest of the typing cannot run as shortcuts.
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (isPlain && event.target instanceof Element && event.target.matches("button, textarea")) return;
    event.preventDefault();
    if (!isPlain || !hasLines) element.current?.requestSubmit();
  }

  function onInput(): void {
    if (!form.isSending) keepDraft(form, fieldsNow());
    update({});
  }

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={() => (isRequired ? dialog.current?.showModal() : close())}
    >
      <form
        ref={element}
        onInput={onInput}
        onBeforeInput={(event) => form.isSending && event.preventDefault()}
        onSubmit={(event) => {
          event.preventDefault();
          send(intent);
        }}
      >
        <h2>{title}</h2>
        {children}
        {form.failure && (
          <p class="notice bad" role="alert">
            <b>Not saved.</b> {form.failure}
          </p>
        )}
        <p class="buttons">
          <button type="submit" class="primary">
            {form.isSending ? "Not saved yet…" : submit}
            <kbd>{hasLines ? `${CONTROL} Enter` : "Enter"}</kbd>
          </button>
          {!isRequired && (
            <Button shortcut="Esc" onClick={close}>
              {form.isSending ? "Close" : "Cancel"}
            </Button>
          )}
          {removal && (
            <Button class="danger" onClick={() => send(removal.intent)}>
              {removal.label}
            </Button>
          )}
        </p>
      </form>
    </dialog>
  );
}
