import { type Command, Option } from "commander";
import { UserError } from "../support/user-error.js";

const EXAMPLES = `
Examples:
  gradekit handout my-assignment --out ../my-assignment-handout
  gradekit handout my-assignment --out ../self-study --all-checks
  gradekit handout --update ../my-assignment-handout`;

interface HandoutFlags {
  out?: string;
  update?: string;
  allChecks?: boolean;
}

async function handout(id: string | undefined, { out, update, allChecks }: HandoutFlags): Promise<void> {
  if (update !== undefined) {
    const { updateHandout } = await import("../targets/handout/update/update.js");
    for (const line of await updateHandout(update, { id, allChecks })) console.log(line);
    return;
  }
  if (id === undefined || out === undefined)
    throw new UserError("Name an assignment and --out <folder>, or a handout that is out with --update <folder>.");
  const { writeHandout } = await import("../targets/handout/files.js");
  for (const warning of await writeHandout(id, out, { allChecks })) console.error(warning);
  console.log(
    `Wrote the handout to ${out}, with ${allChecks ? "all the checks, hidden ones too" : "the public checks"}.`,
  );
  console.log(
    'Say where the work goes under "Hand in" in its README.md, then share the folder as a repository or a zip.',
  );
}

export function registerHandout(program: Command): void {
  program
    .command("handout")
    .description("write the repository that students get, or update one")
    .argument("[assignment]", "the assignment's id, which --update can do without")
    .option("--out <folder>", "a new or empty folder")
    .addOption(new Option("--update <folder>", "renew this handout, but not the student's files").conflicts("out"))
    .option("--all-checks", "add the hidden checks, for self-study (never the solution)")
    .addHelpText("after", EXAMPLES)
    .action(handout);
}
