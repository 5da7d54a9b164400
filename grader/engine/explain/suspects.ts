import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import type { Code } from "../read/code.js";

/** Leads a failure to a line of the function that is wrong on its face, where there is one. */
export function withSuspect(failure: Failure, part: string, code: Code): Failure {
  const declaration = code.declarations[part];
  if (!declaration || failure.mistake || !meaningOf(failure).maySuspectLine) return failure;
  const { file } = declaration.location;
  const candidates = code.suspects().filter(({ statement }) => statement === declaration.statement);
  // A crash has its own line, and has said what TypeScript thinks of that.
  const isCrash = failure.kind === "crash";
  const suspect = candidates.find(
    ({ line, isTypeError }) => !isCrash || (line === failure.location?.line && !isTypeError),
  );
  if (!suspect) return failure;
  const pointer = `Line ${suspect.line} may be the cause. ${suspect.isTypeError ? "TypeScript says: " : ""}${suspect.message}`;
  const explanation = [isCrash ? undefined : failure.explanation, pointer].filter(Boolean).join("\n");
  return { ...failure, location: { file, line: suspect.line }, explanation };
}
