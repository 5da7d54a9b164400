import { blanked } from "../../../support/text.js";
import { requireFewStatements } from "../nesting.js";
import { tokensOf } from "../tokens.js";
import { cutOut, type FindUnits, type Recovered } from "./cut.js";
import { brokenDeclaration, FINE_CUTS } from "./declarations.js";
import { firstSyntaxFault } from "./first-error.js";
import { brokenMembers, uncompilableMembers } from "./members.js";
import { brokenLine } from "./script-lines.js";

const DEFAULT_FUNCTION = /(?<=^export )default(?= (?:async )?function [\w$])/gm;

/** The smallest unit that holds the first error: a member of a class, or else what stands at the top level. */
function unitsOfModule(graded: readonly string[]): FindUnits {
  return (file, round) => {
    const fault = firstSyntaxFault(file);
    if (!fault) return round < FINE_CUTS ? uncompilableMembers(file) : [];
    const broken = { file, fault, graded, tokens: tokensOf(file.text) };
    const members = round < FINE_CUTS ? brokenMembers(broken) : [];
    return members.length > 0 ? members : [brokenDeclaration(broken, round)];
  };
}

export function recover(fileName: string, source: string, graded: readonly string[]): Recovered {
  // Only one can be the default, and the compiler would lose sight of the others.
  const text = (source.match(DEFAULT_FUNCTION)?.length ?? 0) > 1 ? source.replace(DEFAULT_FUNCTION, blanked) : source;
  const recovered = cutOut(fileName, text, unitsOfModule(graded));
  requireFewStatements(fileName, recovered.tree?.statements.length ?? 0);
  return recovered;
}

/** A script may be one long `if`, so single lines are cut out. If that leaves an error, they may have been the wrong ones. */
export function recoverScript(fileName: string, source: string, graded: readonly string[]): Recovered {
  const byLine = cutOut(fileName, source, brokenLine);
  const rest = recover(fileName, byLine.text, graded);
  return rest.cuts.length > 0 ? recover(fileName, source, graded) : { ...rest, cuts: byLine.cuts };
}
