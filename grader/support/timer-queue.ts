export interface QueuedTimer {
  delay: number;
  repeats: boolean;
  /** The queue sets this. */
  due: number;
  run(): void;
}

/** Timers in Node's order, on a clock that jumps to whichever is due next, so that a pause takes no real time. */
export class TimerQueue<Timer extends QueuedTimer = QueuedTimer> {
  now = 0;
  readonly timers = new Set<Timer>();

  /** Of those that are due together, it is the one that was started first. */
  get next(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers) if (!first || timer.due < first.due) first = timer;
    return first;
  }

  /** A timer that is waiting already starts again from now. */
  start(timer: Timer): Timer {
    this.timers.delete(timer);
    this.timers.add(timer);
    timer.due = this.now + timer.delay;
    return timer;
  }

  run(timer: Timer): void {
    this.now = Math.max(this.now, timer.due);
    if (timer.repeats) this.start(timer);
    else this.timers.delete(timer);
    timer.run();
  }
}
