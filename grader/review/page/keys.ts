import { clear, moveCursor, nextIn, startChange, startComment, step, takeBack, toggle } from "./commands.js";
import { state } from "./state.js";

const KEYS: Record<string, () => void> = {
  n: () => nextIn("unmarked"),
  l: () => nextIn("look"),
  arrowright: () => step(1),
  arrowleft: () => step(-1),
  arrowdown: () => moveCursor(1),
  arrowup: () => moveCursor(-1),
  c: () => startComment(state.cursor),
  g: () => startComment(),
  m: () => startChange(),
  d: () => clear(true),
  u: () => takeBack("undo"),
  r: () => takeBack("redo"),
  f: () => document.getElementById("search")?.focus(),
};

/** The first ten items have the keys 1 to 0, and the next ten the same with Shift. */
export function keyOfItem(place: number): string | undefined {
  return place < 20 ? `${place < 10 ? "" : "⇧"}${(place + 1) % 10}` : undefined;
}

/** On some keyboards a digit itself needs Shift, so what was typed counts before which key it was. */
function placeOf({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  if (/^\d$/.test(key)) return (Number(key) + 9) % 10;
  return /^Digit\d$/.test(code) ? ((Number(code.at(-1)) + 9) % 10) + (shiftKey ? 10 : 0) : undefined;
}

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  // On a keyboard without Latin letters, a key's place stands for its letter.
  const typed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const key = typed.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" ? KEYS[event.shiftKey ? "r" : "u"] : undefined;
  if (event.altKey || (event.repeat && !key.startsWith("arrow"))) return undefined;
  const place = placeOf(event);
  return place === undefined ? KEYS[key] : () => toggle(place);
}

export function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  const command = state.form || isTyping ? undefined : commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}
