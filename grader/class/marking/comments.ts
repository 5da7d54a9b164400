import type { MarkersComment } from "../../model/by-hand.js";
import type { GradedWork } from "../stored-class.js";
import type { ValueOf } from "./action.js";
import { follow } from "./anchor.js";
import type { Ledger } from "./ledger.js";

export interface PlacedComment {
  /** The same for everyone who was given the comment at once. */
  id: string;
  /** The student, or their group. */
  of: string;
  marker: string;
  comment: MarkersComment;
}

/** A member of a group has all that was said about the group, and then their own. */
export function idsOf({ student: { id, memberOf } }: GradedWork): string[] {
  return memberOf === undefined ? [id] : [memberOf, id];
}

export function hashOfWork({ result }: GradedWork): string | null {
  return result.hash ?? null;
}

function placed({ text, on, hash }: ValueOf<"comment">, work: GradedWork): MarkersComment {
  const comment = on ? { text, on: { file: on.file, line: on.line, code: on.code } } : { text };
  const { submission } = work;
  // The hash is the same when only the main file's name has changed.
  if (hash === hashOfWork(work) && (!on || Object.hasOwn(submission?.files ?? {}, on.file))) return comment;
  const now = on && submission && follow(on, submission);
  return now ? { text, on: { ...now, code: on.code } } : { ...comment, isOutdated: true };
}

/** A student's comments, on the lines where their code is now. Where markers disagree, each one's wording is there. */
export function commentsOn(work: GradedWork, ledger: Ledger): PlacedComment[] {
  return idsOf(work)
    .flatMap((id) => ledger.list("comment", id))
    .flatMap(({ name: id, of, opinions }) =>
      opinions.flatMap(({ action, value }) =>
        value ? { id, of, marker: action.marker, comment: placed(value, work) } : [],
      ),
    );
}
