import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Action, MARKING_VERSION, studentsIn } from "../class/marking/action.js";
import { conflictsIn } from "../class/marking/conflicts.js";
import { appendActions, newMarkingFile } from "../class/marking/files.js";
import { realPath } from "../class/output/check-folder.js";
import { sha256 } from "../class/output/manifest.js";
import { isInShard, type Shard } from "../class/shards/shard.js";
import { workIdOf } from "../model/class-download.js";
import { fileStamp } from "../support/file-stamp.js";
import { UserError } from "../support/user-error.js";
import { editOf } from "./edits/edit-of.js";
import { type Intent, markerSchema } from "./intent.js";
import { MarkedClass } from "./marked-class.js";
import { Outputs } from "./outputs.js";
import { phrasesOf, recipientsOf, rowOf } from "./overview.js";
import { classStamp, decisionStamps, type Stamps } from "./stamps.js";
import { studentView } from "./student-view.js";
import type { Overview, PastAction, Phrase, Recipient, View } from "./view.js";

/** One run of the page's server. It saves what markers do, and notices what else changes in the folder. */
export class ReviewSession {
  readonly outputs: Outputs;
  private marked: MarkedClass;
  private stamps: Stamps;
  private classStamp?: string;
  private revision = randomUUID();
  /** Why the folder cannot be read as it is now. */
  private trouble?: string;
  /** Where each marker's actions go in this run. */
  private readonly files = new Map<string, string>();

  constructor(
    private readonly folder: string,
    private readonly options: { marker?: string; share?: Shard } = {},
  ) {
    const fault = options.marker !== undefined && markerSchema.safeParse(options.marker).error;
    if (fault) throw new UserError(`--as: ${fault.issues[0].message}`);
    this.outputs = new Outputs(folder);
    [this.stamps, this.classStamp] = [decisionStamps(folder), classStamp(folder)];
    this.marked = new MarkedClass(folder);
    if (this.marked.wasAhead || this.isRecovered) this.outputs.follow(0);
  }

  /** Takes in a regrade, an edited policy or another marker's file. Whatever cannot be read, marking goes on as before. */
  private refresh(): void {
    try {
      const stamps = decisionStamps(this.folder);
      const ofClass = this.outputs.isWriting ? this.classStamp : classStamp(this.folder);
      const isSameClass = ofClass === this.classStamp;
      if (!isSameClass || !isDeepStrictEqual(stamps, this.stamps)) {
        this.marked = new MarkedClass(this.folder, isSameClass ? this.marked.graded : undefined);
        [this.stamps, this.classStamp, this.revision] = [stamps, ofClass, randomUUID()];
        if (this.marked.wasAhead || this.outputs.state.failure) this.outputs.follow();
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = `${(error as Error).message} Until then, this page shows the class as it was.`;
    }
  }

  private overview(): Overview {
    const { marked } = this;
    const { marker, share } = this.options;
    // Members with a mark of their own differ from copy to copy, so they must not shift anybody into another share.
    const all = [...marked.students.values()];
    const inShare = new Set(
      [...new Set(all.map(({ entry }) => workIdOf(entry)))].filter((_, at) => isInShard(at, share)),
    );
    const students = all.filter(({ entry }) => inShare.has(workIdOf(entry)));
    return {
      title: marked.outline.title,
      marker,
      share: share && `share ${share.index} of ${share.count}`,
      parts: marked.hand.parts,
      conflicts: conflictsIn(marked.ledger, marked.hand.parts, ["item"]),
      lost: marked.hand.lost,
      rows: students.map((student) => rowOf(marked, student)),
    };
  }

  private past(action: Action | undefined): PastAction | undefined {
    if (!action) return undefined;
    const students = this.marked.studentsOf(action).filter((id) => this.marked.students.has(id));
    const { did } = this.marked.ledger.actions.get(action.undoes ?? "") ?? action;
    return { id: action.id, did, students };
  }

  view({ student, marker, revision }: Record<string, string | undefined>): View {
    this.refresh();
    const { students, decided, hand } = this.marked;
    // A member whose last change has been removed is part of their group again.
    const groupOf = (member: string): string => decided.scope.people.find(({ id }) => id === member)?.memberOf ?? "";
    const found = student === undefined ? undefined : (students.get(student) ?? students.get(groupOf(student)));
    const { undo, redo } = this.marked.ledger.history(markerSchema.safeParse(marker).data ?? "");
    return {
      revision: this.revision,
      overview: revision === this.revision ? undefined : this.overview(),
      student: found && studentView(this.marked, found),
      outputs: this.outputs.state,
      notices: [this.trouble ?? [], hand.context.warnings].flat(),
      undo: this.past(undo),
      redo: this.past(redo),
    };
  }

  /** Names this class in the browser's storage, and is the same in every run. */
  get place(): string {
    return sha256(realPath(this.folder)).slice(0, 16);
  }

  /** A folder of the first release lacks what it takes to write its outputs again. */
  get isRecovered(): boolean {
    return !!this.marked.graded.isRecovered;
  }

  phrases(): Phrase[] {
    return phrasesOf(this.marked);
  }

  recipients(mistake: string): Recipient[] {
    return recipientsOf(this.marked, mistake);
  }

  /** Returns what was done, once that is on the disk. */
  act(marker: string, intent: Intent, id: string = randomUUID()): string {
    this.refresh();
    const { ledger, outline } = this.marked;
    const done = ledger.actions.get(id);
    if (done) return done.did;
    // Undoing goes by the order of a marker's actions, which a clock that is put back must not upset.
    const last = [...ledger.actions.values()].findLast((action) => action.marker === marker);
    const at = new Date(Math.max(Date.now(), last ? Date.parse(last.at) + 1 : 0)).toISOString();
    const action: Action = {
      version: MARKING_VERSION,
      id,
      assignment: outline.assignment,
      marker,
      at,
      ...editOf(this.marked, intent),
    };
    const { identities } = this.marked.decided.scope;
    action.students = [...new Set(action.changes.flatMap(studentsIn))].flatMap(
      (student) => identities.get(student) ?? [],
    );
    const isLocal = !this.marked.reachesFar(action);
    this.save(action);
    if (isLocal) this.marked.apply(action);
    else this.stamps.clear(); // The next look at the class then reads it again.
    this.revision = randomUUID();
    this.outputs.follow();
    return action.did;
  }

  private save(action: Action): void {
    const path = this.files.get(action.marker) ?? newMarkingFile(this.folder, action.marker);
    // After a failure the file may end in half a line, so the next action starts another.
    this.files.delete(action.marker);
    appendActions(path, [action]);
    this.files.set(action.marker, path);
    this.stamps.set(path, fileStamp(path));
  }
}
