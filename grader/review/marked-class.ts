import { join } from "node:path";
import { type DecidedClass, outlineUnder } from "../class/decide.js";
import { decidedWork } from "../class/decided-work.js";
import { earlierEntries, withOutdatedOverrides } from "../class/earlier.js";
import type { Action } from "../class/marking/action.js";
import { ABOUT_STUDENTS } from "../class/marking/conflicts.js";
import { MARKING } from "../class/marking/files.js";
import type { HandMarks } from "../class/marking/hand-marks.js";
import { refuseOtherAssignments } from "../class/marking/join.js";
import type { Ledger } from "../class/marking/ledger.js";
import { uniqueNames } from "../class/marking/new-ids.js";
import { handMarksOf, readHandMarks } from "../class/marking/read.js";
import { outcomeOf } from "../class/outcome.js";
import type { Rule } from "../class/overrides/rules.js";
import { decide, openClass } from "../class/reopen.js";
import { readEarlierResults } from "../class/results-file.js";
import type { GradedWork, StoredClass } from "../class/stored-class.js";
import type { HandPart } from "../model/by-hand.js";
import type { ClassEntry, ClassResults } from "../model/class-results.js";
import { searchWordsAmong } from "../report/html/search-words.js";
import { count, someOf } from "../support/text.js";
import { type Mistakes, mistakesIn } from "./mistakes.js";

export interface MarkedStudent {
  /** With all attempts. */
  given: GradedWork;
  /** The attempt that counts. */
  work: GradedWork;
  entry: ClassEntry;
}

/** A class as its folder has it. An action is then applied to the students whom it touches, without reading anything again. */
export class MarkedClass {
  readonly students = new Map<string, MarkedStudent>();
  readonly outline: StoredClass["outline"];
  readonly policyParts: HandPart[];
  readonly ledger: Ledger;
  readonly mistakes: Mistakes;
  readonly wordsOf: (entry: ClassEntry) => string;
  readonly notices: string[];
  /** The download's, by id, of those without a namesake. */
  readonly names: Map<string, string>;
  /** The outputs in the folder lacked something when it was read. */
  readonly wasAhead: boolean;
  hand: HandMarks;
  private readonly decided: DecidedClass;
  /** The rules of the overrides file. */
  private readonly written: Rule[];
  private readonly header: ClassResults;
  /** Each student as the outputs had them, which tells an override that was written for other work. */
  private readonly earlier: Map<string, ClassEntry | undefined>;

  constructor(
    folder: string,
    readonly graded: StoredClass = openClass(folder),
  ) {
    this.decided = decide(folder, graded);
    const { policy, rules, hand } = this.decided;
    this.outline = outlineUnder(policy, graded.outline);
    this.policyParts = policy?.byHand ?? [];
    this.hand = hand ?? readHandMarks(folder, this.policyParts);
    this.ledger = this.hand.ledger;
    refuseOtherAssignments([...this.ledger.actions.values()], this.outline.assignment, join(folder, MARKING));
    const fromPage = new Set(this.hand.rules);
    this.written = rules.filter((rule) => !fromPage.has(rule));

    const { results: fresh, work } = outcomeOf(this.decided);
    const before = readEarlierResults(folder) ?? { ...fresh, submissions: [] };
    const results = withOutdatedOverrides(before, fresh);
    this.wasAhead = JSON.stringify(results) !== JSON.stringify(before);
    this.header = { ...fresh, submissions: [] };
    this.earlier = earlierEntries(before, fresh);
    for (const [at, entry] of results.submissions.entries()) {
      this.students.set(entry.id, { given: graded.work[at] ?? work[at], work: work[at], entry });
    }
    this.names = uniqueNames(graded.work.map(({ student }) => student));
    this.wordsOf = searchWordsAmong(graded.roster?.people ?? []);
    this.mistakes = mistakesIn(results.submissions);
    this.notices = [...this.hand.warnings, ...this.aboutAbsentStudents()];
  }

  isOverridden(student: string | undefined, target: string): boolean {
    return this.written.some((rule) => rule.student === student && rule.target === target);
  }

  /** The students whom an action is about. A change to a rubric is about none in particular. */
  studentsOf({ undoes, changes }: Action): string[] {
    const undone = undoes && this.ledger.actions.get(undoes);
    return undone
      ? this.studentsOf(undone)
      : [...new Set(changes.flatMap(({ kind, of }) => (kind === "item" ? [] : of)))];
  }

  apply(action: Action): void {
    this.ledger.add(action);
    this.hand = handMarksOf(this.ledger, this.policyParts);
    const fromPage = this.hand.rules.filter(({ student, target }) => !this.isOverridden(student, target));
    const decided = { ...this.decided, hand: this.hand, rules: [...this.written, ...fromPage] };
    const touched = this.studentsOf(action);
    for (const id of touched.length > 0 ? touched : this.students.keys()) {
      const student = this.students.get(id);
      if (student) this.students.set(id, this.again(student, decided));
    }
  }

  /** What the roster says of a student takes the whole class to find out, and no marking changes it. */
  private again(
    { given, entry: { id, name, late, lms, unmatched } }: MarkedStudent,
    decided: DecidedClass,
  ): MarkedStudent {
    const { work, entry } = decidedWork(decided, given);
    const alone = (one: ClassEntry | undefined): ClassResults => ({ ...this.header, submissions: one ? [one] : [] });
    const now = withOutdatedOverrides(alone(this.earlier.get(id)), alone({ ...entry, name, late, lms, unmatched }));
    return { given, work, entry: now.submissions[0] };
  }

  private aboutAbsentStudents(): string[] {
    const marked = new Set(ABOUT_STUDENTS.flatMap((kind) => this.ledger.list(kind)).map(({ of }) => of));
    const absent = [...marked].filter((id) => !this.students.has(id));
    if (absent.length === 0) return [];
    return [
      `There is marking for ${count(absent.length, "student")} not in this class: ${someOf(absent)}. It is kept, and counts again if they come back.`,
    ];
  }
}
