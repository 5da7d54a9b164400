import type { TraceRow } from "../../model/trace.js";
import { oneLine, printable } from "../../support/text.js";
import type { TraceEvent } from "../sandbox/protocol.js";
import type { Site } from "./sites.js";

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
}

interface Frame {
  caller?: Frame;
  call?: Stretch;
  depth: number;
  values: Map<string, string>;
  /** By the site of each loop: its latest round, which is number 0 before the first. */
  rounds: Map<number, Stretch>;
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

/** Turns what the code reports into rows, in the order in which things happened. */
export class Recording {
  readonly rows: Recorded[] = [];
  private readonly top = newFrame(0);
  private readonly frames = new Map([[0, this.top]]);
  private current = this.top;
  /** Text that does not end its line is joined by what is printed straight after it. */
  private isLineOpen = false;

  constructor(private readonly sites: Site[]) {}

  /** A call from a check belongs to no other, though a generator or an `await` may have left one open. */
  startFromTop(): void {
    this.current = this.top;
  }

  print(text: string): void {
    const last = this.rows.at(-1)?.row;
    const start = this.isLineOpen && last?.kind === "printed" && this.rows.pop() ? last.text : "";
    this.isLineOpen = !text.endsWith("\n");
    for (const line of printable(start + text.replace(/\n$/, "")).split("\n")) this.show("printed", line);
  }

  show(kind: "printed" | "typed", text: string): void {
    const { running, call, depth } = this.current;
    this.rows.push({ row: { kind, text: oneLine(text) }, within: running?.within ?? call, depth });
  }

  note(event: TraceEvent): void {
    const { step, site } = event;
    if (step === "enter") this.frames.set(event.frame, this.called());
    // A generator or the like may have been started while the code was loaded.
    const frame = this.frames.get(event.frame) ?? this.top;
    this.current = step === "leave" ? (frame.caller ?? this.top) : frame;
    const { loop } = this.sites[site];
    const within = loop === undefined ? frame.call : frame.rounds.get(loop);
    const series = frame.rounds.get(site)?.series;
    if (step === "loop") frame.rounds.set(site, { series: { noun: "round", count: 0, within }, number: 0 });
    if (step === "round" && series) {
      // The loop's own row is needed only where no round follows it, as over an empty array.
      if (series.count === 0 && this.rows.at(-1) === frame.running) this.rows.pop();
      frame.rounds.set(site, { series, number: ++series.count });
      this.begin(site, frame, frame.rounds.get(site));
    } else if (step === "line" || step === "enter" || step === "loop") this.begin(site, frame, within);
    if (step === "enter" || step === "done" || step === "test" || step === "value") this.finish(event, frame);
    // The test that ends a loop is no round.
    if (event.shown === "false" && series && frame.running) {
      series.count--;
      frame.running.within = within;
    }
  }

  private called(): Frame {
    const caller = this.current;
    caller.calls ??= { noun: "call", count: 0, within: caller.running?.within };
    return newFrame(caller.depth + 1, { caller, call: { series: caller.calls, number: ++caller.calls.count } });
  }

  private begin(site: number, frame: Frame, within: Stretch | undefined): void {
    const { location, code, nesting } = this.sites[site];
    const { depth } = frame;
    const indent = Math.min(depth - (this.top.running || depth === 0 ? 0 : 1), DEEPEST_INDENT) + nesting;
    frame.running = { row: { kind: "code", location, indent, code, notes: [] }, within, depth };
    frame.calls = undefined;
    this.rows.push(frame.running);
  }

  private finish({ step, site, variables, shown }: TraceEvent, { values, running }: Frame): void {
    const { declares, verb } = this.sites[site];
    const isNews = ([name, value]: [string, string]): boolean =>
      declares.includes(name) || (step !== "enter" && values.get(name) !== value && value !== "a function");
    const notes = variables.filter(isNews).map(([name, value]) => changeText(name, value, values.get(name)));
    if (shown !== undefined) notes.push(oneLine(verb ? `${verb} ${shown}` : shown));
    for (const [name, value] of variables) values.set(name, value);
    if (running?.row.kind !== "code" || notes.length === 0) return;
    if (this.rows.at(-1) === running) running.row.notes = notes;
    else this.rows.push({ ...running, row: { ...running.row, code: undefined, notes } });
  }
}
