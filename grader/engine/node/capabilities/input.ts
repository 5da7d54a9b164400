import { Input, type Reader, SHARED_INPUT } from "../../../api/console/input.js";
import { Scanner } from "../../../api/console/scanner.js";
import type { Ask } from "../input/prompts.library.js";
import type { Readers } from "../input/readline.library.js";
import type { Keyboard } from "../input/stdin.js";
import { INPUT_TYPES } from "../input/types.host.js";
import { refuseOptions } from "../lacking.js";
import { moduleOf } from "../module-of.js";
import type { Capability, Libraries, WayToRead } from "./capability.js";
import { lazily } from "./lazily.js";

/** The ways to read what a check types: the `Scanner`, `process.stdin`, `node:readline` and two well-known packages. */
export const inputCapability: Capability<Reader & Keyboard> = {
  types: INPUT_TYPES,

  serve({ takeLine, isAtEnd }) {
    const input = new Input(takeLine, isAtEnd);
    return {
      next: () => input.next(),
      nextLine: () => input.nextLine(),
      hasNext: () => input.hasNext(),
      hasNextLine: () => input.hasNextLine(),
      takeLine: () => takeLine(),
      isAtEnd: () => isAtEnd(),
    };
  },

  supply({ next, nextLine, hasNext, hasNextLine, takeLine, isAtEnd }, around) {
    let started: Readers | undefined;
    const readers = (): Readers => {
      started ??= around.library("readline").createReaders({ takeLine, isAtEnd }, around);
      return started;
    };
    around.lineOffers.push(() => started?.stdin.type() ?? false);
    const prompts = (): Libraries["prompts"] => around.library("prompts");
    const asking = (way: WayToRead): Ask =>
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
  },
};
