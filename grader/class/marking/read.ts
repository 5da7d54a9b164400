import type { HandPart } from "../../model/by-hand.js";
import type { HandMarks } from "./hand-marks.js";

export function readHandMarks(_folder: string, parts: HandPart[]): HandMarks {
  return { parts, rules: [], of: () => ({ chosen: {}, comments: [], cleared: [], doubts: [], conflicts: [] }) };
}
