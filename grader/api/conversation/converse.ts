import { endingOf } from "../../model/language.js";
import { listsOf } from "../answers.js";
import { runningTest } from "../running-test.js";
import { Conversation } from "./conversation.js";
import type { Dialogue } from "./transcript.js";

export interface ConverseOptions<Args extends unknown[]> {
  /** A function's arguments, or a script's words on the command line. */
  args?: Args;
  /** The lines to type. A program that asks for more is stopped there. */
  input?: string[];
  /** Lines to type before `input` that start no turn, as for a name: all that is shown around them is in the first turn. */
  prelude?: string[];
  /** Code that reads to the end of the input finds it after the last line. That is so for a script unless this is false. */
  endsInput?: boolean;
  /** What provided functions answer, whatever they are asked: `{ rollDie: 6 }`, or `{ rollDie: inTurn(6, 2) }`. */
  answers?: Record<string, unknown>;
}

function dialogueOf(
  entry: unknown,
  { args = [], input = [], prelude = [], endsInput, answers = {} }: ConverseOptions<unknown[]>,
): Dialogue {
  const isScript = typeof entry === "string";
  const name = typeof entry === "function" ? entry.name : isScript && endingOf(entry) && entry;
  if (!name) {
    throw new TypeError(
      `give converse the student's function itself, as in converse(student.run, { input }), or a script's file, as in converse("greet.ts", { input })`,
    );
  }
  const areLines = (lines: unknown): boolean =>
    Array.isArray(lines) && lines.every((line) => typeof line === "string" && !line.includes("\n"));
  if (!areLines(input) || !areLines(prelude))
    throw new TypeError('give converse a string for each line to type, as in { input: ["17", "done"] }');
  if (isScript && args.some((word) => typeof word !== "string"))
    throw new TypeError(`give a script a string for each argument, as in { args: ["17"] }`);
  return { name, isScript, args, input, prelude, endsInput: endsInput ?? isScript, answers: listsOf(answers) };
}

/** Runs one of the student's functions as a console program, in a freshly loaded copy of their code. */
export function converse<Args extends unknown[]>(
  entry: (...args: Args) => unknown,
  options?: ConverseOptions<Args>,
): Promise<Conversation>;
/** Runs one of the student's files from the top. */
export function converse(script: string, options?: ConverseOptions<string[]>): Promise<Conversation>;
export async function converse(entry: unknown, options: ConverseOptions<unknown[]> = {}): Promise<Conversation> {
  return new Conversation(await runningTest().converse(dialogueOf(entry, options), entry));
}
