import { scriptsOf } from "../../model/assignment.js";
import type { Location } from "../../model/result.js";
import { locationOf } from "../read/changes.js";
import type { Code } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { allIn } from "../read/syntax.js";
import { eventsFor } from "./approach-events.js";
import type { GradingContext } from "./context.js";
import { Program } from "./program.js";
import { Recording } from "./recording.js";

/** The statements inside functions, and in a script those inside anything. */
function statementsOf({ files, paths }: Code, { assignment }: GradingContext): ts.Node[] {
  return files.flatMap(({ name, tree }) => {
    const isScript = scriptsOf(assignment).some((script) => paths[script] === name);
    return allIn(tree, ts.isStatement).filter((node) => {
      const isSilent =
        ts.isBlock(node) || ts.isFunctionDeclaration(node) || ts.isEmptyStatement(node) || ts.isLabeledStatement(node);
      return !isSilent && (isScript ? node.parent !== tree : !!ts.findAncestor(node.parent, ts.isFunctionLike));
    });
  });
}

/** A program that records which statements its runs reach. */
export function recordingLines(context: GradingContext, code: Code): Program {
  const statements = new Set(statementsOf(code, context));
  const lines = { selects: (kind: string, node: ts.Node) => kind === "statement" && statements.has(node) };
  return new Program(context, code, {
    events: [lines, ...eventsFor(context.workspace.approaches)],
    recording: new Recording(),
  });
}

/** Each line once that has a statement which no run of such a program has reached. */
export function unreachedLines({ code, context, recording }: Program): Location[] {
  const lines = statementsOf(code, context).flatMap((node) => (recording?.reached.has(node) ? [] : locationOf(node)));
  return [...new Map(lines.map((location) => [`${location.file}:${location.line}`, location])).values()];
}
