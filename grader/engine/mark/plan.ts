import type { AssignmentDefinition, PartDefinition, RuleDefinition } from "../../api/definition.js";
import type { Assignment, Part } from "../../model/assignment.js";
import { pathsOf } from "../../model/course-paths.js";
import { apportion } from "../../model/points.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { Listed } from "../run/listing.js";
import { equalShares, numberedId } from "./checks.js";
import type { Behaviour } from "./constant.js";
import { partOf, ruleOf, titleOf } from "./placing.js";

export interface PlannedCheck extends Listed {
  id: string;
  rule?: RuleDefinition;
  points: number;
  hint?: string;
  /** The starter passes it. So it earns nothing, but to fail it takes points off. */
  isGuard?: boolean;
  /** How many steps the solution takes in it, once that is known. */
  solutionSteps?: number;
  /** How many of those are only the arguments' way into the sandbox, where the part asks for efficiency. */
  crossingSteps?: number;
}

/** A part's checks, in the order in which they run, with what each is worth. */
export interface PlannedPart {
  part: PartDefinition;
  /** The function, class or script that it is about. */
  subject: string;
  checks: PlannedCheck[];
  /** What the solution does in these checks. Unknown where there is no solution, as in a handout. */
  ofSolution?: Behaviour;
  /** The solution passes its checks however they follow one another, so the part is not meant to remember anything. */
  forgets?: boolean;
}

function checkId(part: string, title: string): string {
  return `${part}/${title
    .toLowerCase()
    .replace(/^should /, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")}`;
}

function belongsNowhere({ file, title }: Listed, name: string | undefined, known: string[], what: string): UserError {
  const meant = name && likelyMeaning(name, known);
  const other = what === "part" ? `, or list "${name ?? title}" under that part's "describes"` : "";
  const remedy = meant
    ? `Did you mean describe("${meant}")?`
    : `Put it in a describe named ${listed(known, "or")}${other}.`;
  return new UserError(`${file}: the test "${title}" belongs to no ${what}. ${remedy}`);
}

/** Shares a part's points among its rules, and a rule's equally among its checks. Guards get none, unless they are all there is. */
export function sharePoints({ part, checks }: PlannedPart): void {
  for (const check of checks) check.points = 0;
  const hasWorkLeft = checks.some(({ isGuard }) => !isGuard);
  const earning = checks.filter(({ isGuard }) => !isGuard || !hasWorkLeft);
  const rules = hasWorkLeft ? part.rules : undefined;
  const stray = earning.find(({ rule }) => !rule);
  if (rules && stray)
    throw belongsNowhere(
      stray,
      stray.suites[1],
      rules.map(({ id }) => id),
      `rule of ${part.id}`,
    );
  const groups = (rules ?? [undefined])
    .map((rule) => ({ share: rule?.share ?? 1, own: earning.filter((check) => !rule || check.rule === rule) }))
    .filter(({ own }) => own.length > 0);
  const shares = apportion(
    part.points,
    groups.map(({ share }) => share),
  );
  for (const [at, { own }] of groups.entries()) {
    for (const [index, points] of equalShares(shares[at], own.length).entries()) own[index].points = points;
  }
  const worthless = earning.find(({ points }) => points === 0);
  if (!worthless) return;
  throw new UserError(
    `${worthless.file}: ${part.id} has more tests than hundredths of a point. Join some, or give it more points.`,
  );
}

function plannedChecks(part: PartDefinition, tests: Listed[], { solutionSteps = {} }: Assignment): PlannedCheck[] {
  const taken = new Map<string, number>();
  return tests.map((test) => {
    const title = titleOf(test, part);
    const stem = checkId(part.id, title);
    const earlier = taken.get(stem) ?? 0;
    taken.set(stem, earlier + 1);
    const id = numberedId(stem, earlier);
    const rule = ruleOf(test, part);
    return { ...test, id, title, rule, points: 1, hint: rule?.hint ?? part.hint, solutionSteps: solutionSteps[id] };
  });
}

/** Matches the specs' tests to the definition's parts and rules. Each check is worth one point until `sharePoints`. */
export function planParts(assignment: Assignment, definition: AssignmentDefinition, tests: Listed[]): PlannedPart[] {
  const stray = tests.find((test) => !partOf(test, definition));
  if (stray)
    throw belongsNowhere(
      stray,
      stray.suites[0],
      definition.parts.map(({ id }) => id),
      "part",
    );
  return definition.parts.map((part) => {
    const own = tests.filter((test) => partOf(test, definition) === part);
    if (own.length === 0)
      throw new UserError(
        `${pathsOf(assignment.id).specs} has no test for ${part.id}. Add describe("${part.id}", ...) to public.spec.ts.`,
      );
    const { subject } = assignment.parts.find(({ id }) => id === part.id) as Part;
    const forgets = assignment.forgetting?.includes(part.id);
    return { part, subject, checks: plannedChecks(part, own, assignment), forgets };
  });
}
