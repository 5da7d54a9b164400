import type { Command } from "commander";
import { asJson } from "../support/text.js";

const EXAMPLES = `
Examples:
  gradekit similar marks
  gradekit similar marks --earlier marks-autumn marks-spring

It writes similar.html into the folder, with the closest pairs side by side.
That page is for teachers only. It gives evidence and no verdict, and no mark
or feedback changes.

Exits with 0 when the class was compared, whatever was found; with 2 when it
was not.`;

export function registerSimilar(program: Command): void {
  program
    .command("similar")
    .description("list the pairs in a graded class whose code is most alike")
    .argument("<folder>", "the output folder of batch or merge")
    .option("--earlier <folders...>", "the output folders of earlier terms, to compare with as well")
    .option("--json", "print the pairs as JSON, and nothing else")
    .addHelpText("after", EXAMPLES)
    .action(async (folder: string, { earlier = [], json }: { earlier?: string[]; json?: boolean }) => {
      const { runSimilar } = await import("../class/similar/run-similar.js");
      const { renderSimilarText } = await import("../report/similar/terminal.js");
      const found = await runSimilar(folder, earlier);
      process.stdout.write(json ? asJson(found) : renderSimilarText(found, found.page));
    });
}
