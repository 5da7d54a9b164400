import type { Student } from "../../model/class-download.js";
import type { Result } from "../../model/result.js";
import type { AlikePair, Author, SideBySide, Similarities } from "../../model/similarity.js";
import { isSameCode } from "../../model/submission.js";
import { getOrAdd } from "../../support/remembered.js";
import { count, someOf } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import { sha256 } from "../output/manifest.js";
import type { StoredClass } from "../stored-class.js";
import { coincidenceFinder } from "./coincidences.js";
import { type Profile, profiler } from "./profile.js";
import { rank } from "./rank.js";
import { censusOf } from "./rarity.js";
import { matchingStretches } from "./stretches.js";

/** An earlier term's class, and what goes before its students' ids. */
export interface EarlierTerm {
  label: string;
  graded: StoredClass;
}

export interface Comparison {
  found: Similarities;
  /** Worked out on demand, since only the closest pairs are shown. */
  sideBySide: (pair: AlikePair) => SideBySide;
}

interface Entrant extends Author, Profile {
  student: Student;
  result: Result;
  isEarlier: boolean;
}

/** A number for each submission, which is the same where only the spacing of their files differs. */
function numbersOfTexts(entrants: readonly Entrant[]): number[] {
  const numbers = new Map<string, number>();
  return entrants.map(({ files }, at) => {
    const texts = Object.values(files).map((text) => text.replace(/\s+/g, ""));
    return getOrAdd(numbers, sha256(JSON.stringify(texts.sort())), () => at);
  });
}

function remarksOn(one: Entrant, other: Entrant, isSame: boolean): string[] {
  const group = one.student.lms?.group;
  return [
    isSame && `The files are the same, ${isSameCode(one, other) ? "character for character" : "but for spacing"}.`,
    !other.isEarlier && !!group && group === other.student.lms?.group && `Both are in the group ${group}.`,
    one.student.id === other.student.id && "They have the same id, so this may be one student in two terms.",
  ].filter((remark) => remark !== false);
}

/** Compares everybody in a class with one another, and with the earlier terms. `pages` has their feedback, by id. */
export function compareClass(
  graded: StoredClass,
  earlier: EarlierTerm[] = [],
  pages?: Map<string, string>,
): Comparison {
  const { assignment, title, parts } = graded.outline;
  const terms = [{ label: "", graded }, ...earlier];
  const starters = terms.flatMap((term) => (term.graded.starter ? [term.graded.starter] : []));
  const profileOf = profiler(
    starters,
    parts.map(({ id }) => id),
  );
  const entrants: Entrant[] = [];
  const notCompared: Similarities["notCompared"] = [];
  const taken = new Set<string>();
  for (const term of terms) {
    const isEarlier = term !== terms[0];
    for (const { student, submission, result } of term.graded.work) {
      let id = isEarlier ? `${term.label}/${student.id}` : student.id;
      while (taken.has(id)) id = `earlier/${id}`;
      taken.add(id);
      try {
        if (!submission) throw new UserError(result.hash ? "The folder does not hold the code." : "No code was found.");
        const { files } = submission;
        const profile = profileOf(files);
        if (profile.traits.length === 0) throw new UserError("There is no code besides the starter's.");
        const page = isEarlier ? undefined : pages?.get(id);
        entrants.push({ id, name: student.name, files, page, ...profile, student, result, isEarlier });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        notCompared.push({ id, reason: error.message });
      }
    }
  }

  const traits = entrants.map((entrant) => entrant.traits);
  const census = censusOf(traits);
  const current = entrants.filter(({ isEarlier }) => !isEarlier).length;
  const texts = numbersOfTexts(entrants);
  const { matches, typicalClosest } = rank(traits, census, current, texts);
  const coincidencesOf = coincidenceFinder(entrants, starters, census);
  const pairs = matches
    .map(
      ({ between: [one, other], ...figures }): AlikePair => ({
        ids: [entrants[one].id, entrants[other].id],
        ...figures,
        coincidences: coincidencesOf(one, other),
        isSame: texts[one] === texts[other],
        remarks: remarksOn(entrants[one], entrants[other], texts[one] === texts[other]),
      }),
    )
    .sort(
      (a, b) =>
        Number(b.isSame) - Number(a.isSame) ||
        b.similarity - a.similarity ||
        b.coincidences.length - a.coincidences.length,
    );
  const crowd = census.crowd.map((at) => entrants[at].id);
  const notices =
    crowd.length === 0
      ? []
      : [
          `${count(crowd.length, "submission is", "submissions are")} much like over a third of the class: ${someOf(crowd)}. They are not listed as pairs for what so many share. It may be the natural answer, code from a lecture, or a solution that has gone round.`,
        ];
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return {
    found: {
      assignment,
      title,
      compared: entrants.length,
      earlier: entrants.length - current,
      typicalClosest,
      pairs,
      notCompared,
      notices,
    },
    sideBySide({ ids }) {
      const [one, other] = ids.flatMap((id) => byId.get(id) ?? []);
      return { authors: [one, other], stretches: matchingStretches(one.passages, other.passages, census.weightOf) };
    },
  };
}
