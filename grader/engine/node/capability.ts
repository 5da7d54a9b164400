import type { Disk } from "./disk.js";

/** What a program that is being run finds outside itself: a check's lines and files, or a person's real terminal. */
export interface World {
  write(text: string): void;
  /** The next line without its line end. With none left a check stops the program, and a real terminal gives nothing. */
  takeLine(): string | undefined;
  /** Whether the input is known to have ended. Whatever reads to the end of it asks this before each line. */
  isAtEnd(): boolean;
  pause(milliseconds: number): void;
  disk: Disk;
}

/** The ways to read input other than the `Scanner`. */
export const WAYS_TO_READ = ["readline", "process.stdin", "prompt-sync", "readline-sync"] as const;
export type WayToRead = (typeof WAYS_TO_READ)[number];

/** What a capability can use beside the student's code. */
export interface Surroundings {
  /** Ends the program in a way that it cannot catch. */
  stop(
    why:
      | { kind: "exit" | "disk-full" }
      | { kind: "unsupported-import"; specifier: string }
      | { kind: "lacking"; thing: string },
  ): never;
  /** To be asked before each print. Where no check looks at what is printed, only the first few prints are made. */
  isHeard(): boolean;
  /** The exports of `<name>.library.ts`: large code, which is loaded when it is first needed. */
  library<Exports>(name: string): Exports;
  /** Takes what a callback returned. If that is a promise and it fails, the program crashes. */
  unawaited(value: unknown): void;
  /** Tells the grader that the program reads input in this way, for a part that demands the `Scanner`. */
  noteReading(way: WayToRead): void;
  /** The timers call these when a person would type a line. Each says whether the program was waiting for that. */
  lineOffers: (() => boolean)[];
}

/** What a capability gives the student's code. Members that are made `lazily` cost nothing until they are used. */
export interface Supplied {
  globals?: object;
  /** Members of the global `process`. */
  process?: object;
  /** What can be imported, by its name without `node:`. */
  modules?: Record<string, unknown>;
  /** Runs what comes before promises and timers, and says whether there was any. */
  runTicks?(): boolean;
  /** Runs one thing that the program has left for later, and says whether there was any. */
  runWaiting?(): boolean;
  /** In how many milliseconds each timer is due. */
  timersDue?(): number[];
  /** Drops what the program has left for later. What a file starts while it loads is no part of any check. */
  dropWaiting?(): void;
}
