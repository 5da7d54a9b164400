import { TOTAL } from "../../model/class-results.js";
import { type Flag, type FlagKind, flag } from "../../model/flag.js";

/** The sentences that releases before 0.3 stored in place of a kind. A pattern's groups say what the flag is about. */
const SENTENCES: [RegExp, FlagKind][] = [
  [/^Not graded: /, "not-graded"],
  [/^Not in upload\.csv: /, "unmatched"],
  [/^Handed in late\./, "late"],
  [/^The code did not parse\.$/, "syntax-error"],
  [/^Different work was handed in since your override/, "outdated-override"],
  [/^Your override cannot count /, "change-without-mark"],
  [/^Your "plus [\d.]+" to (.+) changed nothing/, "plus-at-maximum"],
  [/^The marks for (.+) were given to other work/, "outdated-rubric"],
  [/^The item "(.+)" was chosen for (.+), but is no longer/, "missing-item"],
  [/^The change to (.+) was made for other work/, "outdated-change"],
  [/^A comment is on code that has changed since\.$/, "outdated-comment"],
  [/^Markers disagree about a comment\./, "comment-conflict"],
  [/^This folder is a link /, "linked-folder"],
  [
    /^This folder may hold a teacher's feedback|^Passed over, as feedback |feedback that a teacher returned\.$/,
    "returned-feedback",
  ],
  [/versions of one student's work|^The user id in |^Files under different names bear /, "whose-work"],
  [/so the one graded may not be the newest\.$/, "attempt-order"],
  [/: the wrong file may have been handed in\.$/, "blank-file"],
  [/ though it is JavaScript and not TypeScript\.$/, "javascript"],
  [/ though it has another name and few of /, "other-name"],
  [/^There is more than one version: | was graded, because /, "several-versions"],
  [/^The newest attempt has no main file/, "earlier-attempt"],
  [/ from another attempt\.$/, "borrowed-file"],
  [/^The code imports /, "missing-import"],
  [
    / (?:could not be read|is an? .*archive|is not a zip|is a link|is not an ordinary file|limit|points outside|has a password)/,
    "unreadable-file",
  ],
];

export function flagOfSentence(reason: string): Flag {
  for (const [pattern, kind] of SENTENCES) {
    const [found, ...groups] = pattern.exec(reason) ?? [];
    const about = groups.map((group) => (group === "the total" ? TOTAL : group)).reverse();
    if (found !== undefined) return flag(kind, reason, about.join("/") || undefined);
  }
  return flag("other", reason, reason);
}
