import type { Failure, Note, Result } from "../../model/result.js";
import { isNotGraded, withFailures } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";

function retold(failure: Failure, { files, editedProvided = {} }: Submission): Failure {
  const { location, cause } = failure;
  const line = (location && files[location.file]?.split("\n")[location.line - 1]) ?? "";
  const used: string[] = line.match(/\.?[\w$]+/g) ?? [];
  for (const [file, additions] of Object.entries(editedProvided)) {
    const name = additions.find((one) => used.includes(one) || used.includes(`.${one}`))?.replace(".", "");
    if (!name || failure.kind === "syntax-error") continue;
    const why = `Only your copy of ${file} offers ${name}. The checks use the original ${file}, which does not.`;
    // What a cause says may account for the mark, so it stays.
    if (cause) return { ...failure, explanation: [why, failure.explanation ?? []].flat().join("\n") };
    return { ...failure, explanation: why, hint: `Can you do this in ${location?.file}, and leave ${file} as it was?` };
  }
  return failure;
}

/** Tells a student who has changed a provided file that the checks do not see the change. No mark depends on it. */
export function withEditedProvidedTold(result: Result, submission: Submission): Result {
  const notes = Object.keys(submission.editedProvided ?? {}).map(
    (file): Note => ({
      kind: "loading",
      message: `Your ${file} differs from the one that you were given. The checks use the original, so changes to it do not count.`,
    }),
  );
  if (notes.length === 0 || isNotGraded(result)) return result;
  const parts = withFailures(result.parts, (_, failure) => retold(failure, submission));
  return { ...result, parts, notes: [...notes, ...result.notes] };
}
