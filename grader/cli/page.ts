import type { Command } from "commander";

const EXAMPLES = `
Examples:
  gradekit page my-assignment --out my-assignment.html
  gradekit page my-assignment --out self-study.html --all-checks

Students open the file in a browser. It needs no server, network or install.`;

export function registerPage(program: Command): void {
  program
    .command("page")
    .description("write the whole assignment as one web page, with an editor and the public checks")
    .argument("<assignment>", "the assignment's id")
    .requiredOption("--out <file>", "a new file, or an earlier page to replace")
    .option("--all-checks", "add the hidden checks, for self-study (never the solution)")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, { out, allChecks }: { out: string; allChecks?: boolean }) => {
      const { writePage } = await import("../targets/page/write.js");
      for (const warning of await writePage(id, out, { allChecks })) console.error(warning);
      console.log(
        `Wrote the page to ${out}, with ${allChecks ? "all the checks, hidden ones too" : "the public checks"}.`,
      );
      console.log("Give students that one file: put it in your LMS, on any web host or on a USB stick.");
    });
}
