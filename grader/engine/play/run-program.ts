import { EndOfInput } from "../../api/console/input.js";
import type { Failure } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import { UserError } from "../../support/user-error.js";
import { faultFailure } from "../explain/fault.js";
import { MOST_TYPE_OVERRUNS } from "../read/analyse.js";
import { readCode } from "../read/read-code.js";
import type { GradingContext } from "../run/context.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";
import { type Fault, faultOf, Stopped } from "../sandbox/fault.js";
import type { SessionOptions } from "../sandbox/session.js";

/** Where someone plays: a terminal, or the console of a page. */
export type Player = Required<Pick<SessionOptions, "takeLine" | "write" | "pause" | "disk">> &
  Pick<SessionOptions, "isAtEnd">;

export interface Start {
  argv: string[];
  /** Chance is fixed inside the sandbox. For another game, so many of its random numbers are thrown away first. */
  skippedRandoms?: number;
}

export const INPUT_ENDED = "The input ended before the program did.";
export const LONGEST_PAUSE_MILLISECONDS = 3000;

/** One of an assignment's files, provided or the student's, made ready to run from the top. */
export class Playable {
  readonly program: Program;
  private readonly module: string;

  constructor(context: GradingContext, submission: Submission, file: string) {
    // Nothing limits the compiler's time here, and running the program needs no types.
    const code = readCode(context.workspace, submission, { skipTypes: true, typeOverruns: MOST_TYPE_OVERRUNS });
    const [whole, script] = [new Program(context, code), code.paths[file]];
    if (!script && file !== context.assignment.program) throw new UserError(`There is no ${file} to run.`);
    this.program = script ? whole.forScript(script) : whole;
    this.module = script ? `student/${script}` : `provided/${file}`;
  }

  /** Gives why it stopped, unless it came to its end. */
  run(player: Player, start: Start): Failure | "out-of-input" | undefined {
    const partRun = new PartRun(this.program, {}, "play");
    const fault = this.faultIn(partRun, player, start);
    if (fault?.kind === "out-of-input") return fault.kind;
    const failureOf = (subject: string): Failure | undefined =>
      fault && faultFailure(subject, fault, this.program, partRun.loaded);
    const failure = failureOf("The program");
    return failure?.kind === "not-written" && this.module.startsWith("provided/")
      ? failureOf("Something that the program needs")
      : failure;
  }

  private faultIn(partRun: PartRun, player: Player, { argv, skippedRandoms = 0 }: Start): Fault | undefined {
    let hasInputEnded = false;
    const takeLine = (): string | undefined => {
      const line = player.takeLine();
      hasInputEnded = line === undefined;
      return line;
    };
    try {
      const session = partRun.open({ ...player, takeLine });
      session.evaluate(`for (let left = ${skippedRandoms}; left > 0; left--) Math.random();`, "<runtime>");
      const outcome = session.run({ topic: "main", module: this.module, argv });
      // Only the words of an error cross to the guest, and not its class.
      if (outcome.threw && Object(outcome.value).message === new EndOfInput().message) return { kind: "out-of-input" };
      return outcome.threw ? faultOf(outcome) : undefined;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.fault.kind === "never-settles" && hasInputEnded) return { kind: "out-of-input" };
      return error.fault.kind === "exit" ? undefined : error.fault;
    }
  }
}
