import type { Code } from "../code.js";
import type { Cut } from "./cut.js";

export interface Leftovers {
  /** The ids of the top-level statements that were meant to be inside the function. */
  statements: number[];
  /** The lines among them that do not parse by themselves, the stray brace included. */
  cuts: Cut[];
}

/** A brace too many ends the function at statement `id` early. It parses, and the rest of its body is left over. */
export function leftoversOf(id: number, { statements, files }: Pick<Code, "statements" | "files">): Leftovers {
  const { file, end } = statements[id];
  const cuts = files.find(({ name }) => name === file)?.cuts ?? [];
  if (!cuts.some((cut) => cut.isStrayBrace)) return { statements: [], cuts: [] };
  const later = [...statements.keys()].filter((other) => other > id && statements[other].file === file);
  const next = later.find((other) => statements[other].declaresFunction || statements[other].isExported);
  const limit = next === undefined ? Number.POSITIVE_INFINITY : statements[next].start;
  const between = cuts.filter((cut) => end <= cut.start && cut.start < limit);
  const braceAt = between.findLast((cut) => cut.isStrayBrace)?.start ?? -1;
  return {
    statements: later.filter((other) => statements[other].start < braceAt),
    cuts: between.filter((cut) => cut.start <= braceAt),
  };
}
