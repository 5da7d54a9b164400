import { readCode } from "../../engine/read/read-code.js";
import { Budget } from "../../engine/run/budget.js";
import type { Check } from "../../engine/run/check.js";
import type { GradingContext } from "../../engine/run/context.js";
import type { Listed } from "../../engine/run/listing.js";
import { PartRun } from "../../engine/run/part-run.js";
import { Program } from "../../engine/run/program.js";
import type { Specs } from "../../engine/run/specs.js";
import { providedFiles, providerOf } from "../../model/assignment.js";
import type { Submission } from "../../model/submission.js";
import { extentsIn, type GradedCode } from "../variants/graded-code.js";
import { type Candidate, candidatesFrom, isOutsideTheTask } from "./candidates.js";
import { Examples } from "./examples.js";
import { expectation, isMeant } from "./expectation.js";
import { literalsIn } from "./literals.js";
import { type Outcome, replay } from "./replay.js";
import { isNeeded, type Scenario, scenariosIn } from "./scenario.js";
import { textOf, Writer } from "./writing.js";

/** A wrong version of the solution that gets full marks. */
export interface Survivor {
  submission: Submission;
  /** The graded functions, classes or scripts that have the fault in their code. */
  subjects: string[];
}

/** A test that the solution passes, and a survivor fails. */
export interface Catcher {
  subject: string;
  lines: string[];
}

const LONGEST_INPUT = 400;
const MOST_SURVIVORS = 150;
/** The work is counted in the sandbox's steps. A run also costs this many before its first. */
const STEPS_TO_START = 20_000;
const MOST_WORK = 400_000_000;
const MOST_WORK_ON_ONE = 30_000_000;
/** An exact answer cannot be asked of code that uses these. */
const CHANCE = /Math\.random|\brandom(Int|UUID)\b|getRandomValues|(Date|performance)\.now|new Date\(\)/;

function programOf(context: GradingContext, submission: Submission, budget?: Budget): Program {
  return new Program(context, readCode(context.workspace, submission, { skipTypes: true }), { budget });
}

/** Looks for inputs on which the solution and a wrong version of it differ, by running both. */
export class Search {
  static async begin(
    context: GradingContext,
    specs: Specs,
    tests: Listed[],
    spelling: (name: string) => string,
  ): Promise<Search> {
    const solution = programOf(context, context.assignment.solution as Submission, new Budget(context, "solution"));
    return new Search(solution, await specs.run(tests, new PartRun(solution, {}, "specs")), spelling);
  }

  private readonly extents: GradedCode;
  private readonly seeds: Scenario[];
  private readonly texts: string[];
  private readonly candidates = new Map<string, Candidate[]>();
  /** What the solution does in a scenario, up to the first step that makes no sense. */
  private readonly rightOutcomes = new Map<Scenario, Outcome[]>();
  /** The scenarios that have caught something. */
  private readonly proven: { subject: string; scenario: Scenario }[] = [];
  private work = 0;

  private constructor(
    private readonly solution: Program,
    checks: readonly Check[],
    private readonly spelling: (name: string) => string,
  ) {
    this.extents = extentsIn(solution.code);
    const isByChance = ({ called, answers, conversations }: Check): boolean => {
      const dialogues = conversations.map(({ dialogue }) => dialogue);
      const isAnswered = (name: string): boolean => name in answers || dialogues.some((one) => name in one.answers);
      return [...called, ...dialogues.map(({ name }) => name)].some(
        (name) => !isAnswered(name) && CHANCE.test(this.sourceOf(name)),
      );
    };
    const usable = checks.filter((check) => Object.keys(check.answers).length === 0 && !isByChance(check));
    this.seeds = usable.flatMap(scenariosIn).filter((scenario) => textOf(scenario).length <= LONGEST_INPUT);
    const { code } = solution;
    this.texts = literalsIn(
      code,
      code.files.map(({ name, text }) => ({ file: name, start: 0, end: text.length })),
    ).texts;
  }

  /** For each survivor, a test that catches it, if one was found. The same test is used for as many as it can be. */
  async catchers(survivors: readonly Survivor[]): Promise<(Catcher | undefined)[]> {
    const tried = survivors.slice(0, MOST_SURVIVORS);
    const found: (Catcher | undefined)[] = [];
    for (const [at, { submission, subjects }] of tried.entries()) {
      const share = Math.min(MOST_WORK_ON_ONE, (MOST_WORK - this.work) / (tried.length - at));
      const wrong = programOf(this.solution.context, submission);
      found.push(
        (await this.provenCatcher(wrong, subjects)) ?? (await this.newCatcher(wrong, subjects, this.work + share)),
      );
    }
    // A test that was found later may catch one whose share of the work ran out.
    for (const [at, { submission, subjects }] of tried.entries())
      if (!found[at] && this.proven.some(({ subject }) => subjects.includes(subject)))
        found[at] = await this.provenCatcher(programOf(this.solution.context, submission), subjects);
    return found;
  }

  private async provenCatcher(wrong: Program, subjects: string[]): Promise<Catcher | undefined> {
    for (const { subject, scenario } of this.proven.filter((one) => subjects.includes(one.subject))) {
      const lines = await this.testFor(scenario, wrong);
      if (lines) return { subject, lines };
    }
    return undefined;
  }

  private async newCatcher(wrong: Program, subjects: string[], mostWork: number): Promise<Catcher | undefined> {
    for (const subject of subjects)
      for (const candidate of this.candidatesFor(subject)) {
        if (this.work > mostWork) return undefined;
        const right = await this.rightOutcomesOf(candidate.scenario);
        const refused = right.findIndex(({ ending }) => ending === "threw");
        if (isOutsideTheTask(candidate) && refused < 0) continue;
        const lines = await this.testFor(candidate.scenario, wrong);
        if (!lines || (isOutsideTheTask(candidate) && lines.length !== refused + 1)) continue;
        const scenario = await this.shortened(candidate.scenario, wrong);
        this.proven.push({ subject, scenario });
        return { subject, lines: (await this.testFor(scenario, wrong)) as string[] };
      }
    return undefined;
  }

  private candidatesFor(subject: string): Candidate[] {
    const known = this.candidates.get(subject);
    if (known) return known;
    const { code, context } = this.solution;
    const seeds = this.seeds.filter((scenario) => scenario.some(({ name }) => name === subject));
    const examples = new Examples(seeds, literalsIn(code, this.extents[subject] ?? []));
    const candidates = candidatesFrom(seeds, examples, context.assignment.code);
    this.candidates.set(subject, candidates);
    return candidates;
  }

  /** Without the steps that it can do without. */
  private async shortened(scenario: Scenario, wrong: Program): Promise<Scenario> {
    let shortest = scenario;
    for (const step of scenario.toReversed()) {
      const shorter = shortest.filter((other) => other !== step);
      if (shorter.length > 0 && !isNeeded(step, shortest) && (await this.testFor(shorter, wrong))) shortest = shorter;
    }
    return shortest;
  }

  /** The scenario as a test, up to the first step that tells `wrong` from the solution. */
  private async testFor(scenario: Scenario, wrong: Program): Promise<string[] | undefined> {
    const right = await this.rightOutcomesOf(scenario);
    // It has the steps of a real check, so that what is stopped here would be stopped there.
    const outcomes = await this.run(scenario.slice(0, right.length), wrong, new Budget(wrong.context));
    for (const [at, outcome] of outcomes.slice(0, right.length).entries()) {
      const writer = new Writer(scenario.slice(0, at + 1), this.spelling);
      const lines = expectation(scenario[at], right[at], outcome, writer);
      if (lines)
        return [...right.slice(0, at).map((earlier, index) => writer.statement(scenario[index], earlier)), ...lines];
    }
    return undefined;
  }

  private async rightOutcomesOf(scenario: Scenario): Promise<Outcome[]> {
    const known = this.rightOutcomes.get(scenario);
    if (known) return known;
    const outcomes = await this.run(scenario, this.solution, new Budget(this.solution.context, "trial"));
    const end = outcomes.findIndex((outcome, at) => !scenario[at] || !isMeant(scenario[at], outcome, this.texts));
    // An object that was refused cannot be used.
    const refused = outcomes.findIndex(({ ending }, at) => ending === "threw" && isNeeded(scenario[at], scenario));
    const meant = outcomes.slice(0, Math.min(end < 0 ? Infinity : end, refused < 0 ? Infinity : refused + 1));
    this.rightOutcomes.set(scenario, meant);
    return meant;
  }

  private async run(scenario: Scenario, program: Program, budget: Budget): Promise<Outcome[]> {
    if (scenario.length === 0) return [];
    const { outcomes, steps } = await replay(scenario, program, budget);
    this.work += STEPS_TO_START + Math.min(steps, MOST_WORK_ON_ONE / 10);
    return outcomes;
  }

  /** Of a graded function with its helpers, or of the provided file that has a function. */
  private sourceOf(name: string): string {
    const { code, context } = this.solution;
    const own = this.extents[name]?.map(({ file, start, end }) =>
      code.files.find((one) => one.name === file)?.text.slice(start, end),
    );
    return own?.join("\n") ?? providedFiles(context.assignment)[providerOf(name, context.assignment) ?? ""] ?? "";
  }
}
