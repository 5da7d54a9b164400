import type { AssignmentDefinition, PartDefinition, RuleDefinition } from "../../api/definition.js";

/** A test's title, and those of the `describe`s around it, the outermost first. */
export interface Titled {
  suites: string[];
  title: string;
}

/** The part that a test belongs to, if any. */
export function partOf({ suites }: Titled, { parts }: AssignmentDefinition): PartDefinition | undefined {
  return parts.find(({ id }) => id === suites[0]);
}

/** The rule of its part that a test belongs to, if any. */
export function ruleOf({ suites }: Titled, { rules }: PartDefinition): RuleDefinition | undefined {
  return rules?.find(({ id }) => id === suites[1]);
}
