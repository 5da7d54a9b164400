// biome-ignore-all lint/a11y/noNoninteractiveTabindex: what scrolls has to be reached by keyboard
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Alerts } from "./alerts.js";
import { READ_ONLY, STARTER } from "./assignment.js";
import { Console } from "./console.js";
import { OpenDialog } from "./dialogs.js";
import { Editor } from "./editor/editor.js";
import { Feedback } from "./feedback.js";
import { Button, CONTROL, Tabs } from "./parts.js";
import { arrange, isTaskBeside, type Pane, state, update } from "./state.js";
import { Stepper } from "./stepper.js";
import { taskHtml } from "./task.js";
import { Toolbar } from "./toolbar.js";
import { replaceWork } from "./work.js";

const TASK = { __html: taskHtml() };
const PANES: Record<Pane, string> = { task: "Task", feedback: "Feedback", console: "Console", steps: "Steps" };

function removeFile(): void {
  const { [state.file]: _removed, ...rest } = state.work;
  replaceWork(rest, `removing ${state.file}`, `${state.file} is removed.`);
}

function Files(): VNode {
  const { file, work } = state;
  const own = Object.keys(work).map((id) => ({ id, title: id }));
  const given = Object.keys(READ_ONLY).map((id) => ({ id, title: <i>{id}</i> }));
  return (
    <section class="files" aria-label="Your files">
      <div class="bar-of-tabs">
        <Tabs
          label="Files"
          tabs={[...own, ...given]}
          chosen={file}
          panel="editor"
          choose={(id) => update({ file: id })}
        />
        {file in work && !(file in STARTER) && (
          <Button class="link" onClick={removeFile}>
            Remove file
          </Button>
        )}
        <Button class="link" onClick={() => update({ dialog: "new-file" })}>
          Add file
        </Button>
      </div>
      {file in READ_ONLY && (
        <p class="quiet read-only">This file comes with the task. You can read it, but not change it.</p>
      )}
      <Editor />
    </section>
  );
}

/** It stays in the document while another pane is shown, and so keeps its place. */
function Task(): VNode {
  const isAway = !isTaskBeside() && state.pane !== "task";
  return (
    <section class={`task${isAway ? " away" : ""}`} aria-label="Task" tabIndex={0} dangerouslySetInnerHTML={TASK} />
  );
}

function Panes(): VNode {
  const { pane, mishap, checked, busy } = state;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (pane !== "console" && panel.current?.scrollTo(0, 0)), [pane, checked]);
  const tabs = (Object.keys(PANES) as Pane[])
    .filter((id) => id !== "task" || !isTaskBeside())
    .map((id) => ({ id, title: PANES[id] }));
  return (
    <>
      <div class="bar-of-tabs of-panes">
        <Tabs label="Panes" tabs={tabs} chosen={pane} panel="pane" choose={(id) => update({ pane: id })} />
        {state.hasRoom && (
          <Button class="link" onClick={() => arrange({ isTaskPutAway: !state.isTaskPutAway })}>
            {state.isTaskPutAway ? "Show task" : "Hide task"}
          </Button>
        )}
      </div>
      <div
        class="pane"
        id="pane"
        role="tabpanel"
        aria-label={PANES[pane]}
        aria-busy={busy === "check"}
        tabIndex={0}
        hidden={pane === "task"}
        ref={panel}
      >
        <h2 class="unseen">{PANES[pane]}</h2>
        {mishap && (
          <p class="notice bad prose" role="alert">
            <b>The page could not do that.</b> {mishap} Your work is still here. If it happens again, press Download and
            try another browser, or ask your teacher.
          </p>
        )}
        {pane === "feedback" && <Feedback />}
        {pane === "console" && <Console />}
        {pane === "steps" && <Stepper />}
      </div>
    </>
  );
}

export function App(): VNode {
  return (
    <>
      <Toolbar />
      <Alerts />
      <main class={isTaskBeside() ? "wide" : "narrow"}>
        {isTaskBeside() && <Task />}
        <Files />
        <Panes />
        {!isTaskBeside() && <Task />}
      </main>
      <footer class="quiet">
        <span>{state.cannotStore || state.rival ? "Not saved" : "Saved in this browser"}</span>
        <span class="keys">
          <kbd>{CONTROL}+Enter</kbd> checks. <kbd>{CONTROL}+Shift+Enter</kbd> runs.{" "}
          <span id="leaving-the-editor">
            <kbd>Esc</kbd> and then <kbd>Tab</kbd> leaves the editor.
          </span>
        </span>
        <Button class="link" onClick={() => update({ dialog: "licences" })}>
          Licences
        </Button>
      </footer>
      <OpenDialog />
    </>
  );
}
