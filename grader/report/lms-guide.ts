import type { ClassEntry, ClassResults } from "../model/class-results.js";

/** What the reports need to know about the LMS that a class was downloaded from. */
export interface LmsGuide {
  /** To follow "graded, from", as in "an Acme download". */
  downloadName: string;
  /** Where the teacher gets the roster, and where they upload the marks and the zip of feedback. */
  menus?: { roster: string; upload: string; feedback?: string };
  /** Only for an LMS that takes everybody's feedback in one zip. */
  returnRoute?(entry: ClassEntry): ReturnRoute;
}

/** Where a student's feedback goes in the zip and in what format, or why it cannot go there. */
export type ReturnRoute = { path: string; format: "page" | "source" | "zip" } | { obstacle: string };

export const PAGE_NAME = "feedback.html";

/** One piece of a path, which cannot lead out of its folder. */
export function safeName(name: string): string {
  return name.replace(/[/\\:\p{Cc}]|^\.+$/gu, "-");
}

/** Nothing goes back while a mark is not final. */
export function routeOf(entry: ClassEntry, lms?: LmsGuide): ReturnRoute | undefined {
  if (entry.waiting || !lms?.returnRoute) return undefined;
  if (entry.memberOf !== undefined)
    return { obstacle: "They have a mark of their own, and the zip has only their group's." };
  return lms.returnRoute(entry);
}

/** The students whose feedback is ready, but cannot go in the zip. */
export function leftOutOfZip({ submissions }: ClassResults, lms?: LmsGuide): { entry: ClassEntry; obstacle: string }[] {
  return submissions.flatMap((entry) => {
    const route = routeOf(entry, lms);
    return route && "obstacle" in route ? { entry, ...route } : [];
  });
}
