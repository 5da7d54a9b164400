import { basename, dirname, join, posix, relative, resolve } from "node:path";
import { DATA_FILE } from "../../../api/definition.js";
import { splice } from "../../../model/change.js";
import { pathsOf } from "../../../model/course-paths.js";
import { endingOf, languageOf, withoutEnding } from "../../../model/language.js";
import { withForwardSlashes } from "../../../support/slashes.js";
import { UserError } from "../../../support/user-error.js";
import { type Source, stringIn, ts } from "./source.js";
import {
  exportingGlobals,
  moduleFrom,
  namesListedBy,
  testsWithin,
  unbundled,
  withOurStubs,
  withoutTests,
} from "./student-code.js";
import { fileMeant, isFile, localImportsOf, TeachersFiles } from "./teachers-files.js";

/** The paths that the teacher gave. */
export interface Given {
  solution: string;
  tests: string[];
  starter?: string;
  readme?: string;
}

/** A file that the solution or the starter needs. */
interface Companion {
  /** Beside the student's file. */
  name: string;
  role: "provided" | "data" | "private";
}

/** How an import in one file of the course names another. */
export function specifierBetween(from: string, to: string): string {
  const path = posix.relative(posix.dirname(from), to).replace(/\.ts$/, ".js");
  return path.startsWith("../") ? path : `./${path}`;
}

/** The teacher's files, each with its role, and the student's code as it is to lie in the course. */
export class Exercise {
  readonly files: TeachersFiles;
  readonly mainFile: string;
  readonly solution: Source;
  readonly starter: Source | undefined;
  readonly tests: Source[];
  /** The names in `module.exports = [a, b]`, which the tests take by their places. */
  readonly listed: string[] | undefined;
  readonly readme: string | undefined;
  /** By their paths on the disk. */
  readonly companions = new Map<string, Companion>();
  /** The solution, the starter and the companions, by their paths in the course. */
  readonly code = new Map<string, string>();
  /** The paths, without endings, by which the teacher's files know the student's. */
  private readonly studentPaths: string[];

  constructor(
    readonly id: string,
    given: Given,
    from: string,
  ) {
    const files = new TeachersFiles(from);
    const solution = files.source(given.solution, "solution");
    const starter = given.starter === undefined ? undefined : files.source(given.starter, "starter");
    const tests = [...new Set(given.tests.map((path) => files.testSource(path, "test file")))];
    if (starter && languageOf(starter.path) !== languageOf(solution.path))
      throw new UserError(
        `${starter.path} is ${languageOf(starter.path)}, and ${solution.path} is not. Give both in one language.`,
      );
    this.files = files;
    this.mainFile = id + endingOf(solution.path).replace(/[cm]ts/, "ts");
    this.readme = given.readme === undefined ? undefined : files.text(given.readme, "readme");
    this.tests = tests.map((one) => (one === solution || one === starter ? testsWithin(one, solution) : one));
    const globals = this.tests.flatMap(({ freeNames }) => freeNames.map(({ text }) => text));
    this.solution = exportingGlobals(unbundled(withoutTests(solution, solution)), globals);
    this.listed = namesListedBy(solution);
    this.starter =
      starter && exportingGlobals(withOurStubs(unbundled(withoutTests(starter, solution)), solution), globals);
    const named = [starter ?? [], solution].flat().map((one) => withoutEnding(files.pathOf(one)));
    this.studentPaths = [...this.otherStudentPath(named), ...named];
    const { solution: solutionPath, handWritten } = pathsOf(id, this.mainFile);
    if (this.starter) this.place(this.starter, `${handWritten}/${this.mainFile}`, this.mainFile, "provided");
    this.place(this.solution, solutionPath, this.mainFile, "provided");
  }

  /** It exports nothing, so the tests can only be about what it does when it runs. */
  get isScript(): boolean {
    const { names, hasDefault } = moduleFrom(this.solution, "");
    return names.length === 0 && !hasDefault;
  }

  isStudentsFile(importer: Source, specifier: string): boolean {
    return this.studentPaths.includes(this.stemMeant(importer, specifier));
  }

  namesWithRole(role: Companion["role"]): string[] {
    return [...new Set(this.companions.values())].filter((one) => one.role === role).map(({ name }) => name);
  }

  pathInCourse({ name, role }: Companion): string {
    return `${pathsOf(this.id)[role === "private" ? "solutionFolder" : "folder"]}/${name}`;
  }

  private stemMeant(importer: Source, specifier: string): string {
    const folder = this.files.folderOf(importer);
    return withoutEnding(fileMeant(folder, specifier) ?? resolve(folder, specifier));
  }

  /** Tests are often written for the student's copy, which was not named. It is the import that is most like the solution. */
  private otherStudentPath(named: string[]): string[] {
    const { names, hasDefault } = moduleFrom(this.solution, "");
    const stem = basename(withoutEnding(this.solution.path)).toLowerCase();
    const imports = this.tests.flatMap((test) =>
      localImportsOf(test).map((specifier) => {
        const path = this.stemMeant(test, specifier.text);
        const file = fileMeant(this.files.folderOf(test), specifier.text);
        const statement = ts.findAncestor(specifier, ts.isStatement)?.getText() ?? "";
        const words = `${statement} ${file && endingOf(file) ? this.files.text(file, "imported file") : ""}`.split(
          /[^\w$]+/,
        );
        const name = basename(path).toLowerCase();
        const likeness = [!file, stem.includes(name) || name === this.id, names.some((one) => words.includes(one))];
        return { path, likeness: likeness.filter(Boolean).length + (hasDefault && endingOf(file ?? "") ? 0.5 : 0) };
      }),
    );
    const isNamed = imports.some(({ path }) => named.includes(path)) || this.testsHelpersImport(named);
    const [best] = imports.filter(({ likeness }) => likeness > 0).sort((a, b) => b.likeness - a.likeness);
    return isNamed || !best ? [] : [best.path];
  }

  private importedByTests(): string[] {
    return this.tests.flatMap((test) =>
      localImportsOf(test).flatMap(({ text }) => fileMeant(this.files.folderOf(test), text) ?? []),
    );
  }

  /** Whether the tests reach one of these files through a helper of theirs. */
  private testsHelpersImport(named: string[]): boolean {
    return this.importedByTests()
      .filter(endingOf)
      .map((path) => this.files.testSource(path, "imported file"))
      .some((helper) => localImportsOf(helper).some(({ text }) => named.includes(this.stemMeant(helper, text))));
  }

  /** Puts a file into the course with all that it needs. `name` is its path beside the student's file. */
  private place(source: Source, path: string, name: string, role: Companion["role"]): void {
    const own = this.files.folderOf(source);
    // A solution is often kept apart, and written as if it lay where the student's file does.
    const folders = source === this.solution ? [own, ...this.studentPaths.map(dirname)] : [own];
    const edits = localImportsOf(source).map((specifier) => {
      const quote = specifier.getText()[0];
      const leadTo = (other: string) => ({
        start: specifier.getStart(),
        end: specifier.end,
        text: quote + specifierBetween(name, other) + quote,
      });
      if (this.isStudentsFile(source, specifier.text)) return leadTo(this.mainFile);
      const folder = folders.find((one) => fileMeant(one, specifier.text));
      if (folder === undefined) throw source.refusal(specifier, `there is no file ${specifier.text}.`);
      const file = fileMeant(folder, specifier.text) as string;
      // What only the solution imports, from among its own files, is part of the answer.
      const isPrivate =
        source === this.solution &&
        !!this.starter &&
        own !== this.files.folderOf(this.starter) &&
        file.startsWith(join(own, "/")) &&
        !this.importedByTests().includes(file);
      return leadTo(
        this.companion(
          file,
          posix.join(posix.dirname(name), withForwardSlashes(relative(folder, file))),
          isPrivate ? "private" : role,
        ),
      );
    });
    for (const text of source.nodes.map(stringIn)) {
      const data = text?.replace(/^\.?\//, "");
      const file = data && DATA_FILE.test(data) && folders.map((folder) => join(folder, data)).find(isFile);
      if (file) this.companion(file, data, "data");
    }
    this.code.set(path, `${splice(source.text, edits).trimEnd()}\n`);
  }

  /** Gives the name that the file has beside the student's. */
  private companion(file: string, wanted: string, role: Companion["role"]): string {
    const isCode = !!endingOf(file);
    const name = isCode ? wanted.replace(/(^|(?<=\/))(\.[^/]*\/)+/g, "").replace(/\.[cm]ts$/, ".ts") : basename(file);
    if (isCode && withoutEnding(basename(file)) === this.id)
      throw new UserError(
        `The exercise imports ${name}, and the student's file would have that name too. Choose another id.`,
      );
    const known = this.companions.get(file);
    if (known) return known.name;
    const companion: Companion = { name, role: isCode ? role : "data" };
    // The solution and the starter may each have a copy of it.
    const namesake = [...this.companions].find(([, other]) => other.name === name);
    if (namesake && this.files.text(namesake[0], "imported file") !== this.files.text(file, "imported file"))
      throw new UserError(
        `${namesake[0]} and ${file} differ, but students would get both as ${name}. Let them be one file.`,
      );
    this.companions.set(file, namesake?.[1] ?? companion);
    if (namesake) return name;
    if (isCode) this.place(this.files.source(file, "imported file"), this.pathInCourse(companion), name, role);
    else this.code.set(this.pathInCourse(companion), this.files.text(file, "data file"));
    return name;
  }
}
