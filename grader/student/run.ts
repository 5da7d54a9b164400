import { existsSync } from "node:fs";
import module from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { EndOfInput } from "../console/input.js";
import { seedArguments } from "../support/seed.js";
import { UserError } from "../support/user-error.js";
import { handoutAssignment, inHandout } from "./handout.js";

const DEBUG_ADVICE = `Put the line  debugger;  where you want to stop. Then open chrome://inspect in Chrome
or edge://inspect in Edge, and click "inspect". Ctrl+C gives up.\n`;

async function enableTypeScript(): Promise<void> {
  // Newer releases of Node have hooks that run on this thread, and warn about the older kind.
  const { registerHooks } = module as { registerHooks?: (hooks: object) => void };
  if (!registerHooks) return module.register("./typescript-hooks.js", import.meta.url);
  const { resolve, load } = await import("./typescript-hooks.js");
  registerHooks({ resolve, load });
}

/** An error as the student's own world shows it, without Node's frames or ours. */
function describeCrash(error: unknown): string {
  if (error instanceof EndOfInput) return "The input ended before the program did.";
  if (!(error instanceof Error)) return `Your program threw ${String(error)}`;
  const unparsed = /^Error transforming (.*?\.ts): (.*) \((\d+):\d+\)$/.exec(error.message);
  if (unparsed)
    return `${basename(unparsed[1])}:${unparsed[3]} has a syntax error: ${unparsed[2]}\nnpm test explains it.`;
  const frames = [...(error.stack ?? "").matchAll(/([^/\\\s(]+\.ts:\d+):\d+/g)].map(
    ([, place]) => `  at ${decodeURI(place)}`,
  );
  return [
    `Your program stopped. ${error.name}: ${error.message}`,
    ...new Set(frames),
    "npm test may have a hint.",
  ].join("\n");
}

/** Runs the program, or with `try` the student's file alone. It is their own code on their own machine. */
export async function run(command: "start" | "try" | "debug", seed: string | undefined): Promise<void> {
  const { program, fileName } = handoutAssignment();
  const file = inHandout(command === "try" || !program ? fileName : program);
  if (!existsSync(file)) throw new UserError(`${basename(file)} is missing. Was it moved or renamed?`);
  process.argv = [process.argv[0], file, ...seedArguments(seed)];
  await enableTypeScript();
  if (command === "debug") {
    console.log(DEBUG_ADVICE);
    (await import("node:inspector")).open(process.debugPort, undefined, true);
  }
  const crash = (error: unknown): void => {
    console.error(`\n${describeCrash(error)}`);
    process.exit(1);
  };
  process.on("uncaughtException", crash);
  await import(pathToFileURL(file).href).catch(crash);
}
