import { setImmediate } from "node:timers/promises";
import { CAPABILITIES } from "../capabilities/all.js";
import type { World } from "../capabilities/capability.js";
import { type Dialogue, Recorder, type Transcript } from "../conversation/transcript.js";
import { Disk } from "../disk.js";

class StillWaiting extends Error {}

/** The vitest plugin's wrappers of provided functions call this, when it is set. */
export const PROVIDED_CALL = "gradekit.providedCall";

function fail(error: Error): never {
  throw error;
}

/** Gives `owner` these members, and returns the functions that put its own back. */
function replaceMembers(owner: object, members: object = {}): (() => unknown)[] {
  return Reflect.ownKeys(members).map((key) => {
    const own = Object.getOwnPropertyDescriptor(owner, key);
    Object.defineProperty(owner, key, { value: Reflect.get(members, key), configurable: true, writable: true });
    return () => (own ? Object.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
  });
}

/** Plays a dialogue with trusted code, outside the sandbox, so that an editor can debug it and coverage can see it. */
export async function converseNatively(entry: (...args: never) => unknown, dialogue: Dialogue): Promise<Transcript> {
  const recorder = new Recorder(dialogue);
  const transcript: Transcript = { dialogue, pieces: recorder.pieces, ending: "finished", providedCalls: [] };
  const world: World = {
    write: (text) => recorder.write(text),
    takeLine: () => recorder.takeLine() ?? fail(new StillWaiting()),
    isAtEnd: () => recorder.isAtEnd(),
    pause: () => {},
    disk: new Disk(),
  };
  const supplied = Object.values(CAPABILITIES)
    .filter(({ isSandboxOnly }) => !isSandboxOnly)
    .map(({ serve, supply }) => supply(serve(world), ({ kind }) => fail(new Error(`It was stopped: ${kind}`))));
  const onProvidedCall = (name: string, args: unknown[], call: () => unknown): unknown => {
    const earlier = transcript.providedCalls.filter((one) => one.name === name).length;
    transcript.providedCalls.push({ name, args });
    const answers = Object.hasOwn(dialogue.answers, name) && dialogue.answers[name];
    return answers ? answers[earlier % answers.length] : call();
  };
  const restorers = [
    ...replaceMembers(globalThis, { [Symbol.for(PROVIDED_CALL)]: onProvidedCall }),
    ...supplied.flatMap((one) => [...replaceMembers(globalThis, one.globals), ...replaceMembers(process, one.process)]),
  ];
  let isOver = false;
  let hasReturned = false;
  const runEntry = async (): Promise<void> => {
    transcript.returned = await entry(...(dialogue.args as never));
    hasReturned = true;
  };
  // As in the sandbox, promises run before each timer, and timers may go on after the function has returned.
  const runTimers = async (): Promise<void> => {
    do await setImmediate();
    while (!isOver && (supplied.some((one) => one.runWaiting?.()) || !hasReturned));
  };
  try {
    await Promise.all([runEntry(), runTimers()]);
  } catch (error) {
    if (!(error instanceof StillWaiting)) throw error;
    transcript.ending = "waiting";
  } finally {
    isOver = true;
    for (const restore of restorers) restore();
  }
  return transcript;
}
