import type { Location, Result } from "../../../model/result.js";
import type { Trace } from "../../../model/trace.js";
import type { Played, Playing, Work } from "../messages.js";
import { assignment, STARTER } from "./assignment.js";

export type Pane = "task" | "feedback" | "console" | "steps";

export interface State {
  /** It is replaced on each change, and never changed in place. */
  work: Work;
  /** The one in the editor. */
  file: string;
  pane: Pane;
  /** Where there is room, the task has a column of its own. Otherwise it is one of the panes. */
  hasRoom: boolean;
  /** The student has given that column to the editor. */
  isTaskPutAway?: boolean;
  /** What the student is waiting for. */
  busy?: "check" | "run" | "trace";
  /** The last result, and the work that it is about. */
  checked?: { result: Result; work: Work };
  /** Why the last thing that was asked for has no answer. */
  mishap?: string;
  /** What the fields of the console hold. */
  launch: { file?: string; words: string };
  /** `shown` counts the pieces that are on the screen, as a program may pause between them. */
  run?: { playing: Playing; played?: Played; shown: number; isStopped?: boolean };
  walk?: { trace?: Trace; at: number; work: Work };
  /** A line to bring into view. A new object does that again. */
  visit?: Location & { takesFocus?: boolean };
  notice?: { text: string; isBad?: boolean; undo?: Work };
  cannotStore?: boolean;
  /** What another tab has saved, while this one has changes that are not saved. */
  rival?: Work;
  dialog?: "start-again" | "new-file" | "licences";
}

export const state: State = {
  work: STARTER,
  file: assignment.mainFile,
  pane: "feedback",
  hasRoom: true,
  launch: { words: "" },
};

let draw = (): void => {};

export function drawWith(drawing: () => void): void {
  draw = drawing;
}

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  draw();
}

export function isTaskBeside(): boolean {
  return state.hasRoom && !state.isTaskPutAway;
}

/** Changes where the task is. If it gets a column, it is a pane no longer. */
export function arrange(changes: Pick<Partial<State>, "hasRoom" | "isTaskPutAway">): void {
  Object.assign(state, changes);
  update({ pane: isTaskBeside() && state.pane === "task" ? "feedback" : state.pane });
}

export function isSameWork(one: Work, other: Work): boolean {
  const names = Object.keys(one);
  return names.length === Object.keys(other).length && names.every((name) => one[name] === other[name]);
}

/** Shows a line in the editor. */
export function visit(location: Location, takesFocus: boolean = false): void {
  if (Object.hasOwn(state.work, location.file)) update({ file: location.file, visit: { ...location, takesFocus } });
}
