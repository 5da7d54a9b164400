import { render } from "preact";
import { check } from "./actions.js";
import { App } from "./app.js";
import { sendNext } from "./engine.js";
import { openFiles } from "./open.js";
import { run } from "./running.js";
import { arrange, drawWith, state, update } from "./state.js";
import { startKeepingWork } from "./work.js";

const SETTLING_MILLISECONDS = 300;

/** Room for the task, the editor and the feedback side by side. */
const wide = matchMedia("(min-width: 75rem)");

function onKeyDown(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || state.dialog || !["Enter", "s"].includes(event.key)) return;
  // Out of habit, people save. The browser would then offer them a copy of the page, which does not hold their work.
  event.preventDefault();
  if (event.key === "Enter") (event.shiftKey ? run : check)();
}

/** A browser would leave the page to show a file that is dropped on it, and the editor would paste the file in. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "drop") openFiles([...event.dataTransfer.files]);
}

startKeepingWork();
update({ hasRoom: wide.matches, pane: wide.matches ? "feedback" : "task" });
wide.onchange = () => arrange({ hasRoom: wide.matches });
addEventListener("keydown", onKeyDown);
for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { capture: true });

const root = document.getElementById("page") as HTMLElement;
root.replaceChildren();
drawWith(() => render(<App />, root));
update({});
// Unpacking the worker would hold up the first paint and the first keys. A question starts it sooner.
setTimeout(sendNext, SETTLING_MILLISECONDS);
