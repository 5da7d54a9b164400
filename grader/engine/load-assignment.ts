import { type LoadOptions, readAssignment } from "../course/load.js";
import type { Assignment } from "../model/assignment.js";
import { PART_KINDS } from "./mark/kinds/definitions.js";

/** Reads an assignment, with every kind of part that the engine can mark. */
export function loadAssignment(id: string, options?: LoadOptions): Promise<Assignment> {
  return readAssignment(id, PART_KINDS, options);
}
