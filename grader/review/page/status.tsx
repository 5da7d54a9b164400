import type { VNode } from "preact";
import { takeBack } from "./commands.js";
import { describeForm } from "./dialog.js";
import { dropDraft, openDraft, openForm } from "./drafts.js";
import { giveUp, SLOW_MILLISECONDS, tryAgain } from "./outbox.js";
import { Button } from "./parts.js";
import { inTurn, writeOutputsNow } from "./server.js";
import { state } from "./state.js";

/** Whatever is wrong. It stays above everything else for as long as it is so. */
export function Alerts(): VNode {
  const { unsaved, drafts, offline, view, overview } = state;
  const overdue = unsaved.filter(({ why, at }) => why || offline || Date.now() - at > SLOW_MILLISECONDS);
  return (
    <div class="alerts" role="alert">
      {overdue.map((one) => (
        <div key={one.id} class="notice bad spread">
          <p>
            <b>
              Not saved{one.why === undefined && " yet"}: {one.what}.
            </b>{" "}
            {one.why ?? "This browser keeps it, and sends it as soon as it can."}
          </p>
          <p class="buttons">
            {one.why !== undefined && <Button onClick={() => tryAgain(one)}>Try again</Button>}
            <Button onClick={() => giveUp(one)}>Give it up</Button>
          </p>
        </div>
      ))}
      {drafts.map((draft) => (
        <div key={draft.id} class="notice warning spread">
          <p>
            <b>Not saved:</b>{" "}
            {describeForm(`a draft${draft.student ? ` for ${draft.student.name}` : ""}`, draft.fields)}
          </p>
          <p class="buttons">
            <Button onClick={() => openDraft(draft)}>Open it</Button>
            <Button onClick={() => dropDraft(draft)}>Give it up</Button>
          </p>
        </div>
      ))}
      {overview?.lost.map((lost) => (
        <div key={lost.key} class="notice warning spread">
          <p>
            <b>The marking for {lost.who} has lost its student.</b> It holds {lost.holds}.
          </p>
          <Button onClick={() => openForm({ is: "owner", lost })}>Say whose it is</Button>
        </div>
      ))}
      {offline && (
        <p class="notice bad">
          <b>Nothing can be saved now.</b> {offline}
        </p>
      )}
      {view?.outputs.failure && (
        <div class="notice warning spread">
          <p>
            <b>The gradebook and feedback are not up to date.</b> What you do here is still saved.{" "}
            {view.outputs.failure}
          </p>
          <Button onClick={() => inTurn(writeOutputsNow)}>Try now</Button>
        </div>
      )}
      {view?.notices.map((notice) => (
        <p key={notice} class="notice warning">
          {notice}
        </p>
      ))}
    </div>
  );
}

function savedText(): string {
  const { unsaved, drafts, form, offline, view } = state;
  if (unsaved.length > 0) return `${unsaved.length} not saved yet`;
  if (drafts.length > 0 || (form?.fields && form.is !== "name")) return "A draft is not saved yet";
  if (offline) return "Not connected";
  if (view?.outputs.failure) return "Saved · gradebook behind";
  return view?.outputs.isCurrent ? "Saved · gradebook up to date" : "Saved · updating the gradebook…";
}

export function StatusBar(): VNode {
  const { undo, redo } = state.view ?? {};
  return (
    <footer>
      <Button shortcut="U" disabled={!undo} title={undo?.did} onClick={() => takeBack("undo")}>
        Undo
      </Button>
      <Button shortcut="R" disabled={!redo} title={redo?.did} onClick={() => takeBack("redo")}>
        Redo
      </Button>
      <p class="message" role="status">
        {state.message}
      </p>
      <p class="saved quiet">{savedText()}</p>
    </footer>
  );
}
