import { Input } from "../console/input.js";
import { consoleWritingTo } from "../console/printer.js";
import { sharedInput } from "../console/shared-input.js";
import { type Dialogue, Recorder, type Transcript } from "../conversation/transcript.js";

class StillWaiting extends Error {}

/** The vitest plugin's wrappers of provided functions call this, when it is set. */
export const PROVIDED_CALL = "gradekit.providedCall";

/** Plays a dialogue with trusted code, outside the sandbox, so that an editor can debug it and coverage can see it. */
export async function converseNatively(entry: (...args: never) => unknown, dialogue: Dialogue): Promise<Transcript> {
  const recorder = new Recorder(dialogue.input);
  const transcript: Transcript = { dialogue, pieces: recorder.pieces, ending: "finished", providedCalls: [] };
  const original = { console: globalThis.console, write: process.stdout.write, input: sharedInput.current };
  const write = (text: unknown): boolean => {
    recorder.write(`${text}`);
    return true;
  };
  globalThis.console = consoleWritingTo(write);
  process.stdout.write = write;
  sharedInput.current = new Input(() => {
    const line = recorder.takeLine();
    if (line === undefined) throw new StillWaiting();
    return line;
  });
  Reflect.set(globalThis, Symbol.for(PROVIDED_CALL), (name: string, args: unknown[], call: () => unknown): unknown => {
    transcript.providedCalls.push({ name, args });
    return Object.hasOwn(dialogue.answers, name) ? dialogue.answers[name] : call();
  });
  try {
    transcript.returned = await entry(...(dialogue.args as never));
  } catch (error) {
    if (!(error instanceof StillWaiting)) throw error;
    transcript.ending = "waiting";
  } finally {
    globalThis.console = original.console;
    process.stdout.write = original.write;
    sharedInput.current = original.input;
    Reflect.deleteProperty(globalThis, Symbol.for(PROVIDED_CALL));
  }
  return transcript;
}
