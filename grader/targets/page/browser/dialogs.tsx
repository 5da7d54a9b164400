import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { endingOf, withoutEnding } from "../../../model/language.js";
import { assignment, READ_ONLY, STARTER } from "./assignment.js";
import { carriedText } from "./carried.js";
import { focusEditor } from "./editor/editor.js";
import { Button } from "./parts.js";
import { state, update } from "./state.js";
import { allSetAside } from "./storage.js";
import { bringBack, edit, replaceWork } from "./work.js";

/** Closing it in this way gives the focus back to where it was. */
function close(): void {
  document.querySelector("dialog")?.close();
}

function Dialog({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => update({ dialog: undefined })}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

function StartAgain(): VNode {
  const earlier = allSetAside();
  const closeAnd = (act: () => void) => (): void => {
    close();
    act();
  };
  return (
    <Dialog title="Go back to the starter?">
      <p>All your files go back to how you got them. You can undo that, even after you have closed the page.</p>
      <p class="buttons">
        <Button onClick={close}>Keep my work</Button>
        <Button
          class="danger"
          onClick={closeAnd(() => replaceWork(STARTER, "starting again", "You are back at the starter."))}
        >
          Go back to the starter
        </Button>
      </p>
      {earlier.length > 0 && <h3>Or bring back earlier work</h3>}
      {earlier.map(({ work, why, at }) => (
        <p key={at} class="spread">
          <span>
            Before {why}{" "}
            <small>{new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}</small>
          </span>
          <Button onClick={closeAnd(() => bringBack(work))}>Bring back</Button>
        </p>
      ))}
    </Dialog>
  );
}

function addFile(file: string): void {
  close();
  edit(file, "");
  update({ file });
  focusEditor();
}

function NewFile(): VNode {
  const [refusal, refuse] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const ending = endingOf(assignment.mainFile);
  function add(): void {
    const stem = withoutEnding(field.current?.value.trim() ?? "");
    const taken = Object.keys({ ...state.work, ...READ_ONLY }).map((name) => withoutEnding(name).toLowerCase());
    if (!/^\w[\w-]{0,60}$/.test(stem)) refuse("Use only letters, digits, - and _ in the name.");
    else if (taken.includes(stem.toLowerCase())) refuse("There is a file of that name already.");
    else addFile(stem + ending);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  }
  return (
    <Dialog title="Add a file of your own">
      <label>
        Its name. It counts once one of your other files imports it.
        <input
          ref={field}
          placeholder={`helpers${ending}`}
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
        />
      </label>
      {refusal && (
        <p class="notice bad" role="alert">
          {refusal}
        </p>
      )}
      <p class="buttons">
        <Button class="primary" onClick={add}>
          Add
        </Button>
        <Button onClick={close}>Cancel</Button>
      </p>
    </Dialog>
  );
}

function Licences(): VNode {
  return (
    <Dialog title="The software in this page">
      <Button onClick={close}>Close</Button>
      <p class="prose quiet">{carriedText("licences")}</p>
    </Dialog>
  );
}

export function OpenDialog(): VNode | undefined {
  return (
    state.dialog && { "start-again": <StartAgain />, "new-file": <NewFile />, licences: <Licences /> }[state.dialog]
  );
}
