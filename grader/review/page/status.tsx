import type { VNode } from "preact";
import { takeBack } from "./commands.js";
import { Button } from "./parts.js";
import { inTurn, saveOrKeep, writeOutputsNow } from "./server.js";
import { state, update } from "./state.js";

/** Whatever is wrong. It stays above everything else for as long as it is so. */
export function Alerts(): VNode {
  const { unsaved, offline, view } = state;
  return (
    <div class="alerts" role="alert">
      {unsaved.map((one) => (
        <div key={JSON.stringify(one.intent)} class="notice bad spread">
          <p>
            <b>Not saved: {one.what}.</b> {one.why}
          </p>
          <p class="buttons">
            <Button onClick={() => inTurn(() => saveOrKeep(one.intent, one.what))}>Try again</Button>
            <Button onClick={() => update({ unsaved: unsaved.filter((other) => other !== one) })}>Give it up</Button>
          </p>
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
  const { saving, unsaved, offline, view } = state;
  if (unsaved.length > 0) return "Not all saved";
  if (saving > 0) return "Saving…";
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
