import type { Submission } from "../../../model/submission.js";
import { groupBy } from "../../../support/group-by.js";
import { getOrAdd } from "../../../support/remembered.js";
import { holdsWork } from "../../pick/rank.js";
import type { Commit } from "./commits.js";

/** When some work first existed, in seconds since 1970. `why` says why that is not known exactly. */
export interface Span {
  earliest: number;
  latest: number;
  why?: string;
}

const CUT_OFF =
  "The clone's history is shallow or cut off, so the work may be older than its commit. Clone it in full.";
const REWRITTEN = "The commit was amended or rebased after it was made, and either date may be the work's.";
const MERGED = "The work was changed in a merge, which may only have settled a conflict.";
const SQUASHED = "The work came in a squashed commit, and the clone lacks the branch that has its dates.";
const BY_ANOTHER = "The last change is by somebody who had not worked on the code, and may be a teacher's update.";

/** What git and GitHub write for a squash. */
const SQUASH_MESSAGE = /^(?:Squashed commit of|.*\(#\d+\)\n)/;

type Files = Pick<Submission, "files">;

/** To move a file changes the paths in its imports, and nothing else. */
function textsOf({ files }: Files): string[] {
  return Object.values(files).map((text) =>
    text.replace(/(?<=\b(?:from|import|require)\s*\(?\s*["'])\.{1,2}\/(?:[^"'\n]*\/)?/g, ""),
  );
}

/** The same for the same work, whatever its files are called and wherever they lie. */
export function contentKey(submission: Files): string {
  return JSON.stringify(textsOf(submission).sort());
}

function linesOf(submission: Files | undefined): string[] {
  const lines = submission ? textsOf(submission).flatMap((text) => text.split("\n")) : [];
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** The lines of `some` that `others` lacks. A line that is there twice counts twice. */
function without(some: readonly string[], others: readonly string[]): string[] {
  const left = groupBy(others, String);
  return some.filter((line) => left.get(line)?.pop() === undefined);
}

/** The same for the same lines added and taken out, whatever else the files hold. */
function changeBetween(before: Commit | undefined, after: Commit): string {
  const [then, now] = [before, after].map((commit) => linesOf(commit?.work?.submission));
  return JSON.stringify([without(now, then).sort(), without(then, now).sort()]);
}

function ancestorsOf({ parents }: Commit): Commit[] {
  const earlier = new Set(parents);
  for (const commit of earlier) for (const parent of commit.parents) earlier.add(parent);
  return [...earlier];
}

/** Whether a commit has an attempt, and not just the starter or nothing. */
export function isAttempt({ work }: Commit): boolean {
  return !!work && !work.blank;
}

/** A rebase keeps the author's date, and so does an amendment with new work. Only a rebase can give a commit a younger parent. */
function ownDate({ author, committer, parents }: Commit): Span {
  const [written, committed] = [Math.min(author.timestamp, committer.timestamp), committer.timestamp];
  const isRebased = parents.some((parent) => parent.committer.timestamp > written);
  return isRebased || written === committed
    ? { earliest: written, latest: written }
    : { earliest: written, latest: committed, why: REWRITTEN };
}

function together(spans: readonly Span[], choose: (...times: number[]) => number): Span {
  const [earliest, latest] = (["earliest", "latest"] as const).map((end) => choose(...spans.map((span) => span[end])));
  return { earliest, latest, why: earliest < latest ? spans.find(({ why }) => why)?.why : undefined };
}

/** Tells when each state of a student's work first existed. `starter` is the assignment's, as it is now. */
export class Dates {
  private readonly spans = new Map<Commit, Span>();
  private readonly keys = new Map<Commit, string>();
  private readonly byContent: Map<string, Commit[]>;
  /** The commits on other branches, by all that their branch had changed by then. */
  private readonly onBranches: Map<string, Commit[]>;
  /** The lines that the teacher has added to the starter since the student got it, and those that they took out. */
  private readonly update: { added: string[]; removed: string[] };

  constructor(commits: readonly Commit[], starter: Files) {
    this.byContent = groupBy(commits, (commit) => this.keyOf(commit));
    this.onBranches = groupBy(
      commits.filter(({ isInHistory }) => !isInHistory),
      (commit) =>
        changeBetween(
          ancestorsOf(commit).find(({ isInHistory }) => isInHistory),
          commit,
        ),
    );
    const first = commits.findLast(({ work, isInHistory }) => isInHistory && work && !holdsWork(work))?.work
      ?.submission;
    const [then, now] = [linesOf(first ?? starter), linesOf(starter)];
    this.update = { added: without(now, then), removed: without(then, now) };
  }

  keyOf(commit: Commit): string {
    return getOrAdd(this.keys, commit, () => (commit.work?.submission ? contentKey(commit.work.submission) : ""));
  }

  /** The commit that first had this content, on any branch, and when. Nothing if it was never committed. */
  firstOf(key: string): { commit: Commit; span: Span } | undefined {
    const all = this.byContent.get(key)?.map((commit) => ({ commit, span: this.spanOf(commit) }));
    const [first] = all?.toReversed().sort((a, b) => a.span.latest - b.span.latest) ?? [];
    const spans = all?.map(({ span }) => span) ?? [];
    return first && { commit: first.commit, span: together(spans, Math.min) };
  }

  /** When a commit's work came about, going by the commits that lead up to it. */
  spanOf(commit: Commit): Span {
    return getOrAdd(this.spans, commit, () => this.deduce(commit));
  }

  /** When a commit's own change was made. A squash or a cherry-pick only brings it over from another branch. */
  private dateOfChange(commit: Commit): Span {
    const own = ownDate(commit);
    const originals = commit.isInHistory && this.onBranches.get(changeBetween(commit.parents[0], commit));
    if (originals) return together([own, ...originals.map(ownDate)], Math.min);
    return SQUASH_MESSAGE.test(commit.message) ? { ...own, earliest: Number.NEGATIVE_INFINITY, why: SQUASHED } : own;
  }

  private deduce(commit: Commit): Span {
    const own = this.dateOfChange(commit);
    const attempts = commit.parents.filter(isAttempt);
    const same = attempts.find((parent) => this.keyOf(parent) === this.keyOf(commit));
    if (same) return this.spanOf(same);
    if (commit.isCutOff) return { earliest: Number.NEGATIVE_INFINITY, latest: own.latest, why: CUT_OFF };
    if (attempts.length === 0) return own;
    // One side of a merge may be a starter that the teacher has changed.
    const worked = attempts.filter(({ work }) => work && holdsWork(work));
    const before = together(
      (worked.length > 0 ? worked : attempts).map((parent) => this.spanOf(parent)),
      Math.max,
    );
    const inDoubt = (why: string): Span => ({
      earliest: Math.min(before.earliest, own.earliest),
      latest: own.latest,
      why,
    });
    const now = linesOf(commit.work?.submission);
    const then = commit.parents.flatMap(({ work }) => linesOf(work?.submission));
    const added = without(now, then);
    if (commit.parents.length > 1) return added.length === 0 ? before : inDoubt(MERGED);
    if (this.isUpdate(added, without(then, now))) return before;
    if (this.hasWorkedBefore(commit))
      return own.latest < ownDate(commit).latest ? together([before, own], Math.max) : own;
    return commit.work?.fingerprint === attempts[0].work?.fingerprint ? before : inDoubt(BY_ANOTHER);
  }

  private isUpdate(added: string[], removed: string[]): boolean {
    const others = [...without(added, this.update.added), ...without(removed, this.update.removed)];
    return added.length + removed.length > 0 && others.length === 0;
  }

  /** Whether a commit's author wrote any of the code before it, or else nobody had. Comments do not count. */
  private hasWorkedBefore(commit: Commit): boolean {
    const { author } = commit;
    const changes = ancestorsOf(commit).filter(
      ({ work, parents }) =>
        work && holdsWork(work) && parents.every((one) => one.work?.fingerprint !== work.fingerprint),
    );
    return (
      changes.length === 0 ||
      changes.some((one) => one.author.email === author.email || one.author.name === author.name)
    );
  }
}
