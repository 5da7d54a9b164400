import { filesWithRole, programOf } from "../../../model/assignment.js";
import { seedArguments } from "../../../support/seed.js";
import type { Playing } from "../messages.js";
import { waitFor } from "./actions.js";
import { assignment, READ_ONLY } from "./assignment.js";
import { ask, stopEngine } from "./engine.js";
import { state, update } from "./state.js";

const DIFFERENT_GAMES = 10_000;

const program = programOf(assignment);
const alone = assignment.graded.length > 0 ? Object.keys(filesWithRole(assignment, "student")) : [];

/** The assignment's program if it has one, and each file of the student's by itself. */
export const RUNNABLE: string[] = [...new Set([...(program ? [program] : []), ...alone, assignment.mainFile])];

export function fileToRun(): string {
  return state.launch.file ?? (!program && RUNNABLE.includes(state.file) ? state.file : RUNNABLE[0]);
}

/** What the file that is to run takes from the command line, if anything. */
export function wordsTaken(): "seed" | "arguments" | undefined {
  const file = fileToRun();
  if (!(state.work[file] ?? READ_ONLY[file]).includes("process.argv")) return undefined;
  return file === assignment.program ? "seed" : "arguments";
}

function argumentsTyped(): string[] {
  const words = state.launch.words.trim();
  if (!words || !wordsTaken()) return [];
  if (wordsTaken() === "seed") return seedArguments(words);
  return [...words.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

let pause: ReturnType<typeof setTimeout> | undefined;

/** Shows the output from this piece up to the program's next pause, and goes on after that. */
function reveal(from: number): void {
  const { run } = state;
  if (!run?.played) return;
  const { pieces } = run.played;
  const next = pieces.findIndex(({ kind }, at) => at >= from && kind === "pause");
  const piece = pieces[next];
  update({ run: { ...run, shown: next < 0 ? pieces.length : next } });
  if (piece?.kind === "pause") pause = setTimeout(reveal, piece.milliseconds, next + 1);
}

/** Plays until the worker has seen all that was typed, since more may be typed while it works. */
function catchUp(): Promise<void> {
  return waitFor("run", "console", async () => {
    for (let asked: Playing | undefined; state.run && asked !== state.run.playing; ) {
      asked = state.run.playing;
      const played = await ask("play", asked);
      clearTimeout(pause);
      const typedLast = played.pieces.findLastIndex(({ kind }) => kind === "typed");
      state.run = { ...state.run, played };
      reveal(Math.max(typedLast, 0));
    }
  });
}

export async function run(): Promise<void> {
  if (state.busy) return;
  clearTimeout(pause);
  let argv: string[];
  try {
    argv = argumentsTyped();
  } catch (error) {
    return update({ pane: "console", notice: { text: (error as Error).message, isBad: true } });
  }
  const skippedRandoms = Math.floor(Math.random() * DIFFERENT_GAMES);
  const playing = { work: state.work, file: fileToRun(), argv, skippedRandoms, lines: [], hasInputEnded: false };
  update({ run: { playing, shown: 0 }, notice: state.notice?.isBad ? undefined : state.notice });
  await catchUp();
}

/** Gives the program a line, or without one the end of its input. */
export function type(line?: string): void {
  if (!state.run) return;
  const { playing } = state.run;
  const more = line === undefined ? { hasInputEnded: true } : { lines: [...playing.lines, line] };
  update({ run: { ...state.run, playing: { ...playing, ...more } } });
  catchUp();
}

/** Whether the program has more to show after a pause. */
export function isPausing(): boolean {
  const { run } = state;
  return !!run?.played && !run.isStopped && run.shown < run.played.pieces.length;
}

export function stop(): void {
  if (state.run && (state.busy === "run" || isPausing())) update({ run: { ...state.run, isStopped: true } });
  clearTimeout(pause);
  if (state.busy) stopEngine();
}
