import { syntaxFailure } from "../../../engine/explain/syntax.js";
import { changesBetween } from "../../../engine/node/disk.js";
import { INPUT_ENDED, LONGEST_PAUSE_MILLISECONDS, Playable, type Player } from "../../../engine/play/run-program.js";
import { diskFor, type GradingContext } from "../../../engine/run/context.js";
import { Stopped } from "../../../engine/sandbox/fault.js";
import type { FailureKind } from "../../../model/failure-kinds.js";
import type { Submission } from "../../../model/submission.js";
import type { ConsolePiece, Played, Playing } from "../messages.js";

const RUNAWAYS: FailureKind[] = ["endless-loop", "memory", "too-much-output"];
const LIMITED = "This page stops a run at the limits of a check. A program that is meant to do that much needs Node.";

/** Runs a program with the lines that have been typed so far, up to its next read. It goes the same way each time. */
export function play(context: GradingContext, submission: Submission, playing: Playing): Played {
  const { file, lines, hasInputEnded } = playing;
  const playable = new Playable(context, submission, file);
  const { program } = playable;
  // The checks leave out what does not parse. To run the rest would only puzzle someone who is playing.
  for (const {
    name,
    cuts: [cut],
  } of program.code.files) {
    const failure = cut && syntaxFailure("Your code", cut, { file: name, line: cut.errorLine });
    if (failure) return { pieces: [], failure, notes: ["Check can say more about it."], written: [] };
  }

  const pieces: ConsolePiece[] = [];
  const [left, disk] = [[...lines], diskFor(context.assignment)];
  const before = disk.contents();
  const player: Player = {
    disk,
    isAtEnd: () => hasInputEnded && left.length === 0,
    takeLine() {
      const text = left.shift();
      if (text !== undefined) pieces.push({ kind: "typed", text });
      else if (!hasInputEnded) throw new Stopped({ kind: "out-of-input" });
      return text;
    },
    write(text) {
      const last = pieces.at(-1);
      if (last?.kind === "printed") last.text += text;
      else pieces.push({ kind: "printed", text });
    },
    pause: (milliseconds) =>
      pieces.push({ kind: "pause", milliseconds: Math.min(milliseconds, LONGEST_PAUSE_MILLISECONDS) }),
  };
  const stop = playable.run(player, playing);
  const { printed, dropped } = program.load();
  const failure = stop === "out-of-input" ? undefined : stop;
  const notes = [
    !!failure && RUNAWAYS.includes(failure.kind) && LIMITED,
    stop === "out-of-input" && hasInputEnded && INPUT_ENDED,
    (printed || dropped.size > 0) &&
      file === context.assignment.program &&
      `Lines outside your functions show nothing here. To see what they do, run ${submission.main} alone.`,
  ];
  return {
    pieces,
    isWaiting: stop === "out-of-input" && !hasInputEnded,
    failure,
    notes: notes.filter((note) => note !== false),
    written: changesBetween(before, disk.contents()).filter((file): file is [string, string] => file[1] !== undefined),
  };
}
