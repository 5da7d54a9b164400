import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { hashOf } from "../../model/submission.js";
import type { DecidedClass } from "../decide.js";
import { readMemory } from "../folder-memory.js";
import { whoIs } from "../identity/who-is.js";
import { sha256 } from "../output/manifest.js";
import { STORED_CLASS } from "../output/names.js";
import { decide, openClass } from "../reopen.js";
import { type Setting, settingsOf } from "../settings.js";
import { type Action, type Change, MARKING_VERSION, studentsIn } from "./action.js";

/**
 * A marker may edit the overrides and the policy in their copy. Each edit becomes an action, so that it is joined,
 * disputed and undone as any other is, and the teacher's own files stay as they are.
 */

const PREFIX = "edit-";

export function isFromFile({ id, undoes = id }: Action): boolean {
  return undoes.startsWith(PREFIX);
}

/** A setting that the marker has written, or else deleted. */
interface Edit {
  setting: Setting;
  /** The print that it has in the copy, which stays when an id changes here. */
  origin: string;
  isDeleted?: boolean;
  /** What this folder says about the same thing. */
  ours?: Setting;
  /** The copy once said that too, so the marker has seen it. */
  sawOurs: boolean;
  /** The copy had it before it began to remember, so it may be the teacher's own, and changed here since. */
  isInherited?: boolean;
}

/** The copy is read against its own class, which may be older than this folder's. */
function readCopy(copy: string, here: DecidedClass): DecidedClass {
  return decide(copy, existsSync(join(copy, STORED_CLASS)) ? openClass(copy) : here.graded);
}

function settingsThere(here: DecidedClass, { written, policy, scope }: DecidedClass): Setting[] {
  const idHere = (id: string): string => whoIs(scope.identities.get(id) ?? { id }, here.scope.identities).id ?? id;
  return settingsOf(written, policy, idHere);
}

function editsIn(copy: string, here: DecidedClass, there: DecidedClass): Edit[] {
  const [ours, theirs] = [here.hand.context.settings, settingsThere(here, there)].map(
    (settings) => new Map(settings.map((one, at) => [one.file + one.about, { ...one, at }])),
  );
  const [seenHere, seenThere] = [here.memory, readMemory(copy)].map((memory) => new Set(memory?.seen));
  const written = [...theirs].flatMap(([key, setting]): Edit[] => {
    const own = ours.get(key);
    const sawOurs = !!own && seenThere.has(own.print);
    // What this folder used to say is no edit: the teacher has changed it since the copy was made.
    const origin = there.hand.context.settings[setting.at].print;
    const isOld = (seenHere.has(setting.print) || seenHere.has(origin)) && !sawOurs;
    return own?.print === setting.print || isOld
      ? []
      : [{ setting, origin, ours: own, sawOurs, isInherited: there.memory.inherited.includes(origin) }];
  });
  const deleted = [...ours]
    .filter(([key, { print, file }]) => !theirs.has(key) && seenThere.has(print) && existsSync(join(copy, file)))
    .map(([, setting]) => ({ setting, origin: setting.print, isDeleted: true, ours: setting, sawOurs: true }));
  return [...written, ...deleted];
}

/** A new row for one student, and an item of a rubric, are taken in. Anything else is for the teacher to settle. */
function changeFor(
  { setting, isDeleted, ours, sawOurs, isInherited }: Edit,
  here: DecidedClass,
  there: DecidedClass,
): Change {
  const { rule, touches, file, about, print, says } = setting;
  if (rule?.student !== undefined && rule.mark !== "waive" && !ours && !isInherited) {
    const key = { kind: "mark", of: rule.student, name: rule.target } as const;
    const { submission } = there.graded.work.find(({ student }) => student.id === rule.student) ?? {};
    const steps = [{ id: print, mark: rule.mark, reason: rule.reason }];
    // Its marker may not have meant it to take the place of a change on the page, so the two are in conflict.
    return { ...key, value: { steps, hash: submission ? hashOf(submission) : null }, replaces: [] };
  }
  const part = here.policy?.byHand.find(({ id }) => id === touches.part);
  const item = there.hand.parts.find(({ id }) => id === touches.part)?.rubric.find(({ id }) => id === touches.item);
  if (part && item && !isDeleted && !isInherited && (!ours || sawOurs)) {
    const key = { kind: "item", of: part.id, name: item.id } as const;
    const before = part.rubric.find(({ id }) => id === item.id);
    const was = before && { text: before.text, points: before.points };
    return {
      ...key,
      value: { text: item.text, points: item.points, was },
      replaces: there.hand.ledger.standing(key).latest,
    };
  }
  return {
    kind: "edit",
    of: file,
    name: about,
    value: { print, says: isDeleted ? null : says, touches },
    replaces: [],
  };
}

/** The actions that bring in what was edited in a copy of the output folder, less those that an earlier join brought. */
export function actionsForEdits(copy: string, here: DecidedClass): Action[] {
  const there = readCopy(copy, here);
  const { ledger, context } = here.hand;
  const name = basename(resolve(copy));
  const source = { place: sha256(resolve(copy)), newest: [...there.hand.ledger.actions.keys()].at(-1) };
  const common = {
    version: MARKING_VERSION,
    assignment: context.outline.assignment,
    at: new Date().toISOString(),
  } as const;
  const earlier = [...ledger.actions.values()].filter((action) => isFromFile(action) && !action.undoes);
  const edits = editsIn(copy, here, there).map((edit) => ({
    ...edit,
    idStart: `${PREFIX}${edit.origin}-${edit.isDeleted ? "deleted" : "written"}-`,
  }));
  const brought = edits.flatMap(({ idStart, ...edit }): Action[] => {
    const same = earlier.filter(({ id }) => id.startsWith(idStart));
    if (same.some((action) => ledger.isInForce(action))) return [];
    const { file, about, says } = edit.setting;
    const change = changeFor(edit, here, there);
    const students = studentsIn(change).flatMap((id) => (edit.isDeleted ? here : there).scope.identities.get(id) ?? []);
    const did = edit.isDeleted ? `Deleted ${about}` : `Changed ${about}: ${says}`;
    return [
      { ...common, id: idStart + same.length, marker: `${name}/${file}`, did, changes: [change], students, source },
    ];
  });
  // What an earlier join brought, and the marker has changed again since, is taken back.
  const present = new Set(there.hand.context.settings.map(({ print }) => print));
  const takenBack = earlier.filter((action) => {
    const [, print, how] = action.id.split("-");
    // A copy that was made after that join has the action itself, and never had the edit.
    if (there.hand.ledger.actions.has(action.id) || !ledger.isInForce(action)) return false;
    // Another marker's copy may lie in the same place now, but it lacks this one's marking.
    const { place, newest } = action.source ?? {};
    const isSameCopy = place === source.place && (!newest || there.hand.ledger.actions.has(newest));
    if (how === "deleted") return isSameCopy && present.has(print);
    return !present.has(print) && (isSameCopy || there.memory.seen.includes(print));
  });
  const undoings = takenBack.map(({ id, marker, did }) => ({
    ...common,
    id: `undo-${id}`,
    marker,
    did: `Undone: ${did}`,
    undoes: id,
    changes: [],
  }));
  return [...undoings, ...brought];
}
