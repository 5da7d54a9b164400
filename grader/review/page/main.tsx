import { render } from "preact";
import { App } from "./app.js";
import { openDraft, openForm, restoreDrafts } from "./drafts.js";
import { NAME_KEY } from "./forms.js";
import { onKey } from "./keys.js";
import { restoreUnsaved, sendUnsaved } from "./outbox.js";
import { inTurn, load } from "./server.js";
import { drawWith, state } from "./state.js";

const POLL_MILLISECONDS = 1500;

/** Opens at the student in the address, or else where there is work to do. */
async function start(): Promise<void> {
  await load();
  if (!state.overview) return;
  const { rows, title, marker: given } = state.overview;
  document.title = `Marking ${title}`;
  state.marker = sessionStorage.getItem(NAME_KEY) ?? given ?? "";
  const first =
    rows.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash) ??
    rows.find(({ isUnmarked }) => isUnmarked) ??
    rows.find(({ needsALook }) => needsALook) ??
    rows[0];
  await load(first?.id);
  await sendUnsaved();
  if (!state.marker) openForm({ is: "name" });
  else if (state.drafts.length > 0) openDraft(state.drafts[0]);
}

/** Shows what has changed elsewhere: the outputs, another marker's work, a regrade. */
async function poll(): Promise<void> {
  if (state.overview) await inTurn(sendUnsaved);
  if (!document.hidden || !state.overview) await inTurn(state.overview ? load : start);
  setTimeout(poll, POLL_MILLISECONDS);
}

drawWith(() => render(<App />, document.body));
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => {
  if (state.unsaved.length > 0 || (state.form?.fields && state.form.is !== "name")) event.preventDefault();
});
restoreUnsaved();
restoreDrafts();
poll();
