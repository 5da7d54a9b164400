import type { Sites } from "../compile/events.js";
import type { ts } from "../read/compiler.js";
import { Stopped } from "../sandbox/fault.js";
import type { ReportedEvent } from "../sandbox/protocol.js";

export type CodeEvent = Omit<ReportedEvent, "site"> & { node?: ts.Node };

/** Something that happened while code ran. A "start" is a call from a check. */
export type RuntimeEvent = CodeEvent | { kind: "output" | "input"; text: string } | { kind: "start" };

export function eventOf({ site, ...event }: ReportedEvent, sites: Sites): CodeEvent {
  return { ...event, node: sites[Number(site)] };
}

/** What code did, as far as it was compiled to report that. Its size is bounded, however long the code runs. */
export class Recording {
  /** The statements that began, in the order of their first time. */
  readonly reached = new Set<ts.Node>();
  /** The most rounds that each loop went in one run of it. Without detail, that is a power of two. */
  readonly rounds = new Map<ts.Node, number>();
  /** The stack trace of the first call, by the name of the built-in. */
  readonly builtIns = new Map<string, string>();
  /** The most calls of any one function that were under way at once. */
  depth = 1;
  /** All that happened, in order. It is kept only in detail. */
  readonly events: RuntimeEvent[] = [];
  private reports = 0;

  /** It keeps so many events in detail. That is what stops an endless loop, as steps would mostly count the reporting. */
  constructor(private readonly mostEvents: number = 0) {}

  get isCutShort(): boolean {
    return this.reports > this.mostEvents;
  }

  /** Stops the code when the recording is full. */
  add(event: RuntimeEvent): void {
    if (event.kind === "output" || event.kind === "input" || event.kind === "start") {
      if (this.mostEvents > 0) this.events.push(event);
      return;
    }
    const { kind, node, frame, name, stack, count } = event as CodeEvent;
    if (kind === "statement" && node) this.reached.add(node);
    if (kind === "round" && node) this.rounds.set(node, Math.max(this.rounds.get(node) ?? 0, Number(count) || 0));
    if (kind === "call") this.depth = Math.max(this.depth, Number(count) || 1);
    if (kind === "built-in") this.builtIns.set(`${name}`, `${stack}`);
    if (this.mostEvents === 0 || frame === undefined || !node) return;
    if (++this.reports > this.mostEvents) throw new Stopped({ kind: "endless-loop" });
    this.events.push(event);
  }
}
