import { execFileSync } from "node:child_process";

/** It ends before Node can begin to read another line, which would then be lost. */
const PASS_ON_ONE_LINE = `process.stdin.once("data", (line) => { require("node:fs").writeSync(1, line); process.exit(); });`;
/** Ctrl+Z at the start of a line ends the input on Windows. */
const END_OF_INPUT = 0x1a;

/**
 * Waits for a line from a Windows console, and gives it as UTF-8. Read as a file, the console speaks its own code page,
 * which garbles `café` and lacks most letters. `process.stdin` gets Unicode, but only another process can wait for that.
 */
export function readWindowsConsole(): Buffer {
  // An editor's debugger would attach itself through NODE_OPTIONS.
  const env = { ...process.env, NODE_OPTIONS: "" };
  const line = execFileSync(process.execPath, ["-e", PASS_ON_ONE_LINE], { stdio: ["inherit", "pipe", "inherit"], env });
  return line[0] === END_OF_INPUT ? Buffer.alloc(0) : line;
}
