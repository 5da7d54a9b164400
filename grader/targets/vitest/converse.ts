import { setImmediate } from "node:timers/promises";
import { type Dialogue, Recorder, type Transcript } from "../../api/conversation/transcript.js";
import { addMembers } from "../../engine/node/members.js";
import { nativeRun } from "./run.js";

/** Unwinds a program that has exited, or has asked for more input than there is. */
class Over extends Error {}

/** The vitest plugin's wrappers of provided functions call this, when it is set. */
export const PROVIDED_CALL = "gradekit.providedCall";

/** Gives `owner` these members, and returns the functions that put its own back. */
function replaceMembers(owner: object, members: object = {}): (() => unknown)[] {
  const owns = Reflect.ownKeys(members).map((key) => [key, Object.getOwnPropertyDescriptor(owner, key)] as const);
  addMembers(owner, members);
  return owns.map(
    ([key, own]) =>
      () =>
        own ? Object.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key),
  );
}

function runScript(name: string): Promise<unknown> {
  const { runScript } = nativeRun();
  if (runScript) return runScript(name);
  throw new Error(`To run ${name}, the spec has to be in tests/<id>/, and vitest's config needs plugins: [gradekit()]`);
}

/** Plays a dialogue with trusted code, outside the sandbox, so that an editor can debug it and coverage can see it. */
export async function converseNatively(entry: (...args: never) => unknown, dialogue: Dialogue): Promise<Transcript> {
  const { name, isScript, args } = dialogue;
  const recorder = new Recorder(dialogue);
  const transcript: Transcript = { dialogue, pieces: recorder.pieces, ending: "finished", providedCalls: [] };
  let isOver = false;
  let hasReturned = false;
  let crash: { error: unknown } | undefined;
  const end = (ending: Transcript["ending"]): never => {
    if (!isOver) transcript.ending = ending;
    isOver = true;
    throw new Over();
  };
  const onError = (error: unknown): void => {
    if (!isOver) crash = { error };
    isOver = true;
  };
  const supplied = nativeRun().startConversation({
    write: (text) => void (isOver || recorder.write(text)),
    takeLine: () => (isOver ? undefined : recorder.takeLine()) ?? end("waiting"),
    isAtEnd: () => recorder.isAtEnd(),
    pause: () => {},
  });
  const onProvidedCall = (name: string, args: unknown[], call: () => unknown): unknown => {
    const earlier = transcript.providedCalls.filter((one) => one.name === name).length;
    transcript.providedCalls.push({ name, args });
    const answers = Object.hasOwn(dialogue.answers, name) && dialogue.answers[name];
    return answers ? answers[earlier % answers.length] : call();
  };
  const { exitCode } = process;
  const spies = Object.entries(console).filter(([, method]) => typeof method === "function" && "mock" in method);
  const restorers = [
    ...replaceMembers(globalThis, { [Symbol.for(PROVIDED_CALL)]: onProvidedCall }),
    ...replaceMembers(process, { exit: () => end("finished"), argv: ["node", name, ...(isScript ? args : [])] }),
    ...supplied.flatMap((one) => [...replaceMembers(globalThis, one.globals), ...replaceMembers(process, one.process)]),
  ];
  Object.assign(console, Object.fromEntries(spies));
  const runEntry = async (): Promise<void> => {
    if (isScript) await runScript(name);
    else transcript.returned = await entry(...(args as never));
    hasReturned = true;
  };
  // While there is another listener, vitest leaves such a failure to it.
  process.on("unhandledRejection", onError);
  runEntry().catch(onError);
  // As in the sandbox, promises run before each timer, and timers may go on after the function has returned.
  for (let goesOn = true; goesOn; ) {
    await setImmediate();
    try {
      goesOn = !isOver && (supplied.some((one) => one.runWaiting?.()) || !hasReturned);
    } catch (error) {
      onError(error);
    }
  }
  await setImmediate();
  process.off("unhandledRejection", onError);
  for (const restore of restorers) restore();
  process.exitCode = exitCode;
  nativeRun().endConversation();
  if (crash) throw crash.error;
  return transcript;
}
