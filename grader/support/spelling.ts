import { distance } from "fastest-levenshtein";

/** A name without case, blanks or punctuation. */
export function bare(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The candidate that `typed` is most likely a typo for, whatever its case and punctuation. Those only settle a tie. */
export function likelyMeaning(typed: string, candidates: readonly string[]): string | undefined {
  return candidates
    .map((candidate) => ({ candidate, edits: distance(bare(typed), bare(candidate)) }))
    .filter(({ candidate, edits }) => edits <= Math.min(3, Math.floor(bare(candidate).length / 4)))
    .sort((a, b) => a.edits - b.edits || distance(typed, a.candidate) - distance(typed, b.candidate))[0]?.candidate;
}
