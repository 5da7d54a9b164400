import type { TraceRow, Variables } from "../../model/trace.js";
import { remembered } from "../../support/remembered.js";
import { oneLine, printable } from "../../support/text.js";
import { ts } from "../read/compiler.js";
import { isLoop } from "../read/syntax.js";
import type { CodeEvent, RuntimeEvent } from "../run/recording.js";
import { callOf, type Step, stepOf } from "./steps.js";

/** The rounds of one run of a loop, or the calls that one line makes. */
interface Series {
  noun: "round" | "call";
  count: number;
  within?: Stretch;
}

/** One round, or one call. */
export interface Stretch {
  series: Series;
  /** From 1. */
  number: number;
}

export interface Recorded {
  row: TraceRow;
  within?: Stretch;
  /** How many calls are under way. */
  depth: number;
  variables?: Variables;
}

interface Frame {
  caller?: Frame;
  call?: Stretch;
  depth: number;
  values: Map<string, string>;
  /** Those that were in sight at the latest event. */
  variables?: Variables;
  /** For each loop, its latest round, which is number 0 before the first. */
  rounds: Map<ts.Node, Stretch>;
  /** The line that is running, and the calls that it has made. */
  running?: Recorded;
  calls?: Series;
}

const LONGEST_VALUE = 60;
const LEAD_BEFORE_CHANGE = 20;
const DEEPEST_INDENT = 3;

/** A long value is shown from just before the place where it changed. */
function changeText(name: string, value: string, earlier: string = ""): string {
  let same = 0;
  while (same < earlier.length && value[same] === earlier[same]) same++;
  const isFar = value.length > LONGEST_VALUE && same > 2 * LEAD_BEFORE_CHANGE && value !== earlier;
  return oneLine(`${name} = ${isFar ? `…${value.slice(same - LEAD_BEFORE_CHANGE)}` : value}`);
}

function newFrame(depth: number, more: Partial<Frame> = {}): Frame {
  return { depth, values: new Map(), rounds: new Map(), ...more };
}

class Rows {
  readonly rows: Recorded[] = [];
  private readonly top = newFrame(0);
  private readonly frames = new Map<number | undefined, Frame>([[0, this.top]]);
  private current = this.top;
  /** Text that does not end its line is joined by what is printed straight after it. */
  private isLineOpen = false;

  private readonly stepOf = remembered(stepOf);

  add(event: RuntimeEvent): void {
    // A call from a check belongs to no other, though a generator or an `await` may have left one open.
    if (event.kind === "start") this.current = this.top;
    else if (!("text" in event)) this.note(event, event.node as ts.Node);
    else if (event.kind === "output") this.print(event.text);
    else this.show("typed", event.text);
  }

  private print(text: string): void {
    const last = this.rows.at(-1)?.row;
    const start = this.isLineOpen && last?.kind === "printed" && this.rows.pop() ? last.text : "";
    this.isLineOpen = !text.endsWith("\n");
    for (const line of printable(start + text.replace(/\n$/, "")).split("\n")) this.show("printed", line);
  }

  private show(kind: "printed" | "typed", text: string): void {
    const { running, call, depth } = this.current;
    this.rows.push({ row: { kind, text: oneLine(text) }, within: running?.within ?? call, depth });
  }

  private note(event: CodeEvent, node: ts.Node): void {
    const { kind } = event;
    if (kind === "call") this.frames.set(event.frame, this.called());
    // A generator or the like may have been started while the code was loaded.
    const frame = this.frames.get(event.frame) ?? this.top;
    this.current = kind === "leave" ? (frame.caller ?? this.top) : frame;
    if (kind === "leave") return;
    const step = kind === "call" ? callOf(node as ts.SignatureDeclaration) : this.stepOf(node);
    const within = step.loop ? frame.rounds.get(step.loop) : frame.call;
    const series = frame.rounds.get(node)?.series;
    if (kind === "statement" && isLoop(node))
      frame.rounds.set(node, { series: { noun: "round", count: 0, within }, number: 0 });
    if (kind === "round" && series) {
      // The loop's own row is needed only where no round follows it, as over an empty array.
      if (series.count === 0 && this.rows.at(-1) === frame.running) this.rows.pop();
      frame.rounds.set(node, { series, number: ++series.count });
      this.begin(step, frame, frame.rounds.get(node));
    } else if (kind === "statement" || kind === "call") this.begin(step, frame, within);
    if (event.variables) this.finish(event, step, frame);
    // The test that ends a loop is no round.
    if (event.value === "false" && series && frame.running) {
      series.count--;
      frame.running.within = within;
    }
  }

  private called(): Frame {
    const caller = this.current;
    caller.calls ??= { noun: "call", count: 0, within: caller.running?.within };
    return newFrame(caller.depth + 1, { caller, call: { series: caller.calls, number: ++caller.calls.count } });
  }

  private begin({ location, code, nesting }: Step, frame: Frame, within: Stretch | undefined): void {
    const { depth, variables } = frame;
    const indent = Math.min(depth - (this.top.running || depth === 0 ? 0 : 1), DEEPEST_INDENT) + nesting;
    frame.running = { row: { kind: "code", location, indent, code, notes: [] }, within, depth, variables };
    frame.calls = undefined;
    this.rows.push(frame.running);
  }

  private finish({ kind, node, variables = [], value: shown }: CodeEvent, { declares }: Step, frame: Frame): void {
    const { values, running } = frame;
    const verb = kind === "return" ? "returns" : node && ts.isSwitchStatement(node) && "is";
    const isNews = ([name, value]: [string, string]): boolean =>
      declares.includes(name) || (kind !== "call" && values.get(name) !== value && value !== "a function");
    const notes = variables.filter(isNews).map(([name, value]) => changeText(name, value, values.get(name)));
    if (shown !== undefined) notes.push(oneLine(verb ? `${verb} ${shown}` : shown));
    for (const [name, value] of variables) values.set(name, value);
    frame.variables = variables;
    if (running && this.rows.at(-1) === running) running.variables = variables;
    if (running?.row.kind !== "code" || notes.length === 0) return;
    if (this.rows.at(-1) === running) running.row.notes = notes;
    else this.rows.push({ ...running, row: { ...running.row, code: undefined, notes }, variables });
  }
}

/** A row for each step, in the order in which things happened. */
export function rowsOf(events: readonly RuntimeEvent[]): Recorded[] {
  const table = new Rows();
  for (const event of events) table.add(event);
  return table.rows;
}

export function withVariables({ row, variables = [] }: Recorded): TraceRow {
  if (row.kind !== "code") return row;
  const values = variables.filter(([, value]) => value !== "a function");
  return { ...row, variables: values.map(([name, value]) => [oneLine(name), oneLine(value)]) };
}
