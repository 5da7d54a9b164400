import { z } from "zod";
import type { Identity } from "../model/change.js";
import { pathsOf } from "../model/course-paths.js";
import { readList } from "./list-file.js";

export interface Accepted extends Identity {
  reason: string;
}

const REASON_WANTED = "say why this changes nothing that the handout asks for";

const entry = z.strictObject({
  in: z.string(),
  code: z.string(),
  becomes: z.string(),
  occurrence: z.int().min(1).optional(),
  reason: z.string(REASON_WANTED).trim().min(1, REASON_WANTED),
});

export function readAccepted(course: string, id: string): Accepted[] {
  return readList(course, pathsOf(id).acceptedFaults, entry);
}

/** The entry to paste. Its reason is empty, so that pasting alone accepts nothing. */
export function entryFor(identity: Identity): string {
  return JSON.stringify({ ...identity, reason: "" }, null, 2);
}
