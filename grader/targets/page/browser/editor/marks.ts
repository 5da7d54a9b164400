import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Excerpt } from "../../../../model/result.js";

/** A line to mark, and the stretch of it to point at. */
export interface Mark {
  line: number;
  excerpt?: Excerpt;
  /** Shown under the mouse. */
  title?: string;
}

interface Marker {
  field: StateField<DecorationSet>;
  /** Takes the place of the marks that were there. */
  set(marks: Mark[]): StateEffect<Mark[]>;
}

function decorationsOf({ doc }: EditorState, marks: Mark[], name: string): DecorationSet {
  const ranges = marks.flatMap(({ line, excerpt, title }): Range<Decoration>[] => {
    if (line > doc.lines) return [];
    const { from, text } = doc.line(line);
    const whole = Decoration.line({ class: name, attributes: title ? { title } : undefined }).range(from);
    const at = excerpt ? text.indexOf(excerpt.text) : -1;
    if (!excerpt || at < 0) return [whole];
    const start = from + at + excerpt.start;
    const end = Math.min(start + excerpt.length, from + text.length);
    return start < end ? [whole, Decoration.mark({ class: `${name}-part` }).range(start, end)] : [whole];
  });
  return Decoration.set(ranges, true);
}

/** Its marks move with their lines, and go from a line that is edited. `name` is their class. */
function marker(name: string): Marker {
  const setting = StateEffect.define<Mark[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { changes, effects, startState, state }) {
      const effect = effects.find((one) => one.is(setting));
      if (effect) return decorationsOf(state, effect.value, name);
      const isUntouched = (at: number): boolean => {
        const { from, to } = startState.doc.lineAt(at);
        return !changes.touchesRange(from, to);
      };
      return marks.update({ filter: isUntouched }).map(changes);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, set: (marks) => setting.of(marks) };
}

export const WRONG_LINES: Marker = marker("wrong-line");
export const LIT_LINE: Marker = marker("lit-line");
