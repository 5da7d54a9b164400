import { EventEmitter } from "events";
import type { Surroundings } from "../capability.js";

/** An emitter whose listeners crash the program when they fail, even those that are async. */
export class Emitter extends EventEmitter {
  constructor(protected readonly around: Surroundings) {
    super();
    this.setMaxListeners(0);
  }

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    const listeners = this.rawListeners(event);
    if (event === "error" && listeners.length === 0) throw values[0];
    for (const listener of listeners) this.around.unawaited(Reflect.apply(listener, this, values));
    return listeners.length > 0;
  }

  protected isHeard(...events: string[]): boolean {
    return events.some((event) => this.listenerCount(event) > 0);
  }
}
