import { join } from "node:path";
import type { DecidedClass } from "../class/decide.js";
import { decidedWork } from "../class/decided-work.js";
import { earlierEntries, withOutdatedOverrides } from "../class/earlier.js";
import { ABOUT_STUDENTS, type Action, studentsIn } from "../class/marking/action.js";
import { MARKING } from "../class/marking/files.js";
import type { HandMarks } from "../class/marking/hand-marks.js";
import { refuseOtherAssignments } from "../class/marking/join.js";
import type { Ledger } from "../class/marking/ledger.js";
import { handMarksOf } from "../class/marking/read.js";
import { membersOf } from "../class/members.js";
import { outcomeOf } from "../class/outcome.js";
import { decide, openClass } from "../class/reopen.js";
import { readEarlierResults } from "../class/results-file.js";
import type { GradedWork, StoredClass } from "../class/stored-class.js";
import type { ClassEntry, ClassResults } from "../model/class-results.js";
import { withFlagsInWords } from "../model/needs-a-look.js";
import { searchWordsAmong } from "../report/html/search-words.js";
import { Mistakes } from "./mistakes.js";

export interface MarkedStudent {
  /** With all attempts. */
  given: GradedWork;
  /** The attempt that counts. */
  work: GradedWork;
  entry: ClassEntry;
}

/** A class as its folder has it. Most actions are then applied to the students whom they touch, without reading anything again. */
export class MarkedClass {
  readonly students = new Map<string, MarkedStudent>();
  readonly outline: StoredClass["outline"];
  readonly ledger: Ledger;
  readonly mistakes: Mistakes;
  readonly wordsOf: (entry: ClassEntry) => string;
  /** The outputs in the folder lacked something when it was read. */
  readonly wasAhead: boolean;
  decided: DecidedClass;
  private readonly header: ClassResults;
  /** Each student as the outputs had them, which tells an override that was written for other work. */
  private readonly earlier: Map<string, ClassEntry | undefined>;

  constructor(
    folder: string,
    readonly graded: StoredClass = openClass(folder),
  ) {
    this.decided = decide(folder, graded);
    this.outline = this.hand.context.outline;
    this.ledger = this.hand.ledger;
    refuseOtherAssignments([...this.ledger.actions.values()], this.outline.assignment, join(folder, MARKING));

    const { results: fresh, given, work } = outcomeOf(this.decided);
    const before = readEarlierResults(folder) ?? { ...fresh, submissions: [] };
    const results = withOutdatedOverrides(before, fresh);
    this.wasAhead = JSON.stringify(results) !== JSON.stringify(before);
    this.header = { ...fresh, submissions: [] };
    this.earlier = earlierEntries(before, fresh);
    for (const [at, entry] of results.submissions.entries()) {
      this.students.set(entry.id, { given: given[at], work: work[at], entry });
    }
    this.wordsOf = searchWordsAmong(graded.roster?.people ?? []);
    this.mistakes = new Mistakes(results.submissions);
  }

  get hand(): HandMarks {
    return this.decided.hand;
  }

  /** The action itself, or the one that it undoes or does again. */
  original(action: Action): Action {
    const undone = action.undoes && this.ledger.actions.get(action.undoes);
    return undone ? this.original(undone) : action;
  }

  /** The students whom an action is about. A change to a rubric is about none in particular. */
  studentsOf(action: Action): string[] {
    return [...new Set(this.original(action).changes.flatMap(studentsIn))];
  }

  /** Whether an action can change who is in the class, or whose some marking is. Then the class has to be read again. */
  reachesFar(action: Action): boolean {
    const isPlain = (id: string): boolean => {
      const { submission, student } = this.students.get(id)?.given ?? {};
      return !!submission && student?.memberOf === undefined && membersOf(id, this.decided).length === 0;
    };
    const kinds = this.original(action).changes.map(({ kind }) => kind);
    return (
      !this.studentsOf(action).every(isPlain) || kinds.some((kind) => kind !== "item" && !ABOUT_STUDENTS.includes(kind))
    );
  }

  apply(action: Action): void {
    this.ledger.add(action);
    this.decided = { ...this.decided, hand: handMarksOf(this.ledger, this.hand.context) };
    const touched = this.studentsOf(action);
    for (const id of touched.length > 0 ? touched : this.students.keys()) {
      const student = this.students.get(id);
      if (student) this.students.set(id, this.again(student));
    }
  }

  /** What the roster says of a student takes the whole class to find out, and no marking changes it. */
  private again({ given, entry: { id, name, late, lms, unmatched } }: MarkedStudent): MarkedStudent {
    const { work, entry } = decidedWork(this.decided, given);
    const alone = (one: ClassEntry | undefined): ClassResults => ({ ...this.header, submissions: one ? [one] : [] });
    const now = withFlagsInWords({ ...entry, name, late, lms, unmatched });
    return { given, work, entry: withOutdatedOverrides(alone(this.earlier.get(id)), alone(now)).submissions[0] };
  }
}
