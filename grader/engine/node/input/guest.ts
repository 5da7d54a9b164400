import { SHARED_INPUT } from "../../../api/console/input.js";
import { Scanner } from "../../../api/console/shared-scanner.js";
import type { Supplied, Surroundings, WayToRead } from "../capability.js";
import { moduleOf, refuseOptions } from "../lacking.js";
import { lazily } from "../members.js";
import type { InputService } from "./host.js";
import type * as promptsLibrary from "./prompts.library.js";
import type * as readline from "./readline.library.js";

/** The ways to read what a check types: the `Scanner`, `process.stdin`, `node:readline` and two well-known packages. */
export function supplyInput(host: InputService, around: Surroundings): Supplied {
  const { next, nextLine, hasNext, hasNextLine, takeLine, isAtEnd } = host;
  let started: readline.Readers | undefined;
  const readers = (): readline.Readers => {
    started ??= around.library<typeof readline>("readline").createReaders({ takeLine, isAtEnd }, around);
    return started;
  };
  around.lineOffers.push(() => started?.stdin.type() ?? false);
  const prompts = (): typeof promptsLibrary => around.library("prompts");
  const asking = (way: WayToRead): promptsLibrary.Ask =>
    prompts().askingWith(() => {
      around.noteReading(way);
      return takeLine();
    });
  return {
    globals: { [SHARED_INPUT]: { next, nextLine, hasNext, hasNextLine } },
    process: lazily({ stdin: () => readers().stdin, openStdin: () => () => readers().stdin.resume() }),
    modules: lazily({
      // Bundling has shortened its name.
      "gradekit/scanner": () => ({ Scanner: Object.defineProperty(Scanner, "name", { value: "Scanner" }) }),
      readline: () => readers().readline,
      "readline/promises": () => readers().promises,
      "prompt-sync": () => prompts().promptSync(asking("prompt-sync")),
      "readline-sync": () =>
        moduleOf(
          "readline-sync",
          prompts().readlineSync(asking("readline-sync"), (given) =>
            refuseOptions(given, "readline-sync", "trueValue falseValue caseSensitive cd print", around),
          ),
          around,
        ),
    }),
    dropWaiting: () => started?.reopen(),
  };
}
