import type { EditorState, StateEffect, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { problemsToTell } from "../../../../report/standing.js";
import { getOrAdd } from "../../../../support/remembered.js";
import { wrongLineOf } from "../problem.js";
import { state } from "../state.js";
import { rowNow } from "../steps.js";
import { LIT_LINE, type Mark, WRONG_LINES } from "./marks.js";
import { editorStateFor } from "./setup.js";

/** One view shows each file in turn. The others keep their text, history, marks and place here. */
const view = new EditorView();
const resting = new Map<string, EditorState>();
const places = new Map<string, StateEffect<unknown>>();
let shown: string | undefined;

function stateOf(file: string): EditorState {
  return file === shown ? view.state : getOrAdd(resting, file, () => editorStateFor(file));
}

function change(file: string, spec: TransactionSpec): void {
  if (file === shown) view.dispatch(spec);
  else resting.set(file, stateOf(file).update(spec).state);
}

function showFile(): void {
  if (shown) resting.set(shown, view.state);
  if (shown) places.set(shown, view.scrollSnapshot());
  const next = stateOf(state.file);
  shown = state.file;
  view.setState(next);
  view.dispatch({ effects: places.get(shown) ?? EditorView.scrollIntoView(0) });
}

/** Takes in work that did not come from typing here. Only what differs is replaced, so that the cursor stays. */
function takeInWork(): void {
  for (const [file, text] of Object.entries(state.work)) {
    const old = `${stateOf(file).doc}`;
    if (old === text) continue;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    change(file, { changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
  }
}

/** A file that has changed since it was checked gets no marks, as its lines may have moved. */
function markWrongLines(): void {
  const { checked, work } = state;
  for (const file of Object.keys(work)) {
    const problems = checked?.work[file] === work[file] ? problemsToTell(checked.result) : [];
    const marks = problems.flatMap((problem, at): Mark[] => {
      const [place, { excerpt, headline }] = [wrongLineOf(problem), problem.failure];
      return place?.file === file ? [{ line: place.line, excerpt, title: `${at + 1}. ${headline}` }] : [];
    });
    change(file, { effects: WRONG_LINES.set(marks) });
  }
}

function goToVisit(): void {
  const { visit } = state;
  if (!visit || visit.file !== shown) return;
  const { from, text } = view.state.doc.line(Math.min(visit.line, view.state.doc.lines));
  const anchor = from + text.length - text.trimStart().length;
  const effects = EditorView.scrollIntoView(anchor, { yMargin: view.scrollDOM.clientHeight / 4 });
  view.dispatch({ effects, selection: visit.takesFocus ? { anchor } : undefined });
  if (visit.takesFocus) view.focus();
}

export function focusEditor(): void {
  view.focus();
}

export function Editor(): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const lit = state.pane === "steps" && state.walk?.work === state.work ? rowNow()?.location : undefined;
  useLayoutEffect(() => void holder.current?.append(view.dom), []);
  useLayoutEffect(showFile, [state.file]);
  useLayoutEffect(takeInWork, [state.work]);
  useLayoutEffect(markWrongLines, [state.checked]);
  useLayoutEffect(() => {
    for (const file of Object.keys(state.work))
      change(file, { effects: LIT_LINE.set(lit?.file === file ? [lit] : []) });
  }, [lit]);
  useLayoutEffect(goToVisit, [state.visit]);
  return <div class="editor" id="editor" role="tabpanel" aria-label={state.file} ref={holder} />;
}
