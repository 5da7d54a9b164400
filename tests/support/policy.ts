import { outcomeOf } from "../../grader/class/outcome.js";
import { decide } from "../../grader/class/reopen.js";
import { entryFailing, OUTLINE } from "./marks.js";
import { scratchFolder } from "./scratch.js";

/** An invented student's work. Each attempt, newest first, is its time or `late`, and the checks that it fails. */
export function workOf(id, ...written) {
  const attempts = written.map(([when, ...failing], at) => {
    const { id: _, late, doubts, flags, ...result } = entryFailing(id, failing, { hash: `hash ${at}` });
    const time = when === "late" ? { late: true } : { late: false, handedIn: when };
    return { submission: { main: "a.ts", files: { "a.ts": `// ${at}` } }, gradedFile: `${at}/a.ts`, ...time, result };
  });
  const [{ submission, gradedFile, late, result }] = attempts;
  return { student: { id, late, gradedFile, flags: [] }, submission, attempts, result };
}

/** The outcome of these students, out of 30, under a policy and rows of overrides. */
export function outcomeUnder(policy, work, { rows = "", roster = undefined, marks = undefined } = {}) {
  const folder = scratchFolder({ "policy.yaml": policy, "overrides.csv": `student,part,mark,reason\n${rows}` });
  const decided = decide(folder, {
    outline: OUTLINE,
    platform: roster?.platform ?? "folders",
    warnings: [],
    work,
    roster,
  });
  const of = () => ({ ...decided.hand.of(work[0]), ...marks });
  return outcomeOf({ ...decided, hand: { ...decided.hand, of } });
}

/** The outcome of a stored class under rows of overrides alone. */
export function outcomeWithRows(graded, rows = "", more = {}) {
  const folder = scratchFolder({ "overrides.csv": `student,part,mark,reason\n${rows}` });
  return outcomeOf({ ...decide(folder, graded), ...more });
}

export function entryUnder(policy, attempts, more) {
  return outcomeUnder(policy, [workOf("ann", ...attempts)], more).results.submissions[0];
}
