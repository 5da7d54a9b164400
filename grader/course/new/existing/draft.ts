import { pathsOf } from "../../../model/course-paths.js";
import { listed } from "../../../support/text.js";
import { exportsOf, outline } from "../../outline.js";
import { cutStarter } from "../../starter.js";
import { titleFor } from "../create.js";
import type { Exercise } from "./exercise.js";
import { sortTests } from "./parts.js";
import type { ts } from "./source.js";
import { convertSuite, type Spec } from "./specs.js";
import { titleTests } from "./titles.js";

const POINTS = 100;

/** What only a trial of the assignment can show. */
export interface Findings {
  /** Skipped tests that take too many steps, even for the solution. */
  tooHeavy: Set<ts.Node>;
  /** Exports whose every test the starter passes. */
  given: string[];
  /** The starter passes some tests. Only a starter that is written out is tried, so that those earn nothing. */
  starterPasses: boolean;
  /** Tests rely on earlier ones: those of their own part, or of any. */
  order?: "within parts" | "across parts";
}

export interface DraftPart {
  id: string;
  points: number;
  isScript: boolean;
  describes: string[];
}

/** The files of an assignment that has not been written to the course yet. */
export interface Draft {
  files: Map<string, string>;
  parts: DraftPart[];
  specs: Spec[];
}

/** Whole numbers where there are enough to go round. */
function equalPoints(parts: number, at: number): number {
  const unit = parts > POINTS ? 100 : 1;
  return (Math.floor((POINTS * unit) / parts) + Number(at < (POINTS * unit) % parts)) / unit;
}

function definitionText(title: string, exercise: Exercise, parts: DraftPart[], more: string[]): string {
  const list = (field: string, items: string[]): string[] =>
    items.length > 0 ? [`${field}: [${items.map((item) => JSON.stringify(item)).join(", ")}]`] : [];
  const rows = parts.map(
    ({ id, points, isScript, describes }) =>
      `    { ${[`id: "${id}"`, `points: ${points}`, ...(isScript ? ["script: true"] : []), ...list("describes", describes)].join(", ")} },\n`,
  );
  const fields = [
    `title: ${JSON.stringify(title)}`,
    ...list("provided", exercise.namesWithRole("provided")),
    ...list("data", exercise.namesWithRole("data")),
    `parts: [\n${rows.join("")}  ]`,
    ...more,
  ];
  return `import { defineAssignment } from "gradekit";\n\nexport default defineAssignment({\n${fields.map((field) => `  ${field},\n`).join("")}});\n`;
}

function handoutText(title: string, { readme, mainFile }: Exercise, parts: DraftPart[]): string {
  const task = `Write ${listed(parts.map(({ id, isScript }) => (isScript ? "a program" : `\`${id}\``)))} in \`${mainFile}\`, so that the tests pass.`;
  const text = readme?.trim() || task;
  const sections = [
    ["How to work", "<!-- how to work -->"],
    ["How it is marked", "<!-- marks -->"],
  ].filter(([, marker]) => !text.includes(marker));
  const heading = /^# /m.test(text) ? [] : [`# ${title}`];
  return `${[...heading, text, ...sections.map(([name, marker]) => `## ${name}\n\n${marker}`)].join("\n\n")}\n`;
}

/** The first heading, unless that only says what kind of page it is. */
function titleOf({ readme, id }: Exercise): string {
  const heading = /^# +(.*\S)/.exec(readme?.trimStart() ?? "")?.[1].replace(/[`*]/g, "");
  return heading && !/^(instructions|introduction|description|readme|task)$/i.test(heading) ? heading : titleFor(id);
}

/** The usual starter keeps each export that is no part. A function among those may well be an answer, so it is cut too. */
function ownStarter({ id, mainFile, code }: Exercise, parts: string[], starterPasses: boolean): string | undefined {
  const { solution } = pathsOf(id, mainFile);
  const text = code.get(solution) as string;
  const statements = outline(text, solution);
  const exported = exportsOf(statements);
  const graded = exported.filter(({ name, local }) => parts.includes(name) || local === "default");
  const cut = (list: typeof exported): string =>
    cutStarter(
      text,
      statements,
      list.map(({ local }) => local),
    );
  const starter = cut([...graded, ...exported.filter(({ parameters }) => parameters)]);
  return starterPasses || starter !== cut(graded) ? starter : undefined;
}

function inOrder(spec: string, student: string): string {
  const added = `import { inOrder } from "gradekit";\nimport * as studentsCode from "${student}";\n
// These tests build on one another.\ninOrder(studentsCode);\n`;
  return spec.replace(/^(?:(?:\/\/ @ts-|import ).*\n)*/, (imports) => imports + added);
}

/** `moreFields` are for the definition. */
export function draftOf(exercise: Exercise, findings: Findings, moreFields: string[] = []): Draft {
  const paths = pathsOf(exercise.id, exercise.mainFile);
  const suite = convertSuite(exercise, findings.tooHeavy);
  const sorting = sortTests(exercise, suite, findings.given);
  const asOne = findings.order === "across parts";
  if (asOne) {
    sorting.parts.splice(1);
    for (const leaf of sorting.partOfLeaf.keys()) sorting.partOfLeaf.set(leaf, sorting.parts[0]);
  }
  const { texts, describes } = titleTests(
    suite.specs.map(({ converted }) => converted.text),
    sorting,
    asOne,
  );
  const parts = sorting.parts.map((id, at, all) => ({
    id,
    points: equalPoints(all.length, at),
    isScript: id === sorting.script,
    describes: describes.get(id) ?? [],
  }));
  const title = titleOf(exercise);
  const starter =
    exercise.starter || parts.some(({ isScript }) => isScript)
      ? undefined
      : ownStarter(exercise, sorting.parts, findings.starterPasses);
  const files = new Map([
    [paths.definition, definitionText(title, exercise, parts, moreFields)],
    [paths.handout, handoutText(title, exercise, parts)],
    ...exercise.code,
    ...(starter === undefined ? [] : [[`${paths.handWritten}/${exercise.mainFile}`, starter] as const]),
    ...suite.specs.map(
      ({ converted }, at) =>
        [converted.path, findings.order ? inOrder(texts[at], suite.student.specifier) : texts[at]] as const,
    ),
    ...suite.helpers,
  ]);
  return { files, parts, specs: suite.specs };
}
