/** A slip that shows in the text. `$1` and so on stand for the pattern's groups, in the wording too. */
export interface Habit {
  /** It is matched with comments and strings hidden. The caret marks what it matches. */
  pattern: RegExp;
  becomes: string | ((found: string) => string);
  idea: string;
  question: string;
}

/** What stands between ( and ), with brackets two deep inside it. */
export const INSIDE: string = String.raw`(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*`;

/** A space in a pattern stands for a few. */
export function re(parts: TemplateStringsArray, ...values: string[]): RegExp {
  const spaced = (part: string): string => ({ " ": "[ \\t]{1,4}", " ?": "[ \\t]{0,4}" })[part] ?? part;
  return new RegExp(String.raw(parts, ...values).replace(/\[(?:\\.|[^\]])*\]|\\.| \??/g, spaced), "dgm");
}

export function habit(pattern: RegExp, becomes: Habit["becomes"], idea: string, question: string): Habit {
  return { pattern, becomes, idea, question };
}
