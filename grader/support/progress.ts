const WIDEST_BAR = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

export interface Screen {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

export interface Progress {
  advance(): void;
  /** Takes the bar off the screen. */
  end(): void;
}

/** It is always shorter than the terminal is wide, since a line that wraps cannot be drawn over. */
export function progressLine(label: string, done: number, total: number, columns: number): string {
  const figures = `${String(done).padStart(String(total).length)} of ${total}`;
  const width = Math.min(WIDEST_BAR, columns - label.length - figures.length - 5);
  if (width < 5) return figures.slice(0, columns - 1);
  const filled = Math.floor((width * done) / Math.max(total, 1));
  return `${label} [${"#".repeat(filled).padEnd(width, "-")}] ${figures}`;
}

/** Shows a bar on a terminal, and writes nothing to a pipe or a log. */
export function startProgress(label: string, total: number, screen: Screen = process.stderr): Progress {
  const isShown = screen.isTTY && process.env.TERM !== "dumb";
  let done = 0;
  let drawnAt = 0;
  const draw = (): void => {
    drawnAt = performance.now();
    if (isShown) screen.write(CLEAR_LINE + progressLine(label, done, total, screen.columns || 80));
  };
  draw();
  return {
    advance() {
      done++;
      if (done === total || performance.now() - drawnAt >= REDRAW_MILLISECONDS) draw();
    },
    end() {
      if (isShown) screen.write(CLEAR_LINE);
    },
  };
}
