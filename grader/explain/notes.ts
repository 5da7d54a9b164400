import type { Note } from "../result/result.js";
import type { Drop, Program } from "../run/program.js";
import { dropFailure } from "./fault.js";
import { explainSyntax } from "./syntax.js";

const MOST_NOTES_OF_A_KIND = 5;

function dropNote(id: number, drop: Drop, program: Program): Note {
  const { file, line } = program.code.statements[id];
  const { kind, headline, explanation, location } = dropFailure("This line", id, drop, program);
  if (kind === "syntax-error") return { kind: "syntax-error", message: `${explanation}`, location };
  const starts = drop.kind === "started-while-loading" || drop.kind === "out-of-input";
  const what = starts ? "This line starts the game, or reads input, as soon as the file is loaded" : headline;
  const why = kind === "crash" && !starts ? ` ${explanation?.split("\n")[0].replace(/\.?$/, ".")}` : "";
  return { kind: "loading", message: `${what}, so the checks leave it out.${why}`, location: { file, line } };
}

/** What was forgiven while the code was read and loaded, and what TypeScript says of its types. */
export function notesOn(program: Program): Note[] {
  const { code } = program;
  const { dropped, printed } = program.load();
  const strayText = code.files.flatMap(({ name, cuts }) =>
    cuts
      .filter((cut) => !cut.name)
      .map((cut): Note => {
        const message = `${explainSyntax(cut.message, cut.isJava).explanation} The checks leave it out.`;
        return { kind: "syntax-error", message, location: { file: name, line: cut.errorLine } };
      }),
  );
  const drops = [...dropped].map(([id, drop]) => dropNote(id, drop, program));
  const unexported = Object.entries(code.declarations).flatMap(([name, declaration]): Note[] => {
    const message = `${name} is not exported. The checks found it all the same, but other files cannot import it.`;
    return declaration && !declaration.isExported ? [{ kind: "loading", message, location: declaration.location }] : [];
  });
  const printing: Note = {
    kind: "loading",
    message: "Code outside your functions prints something. The checks do not look at that.",
  };
  const droppedLines = new Set(
    [...dropped.keys()].map((id) => `${code.statements[id].file}:${code.statements[id].line}`),
  );
  return [
    ...strayText.slice(0, MOST_NOTES_OF_A_KIND),
    ...drops.slice(0, MOST_NOTES_OF_A_KIND),
    ...unexported,
    ...(printed ? [printing] : []),
    ...code.typeErrors.filter(({ location }) => !droppedLines.has(`${location?.file}:${location?.line}`)),
  ];
}
