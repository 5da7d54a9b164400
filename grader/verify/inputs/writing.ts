import { showValue } from "../../engine/explain/values.js";
import type { Outcome } from "./replay.js";
import { Earlier, isNeeded, type Scenario, type Step } from "./scenario.js";

/** Writes the steps of a scenario as the lines of a test. */
export class Writer {
  private readonly variables = new Map<number, string>();

  /** `spelling` gives what the specs call an export, such as `student.fare`. */
  constructor(
    scenario: Scenario,
    private readonly spelling: (name: string) => string = (name) => name,
  ) {
    for (const { id, makes = "" } of scenario.filter((step) => isNeeded(step, scenario))) {
      const stem = /^[A-Z]\w*$/.test(makes) ? `my${makes}` : "made";
      this.variables.set(id, this.variables.size === 0 ? stem : `${stem}${this.variables.size + 1}`);
    }
  }

  /** `written` has arguments that are to be written in another way, by their position. */
  expression(step: Step, written: Record<number, string> = {}): string {
    const { operation, name, target, member, dialogue } = step;
    if (dialogue) return this.conversation(step);
    const owner = name === undefined ? this.value(target) : this.spelling(name);
    const callee = member === undefined ? owner : `${owner}.${member}`;
    const args = step.args.map((value, at) => written[at] ?? this.value(value)).join(", ");
    if (operation === "get") return callee;
    return operation === "set" ? `${callee} = ${args}` : `${operation === "construct" ? "new " : ""}${callee}(${args})`;
  }

  /** A step that only leads up to the one that matters. */
  statement(step: Step, outcome: Outcome): string {
    if (outcome.ending === "threw") return this.throwing(step, outcome);
    const variable = this.variables.get(step.id);
    return `${variable ? `const ${variable} = ` : ""}${this.awaited(step, outcome)};`;
  }

  awaited(step: Step, { wasAwaited }: Outcome, written?: Record<number, string>): string {
    return `${wasAwaited ? "await " : ""}${this.expression(step, written)}`;
  }

  throwing(step: Step, { wasAwaited }: Outcome): string {
    const expression = this.expression(step);
    return wasAwaited ? `await expect(${expression}).rejects.toThrow();` : `expect(() => ${expression}).toThrow();`;
  }

  private conversation({ dialogue, args: [input] }: Step): string {
    const { name, isScript, args, answers, endsInput } = dialogue as NonNullable<typeof dialogue>;
    const given = Object.entries(answers).map(([provided, [answer]]) => [provided, answer]);
    const options = {
      ...(args.length > 0 && { args }),
      input,
      ...(given.length > 0 && { answers: Object.fromEntries(given) }),
      ...(endsInput !== isScript && { endsInput }),
    };
    return `await converse(${isScript ? JSON.stringify(name) : this.spelling(name)}, ${showValue(options)})`;
  }

  private value(value: unknown): string {
    if (value instanceof Earlier) return `${this.variables.get(value.id)}`;
    return typeof value === "function" ? `${value}` : showValue(value);
  }
}

/** Two scenarios with the same text do the same. */
export function textOf(scenario: Scenario): string {
  const writer = new Writer(scenario);
  return scenario.map((step) => writer.expression(step)).join("; ");
}
