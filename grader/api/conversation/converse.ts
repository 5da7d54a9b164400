import { converseNatively } from "../native/converse.js";
import { Conversation } from "./conversation.js";
import type { Dialogue, Transcript } from "./transcript.js";

export interface ConverseOptions<Args extends unknown[]> {
  args?: Args;
  /** The lines to type. A program that asks for more is stopped there. */
  input: string[];
  /** What provided functions answer, whatever they are asked: `{ rollDie: 6 }`. */
  answers?: Record<string, unknown>;
}

/** The grader sets this while a check runs. Under plain vitest it is unset, and the solution runs natively. */
export const sandboxHook: { play?: (dialogue: Dialogue) => Transcript } = {};

/** Runs one of the student's functions as a console program, in a freshly loaded copy of their code. */
export async function converse<Args extends unknown[]>(
  entry: (...args: Args) => unknown,
  { args, input, answers = {} }: ConverseOptions<Args>,
): Promise<Conversation> {
  if (typeof entry !== "function" || !entry.name)
    throw new TypeError("give converse the student's function itself, as in converse(student.run, { args, input })");
  if (!Array.isArray(input) || input.some((line) => typeof line !== "string" || line.includes("\n")))
    throw new TypeError('give converse a string for each line to type, as in { input: ["17", "done"] }');
  const dialogue: Dialogue = { name: entry.name, args: args ?? [], input, answers };
  return new Conversation(sandboxHook.play ? sandboxHook.play(dialogue) : await converseNatively(entry, dialogue));
}
