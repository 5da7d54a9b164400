import { listed } from "../../../support/text.js";
import type { Work } from "../messages.js";
import { assignment, READ_ONLY, STARTER } from "./assignment.js";
import { isSameWork, type State, state, update } from "./state.js";
import { allSetAside, canStore, setAside, store, storedText, WORK_KEY, workIn } from "./storage.js";

/** What the browser held when this tab last read or wrote it. Anything else there is another tab's. */
let lastSeen = storedText();
/** The work as it was last saved, and as it was last downloaded. */
const safe: { saved?: Work; downloaded?: Work } = {};
let wasTypedHere = false;

function show(work: Work, more: Partial<State> = {}): void {
  const file = state.file in work || state.file in READ_ONLY ? state.file : assignment.mainFile;
  update({ work, file, ...more });
}

function save(work: Work, more: Partial<State> = {}): void {
  const now = storedText();
  const rival = now !== null && now !== lastSeen ? workIn(now).work : undefined;
  const text = rival ? undefined : store(work);
  if (text !== undefined) [lastSeen, safe.saved] = [text, work];
  show(work, { ...more, rival, cannotStore: !rival && text === undefined });
}

function keep(work: Work, why: string): void {
  if (!isSameWork(work, STARTER) && !isSameWork(work, allSetAside()[0]?.work ?? {})) setAside(work, why);
}

export function edit(file: string, text: string): void {
  wasTypedHere = true;
  save({ ...state.work, [file]: text });
}

/** Puts other work in place of all that is there, which can then be brought back. `why` follows "Before". */
export function replaceWork(work: Work, why: string, done: string): void {
  keep(state.work, why);
  save({ ...STARTER, ...work }, { notice: { text: done, undo: state.work }, dialog: undefined });
}

export function bringBack(work: Work): void {
  replaceWork(work, "bringing back earlier work", "Your earlier work is back.");
}

/** Whichever is not chosen is set aside. */
export function settleRivalry(chosen: "this" | "other"): void {
  lastSeen = storedText();
  const other = workIn(lastSeen).work;
  const [kept, dropped] = chosen === "this" ? [state.work, other] : [other, state.work];
  keep(dropped, "choosing between two tabs");
  save(kept, {
    notice: { text: `This is the work of ${chosen === "this" ? "this" : "the other"} tab.`, undo: dropped },
  });
}

/** A tab with nothing unsaved follows the other, so that typing here goes on from the latest work. */
function follow(now: string): void {
  const { work } = workIn(now);
  const undo = wasTypedHere ? state.work : state.notice?.undo;
  if (wasTypedHere) keep(state.work, "a change in another tab");
  [lastSeen, safe.saved, wasTypedHere] = [now, work, false];
  show(work, { notice: { text: "Your work was changed in another tab, and this tab now shows that.", undo } });
}

function hearOtherTab(): void {
  const now = storedText();
  if (now === lastSeen) return;
  // If the browser's data has been cleared, this tab has the only copy.
  if (now === null || safe.saved !== state.work) save(state.work);
  else follow(now);
}

export function noteDownloaded(): void {
  safe.downloaded = state.work;
}

export function startKeepingWork(): void {
  const { work, renewed } = workIn(lastSeen);
  const text = `Your teacher has changed the starter of ${listed(renewed)}. Your work is as you left it. To see the new starter, press Start again, and then Undo.`;
  safe.saved = work;
  show(work, { cannotStore: !canStore(), notice: renewed.length > 0 ? { text } : undefined });
  addEventListener("storage", ({ key }) => (key === WORK_KEY || key === null) && hearOtherTab());
  addEventListener("beforeunload", (event) => {
    if (!Object.values(safe).some((copy) => isSameWork(copy, state.work))) event.preventDefault();
  });
}
