import type { AssignmentDefinition, RequiredHelpers } from "../../../../api/definition.js";

export function requiredIn({ requiredHelpers: required = [] }: AssignmentDefinition): RequiredHelpers[] {
  return [required].flat();
}
