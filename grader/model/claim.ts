/** Something that keeps an assignment from being handed out. */
export interface Flaw {
  /** What is wrong, as a whole sentence without the full stop. */
  headline: string;
  /** A file of the course, with its line where there is one. */
  place?: string;
  /** Lines that are shown as they are: a diff, a call, a piece of source. */
  evidence?: string[];
  remedy: string;
  /** The entry for `accepted-faults.json` that would accept it. */
  entry?: string;
}

/** One thing that must be true of an assignment. It holds when it has no flaws. */
export interface Claim {
  title: string;
  flaws: Flaw[];
  /** What would make the assignment better, each as a sentence. It is fit without. */
  advice?: string[];
}

export interface Verification {
  id: string;
  claims: Claim[];
  /** A fault in the assignment itself kept the other claims from being tried. */
  isCutShort: boolean;
}

export function isFit({ claims }: Verification): boolean {
  return claims.every(({ flaws }) => flaws.length === 0);
}
