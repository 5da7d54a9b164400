import type { Supplied, Surroundings, World } from "../../engine/node/capability.js";
import { supplyConsole } from "../../engine/node/console/guest.js";
import { serveConsole } from "../../engine/node/console/host.js";
import { Disk } from "../../engine/node/disk.js";
import * as fs from "../../engine/node/files/fs.library.js";
import { supplyFiles } from "../../engine/node/files/guest.js";
import { serveFiles } from "../../engine/node/files/host.js";
import { supplyInput } from "../../engine/node/input/guest.js";
import { serveInput } from "../../engine/node/input/host.js";
import * as prompts from "../../engine/node/input/prompts.library.js";
import * as readline from "../../engine/node/input/readline.library.js";
import * as showing from "../../engine/node/likeness/showing.library.js";
import * as atomics from "../../engine/node/timers/atomics.library.js";
import { supplyTimers } from "../../engine/node/timers/guest.js";

export type Terminal = Omit<World, "disk">;

/** The others stand in for what Node has, so only the sandbox needs them. */
const LIBRARIES: Record<string, unknown> = { atomics, fs, prompts, readline, showing };

/** The global that holds the `NativeRun`. Vitest may load this file more than once. */
const NATIVE_RUN = "gradekit.nativeRun";

function fail(message: string): never {
  throw new Error(message);
}

const NO_TERMINAL: Terminal = {
  write: (text) => void process.stdout.write(text),
  takeLine: () => fail("It asks for input, but nothing is typed. Run it with converse."),
  isAtEnd: () => false,
  pause: () => {},
};

/** What trusted code finds around it under plain vitest, in place of the real input and the real disk. */
export class NativeRun {
  disk: Disk = new Disk();
  /** What provided functions answer in this test, outside a conversation. The next answer of each is first. */
  answers: Record<string, unknown[]> = {};
  solutionFolder = "";
  /** Runs a file of the solution afresh. The vitest plugin sets it. */
  runScript: ((name: string) => Promise<unknown>) | undefined;
  private terminal: Terminal = NO_TERMINAL;
  private readonly lineOffers: Surroundings["lineOffers"] = [];
  /** For code that runs outside a conversation. A reader that it makes there is given the lines of each. */
  private readonly lasting: Supplied[] = this.supply(this.lineOffers);
  private current: Supplied[] = this.lasting;

  /** What the solution gets when it imports that. */
  module(name: string): unknown {
    return this.current.find(({ modules }) => modules && name in modules)?.modules?.[name];
  }

  /** Gives fresh capabilities on that terminal, until `endConversation`. */
  startConversation(terminal: Terminal): Supplied[] {
    for (const one of this.lasting) one.dropWaiting?.();
    this.terminal = terminal;
    this.current = this.supply([...this.lineOffers]);
    return this.current;
  }

  endConversation(): void {
    this.terminal = NO_TERMINAL;
    this.current = this.lasting;
  }

  private supply(lineOffers: Surroundings["lineOffers"]): Supplied[] {
    const world: Terminal = {
      write: (text) => this.terminal.write(text),
      takeLine: () => this.terminal.takeLine(),
      isAtEnd: () => this.terminal.isAtEnd(),
      pause: () => {},
    };
    const withDisk = Object.defineProperty(world, "disk", { get: () => this.disk }) as World;
    const around: Surroundings = {
      stop: (why) => fail(`It was stopped: ${Object.values(why).join(" ")}`),
      library: (name) => LIBRARIES[name] as never,
      // Node itself reports a promise that fails unseen.
      unawaited: () => {},
      noteReading: () => {},
      isHeard: () => true,
      lineOffers,
    };
    // No check looks at the other capabilities, so for those the solution keeps Node's own.
    return [
      supplyConsole(serveConsole(withDisk), around),
      supplyInput(serveInput(withDisk), around),
      supplyFiles(serveFiles(withDisk), around),
      supplyTimers(withDisk, around),
    ];
  }
}

export function nativeRun(): NativeRun {
  const globals = globalThis as Record<symbol, NativeRun | undefined>;
  globals[Symbol.for(NATIVE_RUN)] ??= new NativeRun();
  return globals[Symbol.for(NATIVE_RUN)] as NativeRun;
}
