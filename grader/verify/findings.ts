import { type Claim, type Flaw, isFit, type Verification } from "../model/claim.js";

/** A flaw that wrongs no student and gives nothing away. The assignment is fit to hand out with it. */
export interface Weakness extends Flaw {
  /** The lines of a test that would do away with it. They follow the remedy. */
  test?: string[];
}

/** What ought to be true of an assignment, but need not be. Its most useful weaknesses come first. */
export interface Aim {
  /** It says how things are, whether the aim is met or not. */
  title: string;
  flaws: Weakness[];
}

/** An assignment is broken if one of its `claims` fails, and could be better if one of its `aims` does. */
export interface Findings extends Verification {
  /** The one that matters most comes first. */
  aims: Aim[];
}

/** The advice that needs no more than a sentence. */
export function tipsIn(claims: readonly Claim[]): string[] {
  return claims.flatMap(({ advice = [] }) => advice);
}

export function passes(findings: Findings, isStrict: boolean): boolean {
  const hasAdvice = tipsIn(findings.claims).length > 0 || findings.aims.some(({ flaws }) => flaws.length > 0);
  return isFit(findings) && !(isStrict && hasAdvice);
}
