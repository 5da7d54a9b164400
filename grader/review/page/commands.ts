import type { Key } from "../../class/marking/action.js";
import type { RubricItem } from "../../model/by-hand.js";
import type { Location } from "../../model/result.js";
import type { StudentView } from "../view.js";
import { openForm } from "./drafts.js";
import { save } from "./outbox.js";
import { inTurn, load } from "./server.js";
import { FILTERS, isListed, state, update } from "./state.js";

export function workOf({ id, hash }: Pick<StudentView, "id" | "hash">): { student: string; hash: string | null } {
  return { student: id, hash };
}

/** The student whom a key or a click is about. There is none while the next is on their way, since either may be meant. */
function onScreen(): StudentView | undefined {
  if (!state.isTurning) return state.student;
  update({ message: "That did nothing, because the next student was not on the screen yet." });
}

let turns = 0;

/** `choose` is asked once all earlier actions have been sent. It gives a student's id, or nothing. */
function turnTo(choose: () => string | undefined): Promise<void> {
  turns += 1;
  update({ isTurning: true });
  return inTurn(async () => {
    const id = choose();
    if (id !== undefined) await load(id);
    turns -= 1;
    update({ isTurning: turns > 0 });
  });
}

export function open(id: string): void {
  turnTo(() => id);
}

/** The next or the previous student in the list. */
export function step(by: 1 | -1): void {
  turnTo(() => {
    const rows = (state.overview?.rows ?? []).filter((row) => isListed(row) || row.id === state.student?.id);
    const next = rows[rows.findIndex(({ id }) => id === state.student?.id) + by];
    if (!next) state.message = `This is the ${by > 0 ? "last" : "first"} student in the list.`;
    return next?.id;
  });
}

const NONE_LEFT = {
  unmarked: ["Everybody is marked.", "This is the last unmarked student."],
  look: ["Nobody needs a look.", "This is the last student who needs a look."],
};

/** Goes round to the start, for those who were passed over. */
export function nextIn(queue: "unmarked" | "look"): void {
  turnTo(() => {
    const rows = state.overview?.rows ?? [];
    const at = rows.findIndex(({ id }) => id === state.student?.id) + 1;
    const next = [...rows.slice(at), ...rows.slice(0, at)].find(FILTERS[queue].has);
    if (next && next.id !== state.student?.id) return next.id;
    state.message = NONE_LEFT[queue][next ? 1 : 0];
  });
}

/** The items of all parts, in the order of their keys. */
export function rubricItems(): { part: string; item: RubricItem }[] {
  return (state.overview?.parts ?? []).flatMap(({ id, rubric }) => rubric.map((item) => ({ part: id, item })));
}

/** As the marker has left it, whether or not that is saved. */
export function standingOfItem(
  { id, chosen }: StudentView,
  part: string,
  item: string,
): { isChosen: boolean; isSaved: boolean } {
  const [last] = state.unsaved
    .flatMap(({ intent, why }) => (intent.to === "choose" && why === undefined ? intent : []))
    .filter((intent) => intent.student === id && intent.part === part && intent.item === item)
    .reverse();
  return { isChosen: last?.isChosen ?? (Object.hasOwn(chosen, part) && chosen[part].includes(item)), isSaved: !last };
}

export function toggle(place: number): void {
  const student = onScreen();
  const { part, item } = rubricItems()[place] ?? {};
  if (!student?.isGraded || !item) return;
  const isChosen = !standingOfItem(student, part, item.id).isChosen;
  save(
    { to: "choose", ...workOf(student), part, item: item.id, isChosen },
    `${isChosen ? "choosing" : "taking back"} "${item.text}" for ${student.name}`,
  );
}

/** Without `reasons`, all that the student has. */
export function clear(isCleared: boolean, reasons?: string[]): void {
  const student = onScreen();
  const some = reasons ?? student?.flags.map(({ reason }) => reason) ?? [];
  if (student && some.length > 0)
    save({ to: "clear", ...workOf(student), reasons: some, isCleared }, `the look at ${student.name}`);
}

export function settle(key: Key, about: string, action?: string): void {
  save({ to: "settle", key, action }, `settling ${about}`);
}

/** Nothing changes out of sight. For an action about somebody else, this only goes to them. */
export function takeBack(which: "undo" | "redo"): void {
  const student = onScreen();
  if (state.isTurning) return;
  inTurn(() => {
    const past = state.view?.[which];
    if (state.unsaved.some(({ why }) => why === undefined))
      update({ message: `Nothing can be ${which}ne until all is saved.` });
    else if (!past) update({ message: `You have nothing to ${which}.` });
    else if (past.students.length === 0 || past.students.some((id) => id === student?.id))
      save({ to: "undo", action: past.id }, `${which}ing "${past.did}"`);
    else {
      state.message = `To ${which} this, press ${which[0].toUpperCase()} again: ${past.did}.`;
      open(past.students[0]);
    }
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
  if (!onScreen()) return;
  state.cursor = on ?? state.cursor;
  openForm({ is: "comment", on, mistake });
}

export function startChange(target: string = "total"): void {
  if (onScreen()) openForm({ is: "change", target });
}
