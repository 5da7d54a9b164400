import type { VNode } from "preact";
import { focusEditor } from "./editor/editor.js";
import { Button } from "./parts.js";
import { state, update } from "./state.js";
import { bringBack, settleRivalry } from "./work.js";

function dismiss(): void {
  update({ notice: undefined });
  focusEditor();
}

/** What the student has to know about their work: that it is not being saved, or that it was replaced. */
export function Alerts(): VNode {
  const { cannotStore, rival, notice } = state;
  return (
    <div class="alerts" aria-live="polite">
      {cannotStore && (
        <p class="notice bad" role="alert">
          <b>Your work is not being saved.</b> This browser does not let the page store it. Press <b>Download</b> before
          you leave, and <b>Open</b> when you come back.
        </p>
      )}
      {rival && (
        <div class="notice bad spread" role="alert">
          <p>
            <b>Another tab has saved other work, so this tab's is not saved.</b> Which do you want? The other can be
            brought back.
          </p>
          <p class="buttons">
            <Button onClick={() => settleRivalry("this")}>This tab's</Button>
            <Button onClick={() => settleRivalry("other")}>The other tab's</Button>
          </p>
        </div>
      )}
      {notice && (
        <div class={`notice spread${notice.isBad ? " bad" : ""}`}>
          <p>{notice.text}</p>
          <p class="buttons">
            {notice.undo && <Button onClick={() => notice.undo && bringBack(notice.undo)}>Undo</Button>}
            <Button onClick={dismiss}>Close</Button>
          </p>
        </div>
      )}
    </div>
  );
}
