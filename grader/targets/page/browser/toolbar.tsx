import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isNotGraded } from "../../../model/result.js";
import { hasHiddenChecks } from "../../../report/standing.js";
import { check, stepThrough } from "./actions.js";
import { assignment } from "./assignment.js";
import { download } from "./download.js";
import { openFiles } from "./open.js";
import { Button, CONTROL } from "./parts.js";
import { isPausing, run, stop } from "./running.js";
import { state, update } from "./state.js";

const WAITING = { check: "Checking…", trace: "Recording…", run: "Running…" };

function statusText(): string {
  const { busy, checked } = state;
  // Each line that is typed to a program runs it again, and a screen reader should not say so each time.
  if (busy && !(busy === "run" && state.run?.played)) return WAITING[busy];
  if (!checked) return "Not checked yet";
  const { score, maxScore } = checked.result;
  if (score === null) return isNotGraded(checked.result) ? "Could not be checked" : "Not final";
  return `${score} of ${maxScore} in ${hasHiddenChecks(checked.result) ? "all the" : "the public"} checks`;
}

export function Toolbar(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const isOff = !!state.busy;
  function onPick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  }
  return (
    <header>
      <h1>{assignment.title}</h1>
      <div class="buttons">
        <Button class="primary" title={`${CONTROL}+Enter`} isOff={isOff} onClick={check}>
          Check
        </Button>
        <Button title={`${CONTROL}+Shift+Enter`} isOff={isOff} onClick={run}>
          Run
        </Button>
        <Button isOff={isOff} onClick={stepThrough}>
          Step through
        </Button>
        <Button isOff={!isOff && !isPausing()} onClick={stop}>
          Stop
        </Button>
      </div>
      <p role="status">{statusText()}</p>
      <div class="buttons">
        <Button onClick={download}>Download</Button>
        <Button onClick={() => picker.current?.click()}>Open</Button>
        <Button onClick={() => update({ dialog: "start-again" })}>Start again</Button>
        <input ref={picker} type="file" multiple hidden onChange={onPick} />
      </div>
    </header>
  );
}
