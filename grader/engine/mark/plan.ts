import type { AssignmentDefinition, PartDefinition } from "../../api/definition.js";
import { apportion } from "../../model/points.js";
import { likelyMeaning } from "../../support/spelling.js";
import { listed } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { Listed } from "../run/listing.js";

export interface PlannedCheck {
  id: string;
  title: string;
  file: string;
  hidden: boolean;
  points: number;
  hint: string;
}

/** A part's checks, in the order in which they run, with what each is worth. */
export interface PlannedPart {
  part: PartDefinition;
  files: string[];
  checks: PlannedCheck[];
  /** Whether the solution does different things in these checks. Unknown where there is no solution, as in a handout. */
  solutionVaries?: boolean;
}

function checkId(part: string, title: string): string {
  return `${part}/${title
    .toLowerCase()
    .replace(/^should /, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")}`;
}

function requireKnown({ file, title }: Listed, name: string | undefined, known: string[], what: string): void {
  if (name !== undefined && known.includes(name)) return;
  const meant = name && likelyMeaning(name, known);
  const remedy = meant ? `Did you mean describe("${meant}")?` : `Put it in a describe named ${listed(known, "or")}.`;
  throw new UserError(`${file}: the test "${title}" belongs to no ${what}. ${remedy}`);
}

function planPart(part: PartDefinition, tests: Listed[]): PlannedPart {
  const ruleIds = part.rules?.map(({ id }) => id);
  for (const test of tests) if (ruleIds) requireKnown(test, test.suites[1], ruleIds, `rule of ${part.id}`);
  const groups = (part.rules ?? [{ id: undefined, share: 1, hint: part.hint }])
    .map((rule) => ({ rule, tests: tests.filter(({ suites }) => !ruleIds || suites[1] === rule.id) }))
    .filter((group) => group.tests.length > 0);
  const shares = apportion(
    part.points,
    groups.map(({ rule }) => rule.share),
  );
  const worth = new Map<Listed, { points: number; hint: string }>();
  for (const [at, group] of groups.entries()) {
    const points = apportion(
      shares[at],
      group.tests.map(() => 1),
    );
    for (const [index, test] of group.tests.entries())
      worth.set(test, { points: points[index], hint: group.rule.hint });
  }
  const taken = new Map<string, number>();
  const checks = tests.map((test): PlannedCheck => {
    const { title, file, hidden } = test;
    const { points, hint } = worth.get(test) as { points: number; hint: string };
    if (points === 0)
      throw new UserError(
        `${file}: ${part.id} has more tests than hundredths of a point. Join some, or give it more points.`,
      );
    const id = checkId(part.id, title);
    const namesakes = (taken.get(id) ?? 0) + 1;
    taken.set(id, namesakes);
    return { id: namesakes === 1 ? id : `${id}~${namesakes}`, title, file, hidden, points, hint };
  });
  return { part, files: [...new Set(tests.map(({ file }) => file))], checks };
}

/** Matches the specs' tests to the definition's parts and rules, and shares out the points. */
export function planParts(id: string, definition: AssignmentDefinition, tests: Listed[]): PlannedPart[] {
  const partIds = definition.parts.map((part) => part.id);
  for (const test of tests) requireKnown(test, test.suites[0], partIds, "part");
  return definition.parts.map((part) => {
    const own = tests.filter(({ suites }) => suites[0] === part.id);
    if (own.length === 0)
      throw new UserError(`tests/${id} has no test for ${part.id}. Add describe("${part.id}", ...) to public.spec.ts.`);
    return planPart(part, own);
  });
}
