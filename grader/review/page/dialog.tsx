import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Intent } from "../intent.js";
import { Button } from "./parts.js";
import { inTurn, save } from "./server.js";
import { update } from "./state.js";

interface DialogProps {
  title: string;
  /** What to save, given the form's fields. Nothing where it has done its work itself. */
  intent(fields: Record<string, string>): Intent | undefined;
  submit?: string;
  removal?: { label: string; intent(fields: Record<string, string>): Intent };
  isRequired?: boolean;
  children: ComponentChildren;
}

/** A number as people type it: with a decimal comma, or a real minus sign. */
export function numberIn(text: string): number {
  return /\d/.test(text) ? Number(text.replace(",", ".").replace(/[−–]/, "-").replace(/\s/g, "")) : Number.NaN;
}

/** A form that stays open, with all that was typed, until it has been saved or cancelled. */
export function Dialog({ title, intent, submit = "Save", removal, isRequired, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => update({ form: undefined });

  async function send(intentOf: DialogProps["intent"]): Promise<void> {
    if (isBusy.current || !form.current) return;
    const wanted = intentOf(Object.fromEntries(new FormData(form.current)) as Record<string, string>);
    isBusy.current = true;
    const why = wanted && (await inTurn(() => save(wanted)));
    isBusy.current = false;
    if (why === undefined) close();
    else setFailure(why);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target instanceof HTMLButtonElement)
      return;
    event.preventDefault();
    form.current?.requestSubmit();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={() => (isRequired ? dialog.current?.showModal() : close())}
    >
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          send(intent);
        }}
      >
        <h2>{title}</h2>
        {children}
        {failure && (
          <p class="notice bad" role="alert">
            <b>Not saved.</b> {failure}
          </p>
        )}
        <p class="buttons">
          <button type="submit" class="primary">
            {submit}
            <kbd>Enter</kbd>
          </button>
          {!isRequired && (
            <Button shortcut="Esc" onClick={close}>
              Cancel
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
