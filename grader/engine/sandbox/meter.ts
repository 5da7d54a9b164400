import { type Fault, Stopped } from "./fault.js";

const STEPS_PER_FILL = 1_000_000;
/** After an interruption QuickJS gets this long to stop by itself, which tells us the line it was on. */
const STEPS_OF_GRACE = 400_000;
/** Many times what any step budget takes. It is there for work that the count of steps might miss. */
export const CPU_LIMIT_SECONDS = 20;

/** Hands out the engine's fuel. A step is one turn of any loop inside the engine, so every machine counts alike. */
export class Meter {
  interruption: Fault | undefined;
  /** How often code was stopped by CPU time, which unlike steps may differ from run to run. */
  cpuOverruns = 0;
  private granted = 0;
  private limit = Number.MAX_SAFE_INTEGER;
  private cpuAtFirstFill: number | undefined;

  constructor(
    private readonly fuel: WebAssembly.Global<"i32">,
    private readonly cpuLimitSeconds: number,
    private readonly cpuSeconds: () => number,
  ) {}

  get used(): number {
    return this.granted - this.fuel.value;
  }

  start(steps: number): void {
    this.interruption = undefined;
    this.cpuAtFirstFill = undefined;
    this.limit = steps;
    this.granted = 0;
    this.fuel.value = 0;
    this.fill();
  }

  charge(steps: number): void {
    if (!this.interruption) this.fuel.value -= steps;
  }

  /** Does work of ours inside the engine, which the running code is not to pay for. */
  free(work: () => void): void {
    const { used, limit } = this;
    this.limit = Number.MAX_SAFE_INTEGER;
    work();
    this.granted -= this.used - used;
    this.limit = limit;
    this.fill();
  }

  interrupt(fault: Fault): void {
    if (this.interruption) return;
    this.interruption = fault;
    this.limit = this.used + STEPS_OF_GRACE;
    this.fill();
  }

  /** Called by the engine when its fuel has run out. */
  refuel(): void {
    this.cpuAtFirstFill ??= this.cpuSeconds();
    if (this.cpuSeconds() - this.cpuAtFirstFill > this.cpuLimitSeconds) {
      this.cpuOverruns++;
      throw new Stopped({ kind: "endless-loop" });
    }
    if (this.used < this.limit) this.fill();
    else if (this.interruption) throw new Stopped(this.interruption);
    else this.interrupt({ kind: "endless-loop" });
  }

  private fill(): void {
    const { used } = this;
    this.fuel.value = Math.min(STEPS_PER_FILL, this.limit - used);
    this.granted = used + this.fuel.value;
  }
}
