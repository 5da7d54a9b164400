import type { Marking } from "../mark/judge.js";
import { spanOf } from "../read/changes.js";
import { type Span, textOfFile } from "../read/code.js";
import { ts } from "../read/compiler.js";
import type { TypeWorkLimit } from "../read/read-code.js";
import { walk } from "../read/syntax.js";
import { DETECTORS } from "./misunderstandings/all.js";
import type { Reading, Suspect } from "./suspect.js";
import { syntaxSuspectsIn } from "./syntax/suspects.js";

type Source = Pick<Marking, "submission" | "program"> & Partial<Pick<Marking, "judged">>;

/** A file that is wrong in more places than this gains nothing from a longer list. */
const MOST_SUSPECTS = 100;

export function readingOf({ program: { code, context } }: Source): Reading | undefined {
  if (!code.compiled) return undefined;
  const { program, sources } = code.compiled;
  return { code, assignment: context.assignment, checker: program.getTypeChecker(), sources };
}

/** A placeholder moves what follows it, but every line keeps its number and what is on it. */
export function inSubmission<Place extends Span>(place: Place, { submission, program }: Source): Place {
  const read = textOfFile(program.code, place.file);
  if (read === submission.files[place.file]) return place;
  const lines = (submission.files[place.file] ?? "").split("\n");
  const moved = (position: number): number => {
    const earlier = read.slice(0, position).split("\n");
    const column = Math.min((earlier.pop() as string).length, lines[earlier.length]?.length ?? 0);
    return lines.slice(0, earlier.length).reduce((sum, line) => sum + line.length + 1, column);
  };
  return { ...place, start: moved(place.start), end: moved(place.end) };
}

/** Code that only passing parts run cannot be what fails the others, and nor can a function that no part runs. */
function mayMatter(node: ts.Node, { program: { code, context }, judged }: Source): boolean {
  if (!judged || !node.parent || !ts.isSourceFile(node.parent)) return true;
  const { file, start, end } = spanOf(node);
  const holders = [...judged.values()].filter(({ planned }) =>
    code.extent[planned.subject].some((span) => span.file === file && span.start < end && start < span.end),
  );
  if (holders.length === 0) return !ts.isFunctionDeclaration(node);
  // Without the hidden checks, a part that passes may still be wrong.
  return holders.some(({ best }) => !best?.isFull) || !context.assignment.solution;
}

function misunderstandingsIn(reading: Reading, marking: Source): Suspect[] {
  const found: Suspect[] = [];
  for (const [index, source] of reading.sources.entries()) {
    const { cuts } = reading.code.files[index];
    const isOurs = (node: ts.Node): boolean => node !== source && cuts.some(({ start }) => start === node.getStart());
    walk(source, (node) => {
      if (isOurs(node) || !mayMatter(node, marking) || found.length >= MOST_SUSPECTS) return false;
      for (const detect of DETECTORS) {
        const suspect = detect(node, reading);
        if (suspect) found.push(suspect);
      }
      return true;
    });
  }
  // Trials are few, so the sure ones go first. Otherwise they stay in the order of the source, as crashes mostly do.
  const doubt = ({ isSlip, isCertain }: Suspect): number => (isSlip || isCertain ? 0 : 1);
  return found.sort((a, b) => doubt(a) - doubt(b));
}

/** All that looks like a mistake, the syntax first. Positions are those of the submission. */
export function suspectsIn(marking: Source, limit: TypeWorkLimit = (work) => work()): Suspect[] {
  const found = limit(() => {
    const reading = readingOf(marking);
    return reading ? misunderstandingsIn(reading, marking) : [];
  });
  const placed = found.map((suspect) => ({
    ...suspect,
    span: inSubmission(suspect.span, marking),
    fixes: suspect.fixes.map((fix) => fix.map((change) => inSubmission(change, marking))),
  }));
  return [...syntaxSuspectsIn(marking.submission, marking.program.code), ...placed];
}
