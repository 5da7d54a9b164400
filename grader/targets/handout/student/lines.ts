import { gradePath } from "../../../engine/pool/grade-one.js";
import { THIS_RUNTIME } from "../../../engine/pool/runtime.js";
import { COLUMNS, wrap } from "../../../support/terminal-text.js";
import { clip, count, listed, oneLine } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { handoutAssignment, inHandout } from "./handout.js";

export async function showUnreachedLines(): Promise<void> {
  const { result, files } = await gradePath(async () => handoutAssignment(), inHandout(), {
    runtime: THIS_RUNTIME,
    findUnreached: true,
  });
  const { unreached, parts, reason } = result;
  if (!unreached) throw new UserError(`${reason}`);
  const say = (text: string): void => console.log(wrap(text, COLUMNS).join("\n"));
  if (result.notes.some(({ kind }) => kind === "syntax-error"))
    return say("First fix the syntax error that npm test shows.");
  if (unreached.length === 0) return say("The checks reach every line inside your functions.");
  say(`No check reached ${count(unreached.length, "line")} of yours:\n`);
  for (const { file, line } of unreached) {
    console.log(
      `  ${oneLine(file)}:${`${line}`.padEnd(4)} ${clip(oneLine(files[file].split("\n")[line - 1]).trim(), 100)}`,
    );
  }
  const blocked = parts.filter(({ waitsFor }) => waitsFor).map(({ id }) => id);
  if (blocked.length > 0) say(`\nNothing was run for ${listed(blocked)}, as other functions have to work first.`);
  say("\nThat costs no marks, but nothing has shown that these lines are right. Which input would get there?");
}
