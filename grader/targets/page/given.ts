import type { Assignment } from "../../model/assignment.js";

/** All that a page holds of one assignment. The rest of it is the kit's own code. */
export interface Given {
  /** As a handout has it, without the solution. */
  assignment: Assignment;
  /** Markdown, in which `WAY_TO_WORK` stands for the page's own instructions. */
  task: string;
}

export const WAY_TO_WORK = "<!-- how to work -->";

/** The ids of the elements that carry data in a page. */
export const CARRIERS = {
  given: "gradekit-given",
  browser: "gradekit-browser",
  worker: "gradekit-worker",
  licences: "gradekit-licences",
} as const;
