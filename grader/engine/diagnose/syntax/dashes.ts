import type { Suspect } from "../suspect.js";
import { matchesIn } from "./draft.js";

/** A string of one long dash compiles, so it is no slip, and is told only if a hyphen passes more checks. */
export function longDashesIn(file: string, source: string): Suspect[] {
  const dashes = matchesIn(source, /(?<=["'`] ?)[–—−‐‑](?= ?["'`])/g).slice(0, 20);
  return dashes.slice(0, 1).map(({ text, start, end }) => ({
    id: "long-dash",
    title: "a long dash where a hyphen is meant",
    span: { file, start, end },
    idea: `${text} looks like a hyphen (-), but it is a different character. It often comes from pasting out of a document.`,
    question: "Can you delete it and type it again in your editor?",
    mends: [dashes.map((dash) => ({ file, start: dash.start, end: dash.end, text: "-" }))],
  }));
}
