import { logLine } from "./text.js";
import { UserError } from "./user-error.js";

/** Ctrl-C, a plain `kill`, and a terminal that is closed. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs a command to its end. Whatever it throws becomes one line on standard error, and exit status 2. */
export async function runCommand(name: string, command: () => Promise<unknown>): Promise<void> {
  // Whoever reads our output, `head` say, may stop reading.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = 2;
  });
  try {
    await command();
  } catch (error) {
    const { message, stack, syscall } = error as NodeJS.ErrnoException;
    const isExplained = error instanceof UserError || syscall !== undefined;
    const advice = "This is a fault in gradekit itself; set GRADEKIT_DEBUG=1 to see where.";
    const line = isExplained ? message : `${message}. ${advice}`;
    process.stderr.write(`${name}: ${logLine(line)}\n`);
    if (process.env.GRADEKIT_DEBUG) process.stderr.write(`${stack}\n`);
    process.exitCode = 2;
  }
}
