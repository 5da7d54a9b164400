import { basename, extname } from "node:path";
import { pathsOf } from "../../../model/course-paths.js";
import { endingOf } from "../../../model/language.js";
import type { Module, WrittenTest } from "./convert/conversion.js";
import { convert } from "./convert/convert.js";
import { type Exercise, specifierBetween } from "./exercise.js";
import { Source, ts } from "./source.js";
import { moduleFrom } from "./student-code.js";
import { fileMeant } from "./teachers-files.js";

/** A file of tests, converted. */
export interface Spec {
  /** Its `path` is the one in the course. */
  converted: Source;
  original: Source;
  tests: WrittenTest[];
}

export interface Suite {
  specs: Spec[];
  /** The other files of `tests/<id>/`, by their paths in the course. */
  helpers: Map<string, string>;
  student: Module;
}

const NO_TEST = "there is no test in this file. gradekit looks for calls of test() or it().";
const MEANT_TO_BE_HIDDEN = /(?<![a-z])(hidden|secret)(?![a-z])/i;

/** A file's name without its ending, and without the words that say that it holds tests. */
function stemOf(path: string): string {
  const words = basename(path, extname(path)).split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => !/^(|tests?|specs?|public|hidden)$/i.test(word)).join("-") || "more";
}

/** Converts the exercise's tests, and the helpers that they import. */
export function convertSuite(exercise: Exercise, tooHeavy: ReadonlySet<ts.Node>): Suite {
  const { files, tests } = exercise;
  const paths = pathsOf(exercise.id, exercise.mainFile);
  const fromSpecs = (path: string): string => specifierBetween(`${paths.specs}/spec`, path);
  const student = { ...moduleFrom(exercise.solution, fromSpecs(paths.solution)), listed: exercise.listed };
  const helpers = new Map<string, string>();
  const modules = new Map<string, Module>();
  const taken = new Set<string>();

  const freePath = (stem: string, ending: string, number = 1): string => {
    const path = `${paths.specs}/${stem}${number > 1 ? `-${number}` : ""}${ending}`;
    if (taken.has(path.toLowerCase())) return freePath(stem, ending, number + 1);
    taken.add(path.toLowerCase());
    return path;
  };

  const moduleAt = (importer: Source, specifier: ts.StringLiteralLike): Module => {
    if (exercise.isStudentsFile(importer, specifier.text)) return student;
    const file = fileMeant(files.folderOf(importer), specifier.text);
    if (!file) throw importer.refusal(specifier, `there is no file ${specifier.text}.`);
    const companion = exercise.companions.get(file);
    if (companion?.role === "private")
      throw importer.refusal(
        specifier,
        `${specifier.text} is part of the solution, and students would get it with the tests. If they may have it, import it in the starter too.`,
      );
    const known = modules.get(file);
    if (known) return known;
    const path = companion
      ? exercise.pathInCourse(companion)
      : freePath(stemOf(file), endingOf(file) ? ".ts" : extname(file));
    const module: Module = { specifier: fromSpecs(path), names: [], hasDefault: !endingOf(file), isCommonJs: true };
    modules.set(file, module);
    if (!endingOf(file)) {
      if (!companion) helpers.set(path, files.text(file, "imported file"));
      return module;
    }
    if (companion) return Object.assign(module, moduleFrom(files.source(file, "imported file"), module.specifier));
    const source = files.testSource(file, "imported file");
    const { text } = converted(source);
    if (new Source(path, text).tree.statements.every(ts.isImportDeclaration))
      return Object.assign(module, { isEmpty: true });
    helpers.set(path, text);
    return Object.assign(module, moduleFrom({ text, path }, module.specifier), {
      isCommonJs: moduleFrom(source, "").isCommonJs,
    });
  };

  const converted = (source: Source): ReturnType<typeof convert> =>
    convert(source, {
      student,
      mainFile: exercise.mainFile,
      isScript: exercise.isScript,
      tooHeavy,
      moduleAt: (specifier) => moduleAt(source, specifier),
    });

  const kindOf = ({ path }: Source): string => (MEANT_TO_BE_HIDDEN.test(basename(path)) ? "hidden" : "public");
  // A pattern such as test/*.js brings the helpers along.
  const withTests = tests
    .map((original) => ({ original, ...converted(original) }))
    .filter((one) => one.tests.length > 0);
  const specs = withTests.map(({ original, text, tests: written }): Spec => {
    const kind = kindOf(original);
    const isAlone = withTests.filter((other) => kindOf(other.original) === kind).length === 1;
    const path = isAlone ? `${paths.specs}/${kind}.spec.ts` : freePath(stemOf(original.path), `.${kind}.spec.ts`);
    return { converted: new Source(path, text), original, tests: written };
  });
  if (specs.length === 0) throw tests[0].refusal(0, NO_TEST);
  return { specs, helpers, student };
}
