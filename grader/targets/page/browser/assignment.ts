import { filesWithRole } from "../../../model/assignment.js";
import type { Given } from "../given.js";
import type { Work } from "../messages.js";
import { carriedBytes } from "./carried.js";

export const { assignment, task }: Given = JSON.parse(new TextDecoder().decode(carriedBytes("given")));

export const STARTER: Work = filesWithRole(assignment, "student", "tests");
export const READ_ONLY: Work = filesWithRole(assignment, "provided", "data");
