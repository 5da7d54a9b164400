import type { Assignment } from "../../model/assignment.js";
import type { Failure, Result } from "../../model/result.js";
import type { Trace } from "../../model/trace.js";

/** The text of each of the student's files, by its name. */
export type Work = Record<string, string>;

interface About {
  work: Work;
}

interface Place extends About {
  file: string;
  position: number;
}

export interface Playing extends About {
  file: string;
  argv: string[];
  skippedRandoms: number;
  /** All that has been typed. A worker cannot wait for a line, so for each one the program runs again from its start. */
  lines: string[];
  hasInputEnded: boolean;
}

export type ConsolePiece = { kind: "printed" | "typed"; text: string } | { kind: "pause"; milliseconds: number };

export interface Played {
  pieces: ConsolePiece[];
  isWaiting?: boolean;
  failure?: Failure;
  notes: string[];
  /** The files that it made or changed. */
  written: [path: string, text: string][];
}

export interface Underline {
  from: number;
  to: number;
  message: string;
}

export interface Suggestion {
  name: string;
  /** The compiler's word for what it is, such as "method". */
  kind: string;
  /** The lowest is the likeliest. */
  rank: number;
}

/** What the page can ask of its worker. */
export interface Answers {
  start(question: { assignment: Assignment }): Promise<void>;
  check(question: About): Promise<Result>;
  trace(question: About & { part?: string; check?: string }): Promise<Trace | undefined>;
  play(question: Playing): Promise<Played>;
  underline(question: About & { file: string }): Underline[];
  suggest(question: Place): Suggestion[];
  describe(question: Place & { name?: string }): { signature: string; text: string } | undefined;
}

export type Topic = keyof Answers;
export type Question<Of extends Topic> = Parameters<Answers[Of]>[0];
export type Answer<Of extends Topic> = Awaited<ReturnType<Answers[Of]>>;

export interface ToWorker {
  topic: Topic;
  question: Question<Topic>;
  /** How often this question has been given up already, because its types took too long. */
  typeOverruns?: number;
}

/** The compiler cannot be interrupted, so the worker says when it starts and ends work on types. */
export type FromWorker = { answer: unknown } | { error: string } | { isOnTypes: boolean };
