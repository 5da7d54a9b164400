import { distance } from "fastest-levenshtein";
import { bare, likelyMeaning } from "../../../support/spelling.js";
import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import type { Match } from "./entry.js";

/** A name that does not exist is surely wrong, so a short one may be a letter out, or have two the wrong way round. */
export function nearest(typed: string, names: string[]): string | undefined {
  const letters = (text: string): string => [...bare(text)].sort().join("");
  const others = names.filter((name) => name !== typed);
  const isNear = (name: string): boolean =>
    name.length > 2 && typed.length > 2 && distance(name, typed) <= (letters(name) === letters(typed) ? 2 : 1);
  return likelyMeaning(typed, others) ?? others.find(isNear);
}

export function misspelled(uses: ts.Node[], meant: string, idea: string): Match {
  const typed = uses[0].getText();
  const renamed = (use: ts.Node): string =>
    ts.isShorthandPropertyAssignment(use.parent) ? `${typed}: ${meant}` : meant;
  const isCase = typed.toLowerCase() === meant.toLowerCase();
  return {
    at: uses[0],
    is: "slip",
    idea: `${idea} ${isCase ? "Capital and small letters count as different." : "A name must be spelled the same each time."}`,
    question: `Did you mean ${meant}?`,
    fixes: [uses.map((use) => replacing(use, renamed(use)))],
  };
}
