import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import module from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { EndOfInput } from "../../../api/console/input.js";
import { filesWithRole, isCommonJs, programOf } from "../../../model/assignment.js";
import { seedArguments } from "../../../support/seed.js";
import { UserError } from "../../../support/user-error.js";
import { handoutAssignment, IN_THIS_PROCESS, inHandout, standInFor } from "./handout.js";
import { prepareInput } from "./input.js";
import { prepareOutput } from "./output.js";

const ENDED_EARLY = "The input ended before the program did.";

/** An error as the student's own world shows it, without Node's frames or ours. */
function describeCrash(error: unknown): string {
  if (!(error instanceof Error)) return `Your program threw ${String(error)}`;
  // Each bundle has a copy of the class.
  if (error.constructor.name === EndOfInput.name) return ENDED_EARLY;
  const unparsed = /^Error transforming (.*?\.[cm]?[jt]s): (.*) \((\d+):\d+\)$/.exec(error.message);
  if (unparsed)
    return `${basename(unparsed[1])}:${unparsed[3]} has a syntax error: ${unparsed[2]}\nnpm test explains it.`;
  // Where Node itself reads the file, the place is above the message.
  const place = error.name === "SyntaxError" && /^.*?([^/\\]+\.c?js:\d+)\r?\n/.exec(error.stack ?? "")?.[1];
  const unexported = /does not provide an export named '(.+)'/.exec(error.message)?.[1];
  if (place && !unexported) return `${place} has a syntax error: ${error.message}\nnpm test explains it.`;
  if (unexported)
    return `${unexported} cannot be imported. Is it spelled just like that, and is there an export in front of it?`;
  const absent = /^Cannot find (?:module|package) '(.+?)'/.exec(error.message)?.[1];
  if (absent)
    return `An import of ${basename(absent)} leads nowhere. Your own files and the provided ones start with ./ there.`;
  const own = (error.stack ?? "").replace(/^.*(\bnode:|[/\\](\.gradekit|node_modules)[/\\]).*$/gm, "");
  const frames = [...own.matchAll(/([^/\\\s(]+\.[cm]?[jt]s:\d+):\d+/g)].map(([, frame]) => `  at ${decodeURI(frame)}`);
  return [
    `Your program stopped. ${error.name}: ${error.message}`,
    ...new Set(frames),
    "npm test may have a hint.",
  ].join("\n");
}

/** How Node ends when there is nothing more to wait for, but the program still awaits something. */
const STILL_AWAITING_STATUS = 13;
const HEAP_MEGABYTES = 256;
/** How a fatal error in Node ends on Windows, which has no signals. */
const FATAL_STATUSES = [134, 0x80000003, 0xc0000409];

const DEBUG_ADVICE = `Put the line  debugger;  where you want to stop. Then open chrome://inspect in Chrome
or edge://inspect in Edge, and click "inspect". Ctrl+C gives up.\n`;

/** The older kind of hook does not see `require`. */
function standInForRequire(): void {
  const loader = module as unknown as { _resolveFilename(specifier: string, ...rest: unknown[]): string };
  const usual = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (specifier, ...rest) => standInFor(specifier) ?? usual(specifier, ...rest);
}

async function enableHooks(): Promise<void> {
  // Newer releases of Node have hooks that run on this thread, and warn about the older kind.
  const { registerHooks } = module as { registerHooks?: (hooks: object) => void };
  standInForRequire();
  if (!registerHooks) return module.register("./typescript-hooks.js", import.meta.url);
  const { resolve, load } = await import("./typescript-hooks.js");
  registerHooks({ resolve, load });
}

/** An array that grows without end brings Node itself down, so only another process can say what happened. */
function runInChild(): void {
  const env = { ...process.env, [IN_THIS_PROCESS]: "1" };
  // When the program is left awaiting, Node's warning would quote our own code.
  const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, "--no-warnings", ...process.argv.slice(1)];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: "inherit", env });
  process.exitCode = status ?? 1;
  if (/SIGTRAP|SIGABRT|SIGILL/.test(`${signal}`) || FATAL_STATUSES.includes(status ?? 0)) {
    console.error("\nYour program ran out of memory, most likely in a loop that never ends. npm test can show where.");
  }
}

/** Runs the program, or with `try` the student's file alone. It is their own code on their own machine. */
export async function run(command: "start" | "try" | "debug", words: string[]): Promise<void> {
  const assignment = handoutAssignment();
  const [program, { mainFile }] = [programOf(assignment), assignment];
  const missing = Object.keys(filesWithRole(assignment, "student", "provided")).find(
    (name) => !existsSync(inHandout(name)),
  );
  if (missing) throw new UserError(`${missing} is missing from this folder. Was it moved or renamed?`);
  const argv = assignment.program ? seedArguments(words[0]) : words;
  if (command !== "debug" && !process.env[IN_THIS_PROCESS]) return runInChild();
  const isAlone = command === "try" || !program;
  const file = inHandout(isAlone ? mainFile : program);
  if (isAlone) console.log(`Running ${mainFile} alone. What it prints outside its functions comes next.\n`);
  process.argv = [process.argv[0], file, ...argv];
  await enableHooks();
  if (command === "debug") {
    console.log(DEBUG_ADVICE);
    (await import("node:inspector")).open(process.debugPort, undefined, true);
  }
  const crash = (error: unknown): void => {
    console.error(`\n${describeCrash(error)}`);
    process.exit(1);
  };
  process.on("uncaughtException", crash);
  prepareInput();
  prepareOutput();
  process.on("exit", () => process.exitCode === STILL_AWAITING_STATUS && console.error(`\n${ENDED_EARLY}`));
  // Only in this way is the file `require.main`.
  if (isCommonJs(assignment)) return void setImmediate(() => module.runMain());
  await import(pathToFileURL(file).href).catch(crash);
}
