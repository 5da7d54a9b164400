import { parseArgs } from "node:util";
import { runCommand } from "../../../support/run-command.js";
import { UserError } from "../../../support/user-error.js";
import { requireInstalled } from "./installed.js";

/** The one program of a handout. Until `npm install` is known to have run, it imports no package. */

function readArguments(): { argument?: string; files: { result?: string; junit?: string } } {
  const args = process.argv.slice(3);
  try {
    const options = { result: { type: "string" }, junit: { type: "string" } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return { argument: positionals[0], files: values };
  } catch {
    throw new UserError(`"${process.argv.slice(3).join(" ")}" is not understood. README.md lists the commands.`);
  }
}

await runCommand("It did not start", async () => {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new UserError(
      `Your Node.js, ${process.versions.node}, is too old. Install the LTS version from https://nodejs.org.`,
    );
  }
  requireInstalled();
  const [command, ...words] = process.argv.slice(2);
  if (command === "start" || command === "try" || command === "debug")
    return (await import("./run.js")).run(command, words);
  const { argument, files } = readArguments();
  if (command === "test") return (await import("./check.js")).test(argument, files);
  if (command === "watch") return (await import("./watch.js")).watch(argument);
  if (command === "trace") return (await import("./trace.js")).showTrace(argument);
  if (command === "lines") return (await import("./lines.js")).showUnreachedLines();
  throw new UserError("Use one of the commands in README.md, such as npm test.");
});
