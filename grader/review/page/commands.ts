import type { Conflict } from "../../class/marking/conflicts.js";
import type { RubricItem } from "../../model/by-hand.js";
import type { Location } from "../../model/result.js";
import type { StudentView } from "../view.js";
import { inTurn, load, saveOrKeep } from "./server.js";
import { FILTERS, isListed, state, update } from "./state.js";

export function workOf({ id, hash }: StudentView): { student: string; hash: string | null } {
  return { student: id, hash };
}

export function open(id: string): void {
  inTurn(() => load(id));
}

/** The next or the previous student in the list. */
export function step(by: 1 | -1): void {
  inTurn(async () => {
    const rows = (state.overview?.rows ?? []).filter((row) => isListed(row) || row.id === state.student?.id);
    const next = rows[rows.findIndex(({ id }) => id === state.student?.id) + by];
    if (next) await load(next.id);
    else update({ message: `This is the ${by > 0 ? "last" : "first"} student in the list.` });
  });
}

const NONE_LEFT = {
  unmarked: ["Everybody is marked.", "This is the last unmarked student."],
  look: ["Nobody needs a look.", "This is the last student who needs a look."],
};

/** Goes round to the start, for those who were passed over. */
export function nextIn(queue: "unmarked" | "look"): void {
  inTurn(async () => {
    const rows = state.overview?.rows ?? [];
    const at = rows.findIndex(({ id }) => id === state.student?.id) + 1;
    const next = [...rows.slice(at), ...rows.slice(0, at)].find(FILTERS[queue].has);
    if (next && next.id !== state.student?.id) await load(next.id);
    else update({ message: NONE_LEFT[queue][next ? 1 : 0] });
  });
}

/** The items of all parts, in the order of their keys. */
export function rubricItems(): { part: string; item: RubricItem }[] {
  return (state.overview?.parts ?? []).flatMap(({ id, rubric }) => rubric.map((item) => ({ part: id, item })));
}

export function isChosen({ chosen }: StudentView, part: string, item: string): boolean {
  return Object.hasOwn(chosen, part) && chosen[part].includes(item);
}

export function toggle(place: number): void {
  inTurn(async () => {
    const { student } = state;
    const { part, item } = rubricItems()[place] ?? {};
    if (!student?.isGraded || !item) return;
    const intent = {
      to: "choose",
      ...workOf(student),
      part,
      item: item.id,
      isChosen: !isChosen(student, part, item.id),
    } as const;
    await saveOrKeep(intent, `${intent.isChosen ? "choosing" : "taking back"} "${item.text}" for ${student.name}`);
  });
}

/** Without `reasons`, all that the student has. */
export function clear(isCleared: boolean, reasons?: string[]): void {
  inTurn(async () => {
    const { student } = state;
    const some = reasons ?? student?.looks.map(({ reason }) => reason) ?? [];
    if (!student || some.length === 0) return;
    await saveOrKeep({ to: "clear", ...workOf(student), reasons: some, isCleared }, `the look at ${student.name}`);
  });
}

export function settle({ key, about }: Conflict, action: string): void {
  inTurn(() => saveOrKeep({ to: "settle", key, action }, `settling ${about}`));
}

/** Goes to the student whom it was about, so that nothing changes out of sight. */
export function takeBack(which: "undo" | "redo"): void {
  inTurn(async () => {
    const past = state.view?.[which];
    if (past) await saveOrKeep({ to: "undo", action: past.id }, `${which}ing "${past.did}"`, past.student);
    else update({ message: `You have nothing to ${which}.` });
  });
}

export function moveCursor(by: 1 | -1): void {
  const lines = (state.student?.files ?? []).flatMap(({ name, lines }) =>
    lines.map((_, at) => ({ file: name, line: at + 1 })),
  );
  const at = lines.findIndex((line) => isSameLine(line, state.cursor));
  update({ cursor: lines[at + by] ?? state.cursor });
}

export function isSameLine(one: Location | undefined, other: Location | undefined): boolean {
  return !!one && one.file === other?.file && one.line === other.line;
}

export function startComment(on?: Location, mistake?: string): void {
  const { student } = state;
  if (student) update({ form: { is: "comment", student, on, mistake }, cursor: on ?? state.cursor });
}

export function startChange(target?: string): void {
  const { student } = state;
  if (student) update({ form: { is: "change", student, target: target ?? "total" } });
}
