import { type Assignment, isCommonJs, scriptsOf, starterOf } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import type { Note } from "../../model/result.js";
import { listed } from "../../support/text.js";
import type { Code } from "../read/code.js";
import { leftoversOf } from "../read/recovery/leftovers.js";
import type { Drop, Program } from "../run/program.js";
import { undefinedNameIn } from "./crash.js";
import { dropFailure, programNoun } from "./fault.js";
import { annotationNotes } from "./javascript.js";
import { explainSyntax } from "./syntax.js";

const MOST_NOTES_OF_A_KIND = 5;

function dropNote(id: number, drop: Drop, program: Program): Note {
  const { file, line } = program.code.statements[id];
  const { kind, headline, explanation, location } = dropFailure("This line", id, drop, program);
  if (kind === "syntax-error") return { kind: "syntax-error", message: `${explanation}`, location };
  const starts = drop.kind === "started-while-loading" || drop.kind === "out-of-input";
  const what = starts
    ? `This line starts the ${programNoun(program)}, or reads input, as soon as the file is loaded`
    : headline;
  const why = kind === "crash" && !starts ? ` ${explanation?.split("\n")[0].replace(/\.?$/, ".")}` : "";
  return { kind: "loading", message: `${what}, so the checks leave it out.${why}`, location: { file, line } };
}

/** A line that fails only because of an earlier mistake would be a second note on the same thing. */
function followsFromAnother(id: number, drop: Drop, program: Program): boolean {
  const { statements, declarations } = program.code;
  const unknown = drop.kind === "uncaught" && undefinedNameIn(drop.message);
  if (unknown && [...program.load().dropped.keys()].some((other) => statements[other].names.includes(unknown)))
    return true;
  return Object.values(declarations).some(
    (graded) => graded && leftoversOf(graded.statement, program.code).statements.includes(id),
  );
}

/** A } too many makes a function seem to lack its return, and the rest of it seem to use unknown names. */
function isInSplitFunction({ location }: Note, code: Code): boolean {
  return Object.values(code.declarations).some((graded) => {
    if (!graded || graded.location.file !== location?.file) return false;
    const rest = leftoversOf(graded.statement, code);
    return (
      rest.statements.length > 0 &&
      graded.location.line <= location.line &&
      location.line <= (rest.cuts.at(-1)?.lastLine ?? 0)
    );
  });
}

function unexportedNote({ declarations }: Code, assignment: Assignment): Note[] {
  const names = Object.keys(declarations).filter((name) => declarations[name]?.isExported === false);
  // Some exercises are plain scripts, and have not taught exports yet.
  const isAsked = Object.values(starterOf(assignment).files).some((text) => /\bexports?\b/.test(text));
  if (names.length === 0 || !isAsked) return [];
  const [is, it] = names.length === 1 ? ["is", "it"] : ["are", "them"];
  const [where, use] = isCommonJs(assignment) ? ["in module.exports", "require"] : ["exported", "import"];
  const message = `${listed(names)} ${is} not ${where}. The checks found ${it} all the same, but other files cannot ${use} ${it}.`;
  return [{ kind: "loading", message, location: declarations[names[0]]?.location }];
}

/** What was forgiven while the code was read and loaded, and what TypeScript says of its types. */
export function notesOn(program: Program): Note[] {
  const { code, context } = program;
  const scripts = scriptsOf(context.assignment).map((name) => code.paths[name]);
  // A script is meant to read and print as soon as it is loaded.
  const loaded = context.assignment.graded.length > 0 ? program.load() : undefined;
  const dropped = new Map([...(loaded?.dropped ?? [])].filter(([id]) => !scripts.includes(code.statements[id].file)));
  const printed = loaded?.printed && scripts.length === 0;
  const strayText = code.files.flatMap(({ name, cuts }) =>
    cuts
      .filter((cut) => !cut.name)
      // In a script, one mistake makes strays of the lines after it.
      .slice(0, scripts.includes(name) ? 1 : undefined)
      .map((cut): Note => {
        const message = `${explainSyntax(cut, name).explanation} The checks leave it out.`;
        return { kind: "syntax-error", message, location: { file: name, line: cut.errorLine } };
      }),
  );
  const drops = [...dropped]
    .filter(([id, drop]) => !followsFromAnother(id, drop, program))
    .map(([id, drop]) => dropNote(id, drop, program));
  const printing: Note = {
    kind: "loading",
    message: "Code outside your functions prints something. The checks do not look at that.",
  };
  const droppedLines = new Set(
    [...dropped.keys()].map((id) => `${code.statements[id].file}:${code.statements[id].line}`),
  );
  const notes = [
    ...strayText.slice(0, MOST_NOTES_OF_A_KIND),
    ...drops.slice(0, MOST_NOTES_OF_A_KIND),
    ...unexportedNote(code, context.assignment),
    ...(isJavaScript(code.main) ? annotationNotes(code) : []),
    ...(printed ? [printing] : []),
    ...code.typeErrors.filter(
      (note) => !droppedLines.has(`${note.location?.file}:${note.location?.line}`) && !isInSplitFunction(note, code),
    ),
  ];
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}
