import type { AssignmentDefinition, PartDefinition, RuleDefinition } from "../../api/definition.js";

/** A test's title, and those of the `describe`s around it, the outermost first. */
export interface Titled {
  suites: string[];
  title: string;
}

/** The part that a test belongs to: that of its outermost `describe`, else of the nearest title that names one, else the only one. */
export function partOf({ suites, title }: Titled, { parts }: AssignmentDefinition): PartDefinition | undefined {
  const named = [title, ...suites.toReversed()].flatMap((name, at) =>
    parts.filter(({ id, describes }) => describes?.includes(name) || (id === name && at > 0)),
  );
  return parts.find(({ id }) => id === suites[0]) ?? named[0] ?? (parts.length === 1 ? parts[0] : undefined);
}

/** The rule of its part that a test belongs to, if any. */
export function ruleOf({ suites }: Titled, { id: part, rules = [] }: PartDefinition): RuleDefinition | undefined {
  return suites.slice(suites[0] === part ? 1 : 0).flatMap((name) => rules.filter(({ id }) => id === name))[0];
}

/** A suite that was not written for gradekit may have titles such as "empty list", which need their `describe`'s. */
export function titleOf({ suites, title }: Titled, { id }: PartDefinition): string {
  const around = suites.at(-1);
  return around === undefined || suites.includes(id) ? title : `${around}: ${title}`;
}
