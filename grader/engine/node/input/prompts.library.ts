import { EndOfInput, type LineSource } from "../../../api/console/input.js";

/** Stand-ins for the packages `prompt-sync` and `readline-sync`, for the sandbox and for a student's own machine. */

interface Options {
  defaultInput?: string;
  keepWhitespace?: boolean;
  limit?: unknown;
  limitMessage?: string;
  prompt?: string;
  guide?: boolean;
  cancel?: boolean | string;
}

export type Ask = (query: unknown) => string;
type PromptSync = (query?: string | { ask?: string; value?: string }, fallback?: unknown) => string;

export function askingWith(takeLine: LineSource): Ask {
  return (query) => {
    process.stdout.write(`${query ?? ""}`);
    const line = takeLine();
    if (line === undefined) throw new EndOfInput();
    return line.replace(/\r$/, "");
  };
}

export function promptSync(ask: Ask): () => PromptSync {
  const prompt: PromptSync = (query, fallback) => {
    if (typeof query === "object" && query !== null) return prompt(query.ask, query.value);
    return ask(query) || (typeof fallback === "string" ? fallback : "");
  };
  return () => Object.assign(prompt, { hide: prompt });
}

function isWithin(limit: unknown, answer: string): boolean {
  if (Array.isArray(limit)) return limit.length === 0 || limit.some((one) => isWithin(one, answer));
  if (limit instanceof RegExp) return limit.test(answer);
  if (typeof limit === "function") return !!limit(answer);
  return limit === undefined || `${limit}`.toLowerCase() === answer.toLowerCase();
}

/** `checkOptions` may refuse those that this stand-in does not have. */
export function readlineSync(
  ask: Ask,
  checkOptions?: (options: object) => void,
): Record<string, (...values: never[]) => unknown> {
  const defaults: Options = { prompt: "> ", limitMessage: "Input another, please." };
  const question = (query?: string, given?: Options): string => {
    checkOptions?.({ ...defaults, ...given });
    const { defaultInput = "", keepWhitespace, limit, limitMessage } = { ...defaults, ...given };
    for (;;) {
      const typed = ask(query);
      const answer = (keepWhitespace ? typed : typed.trim()) || `${defaultInput}`;
      if (isWithin(limit, answer)) return answer;
      process.stdout.write(`${limitMessage}\n`);
    }
  };
  const askingFor =
    (parse: (text: string) => number) =>
    (query?: string, given?: Options): number => {
      const limit = (answer: string): boolean => !Number.isNaN(parse(answer));
      return parse(question(query, { limitMessage: "Input valid number, please.", ...given, limit }));
    };
  const prompt = (given?: Options): string => question(given?.prompt ?? defaults.prompt, given);
  /** The package takes a key as soon as it is pressed. Here it is the first of a line. */
  const keyIn = (query?: string, { limit }: Options = {}): string => {
    const keys = typeof limit === "string" && !limit.includes("$<") ? [...limit] : Array.isArray(limit) ? limit : [];
    return question(query, { limit: (answer: string) => isWithin(keys, answer.charAt(0)) }).charAt(0);
  };
  const guided = (query: string, guide: string, given?: Options): string =>
    given?.guide === false ? query : `${query.replace(/\s*:?\s*$/, "")} ${guide}: `;
  const yesOrNo = (limit: string, query: string = "Are you sure? ", given?: Options): boolean | "" => {
    const key = keyIn(guided(query, "[y/n]", given), { limit }).toLowerCase();
    return key === "y" || (key === "n" ? false : "");
  };
  return {
    question,
    questionInt: askingFor((text) => Number.parseInt(text, 10)),
    questionFloat: askingFor(Number.parseFloat),
    prompt,
    promptLoop(isDone: (answer: string) => unknown, given?: Options): void {
      while (!isDone(prompt(given)));
    },
    keyIn,
    keyInYN: (query?: string, given?: Options) => yesOrNo("", query, given),
    keyInYNStrict: (query?: string, given?: Options) => yesOrNo("yn", query, given),
    keyInPause: (query: string = "Continue...") => void ask(`${query} (Hit any key)`),
    keyInSelect(items: string[], query: string = "Choose one from list: ", given: Options = {}): number {
      const keys = [..."123456789abcdefghijklmnopqrstuvwxyz"].slice(0, items.length);
      const lines = keys.map((key, at) => `[${key}] ${items[at]}`);
      const cancel = given.cancel === false ? "" : "0";
      if (cancel) lines.push(`[0] ${typeof given.cancel === "string" ? given.cancel : "CANCEL"}`);
      process.stdout.write(`\n${lines.join("\n")}\n\n`);
      const limit = keys.join("") + cancel;
      return keys.indexOf(keyIn(guided(query, `[${[...limit].join(", ")}]`, given), { limit }).toLowerCase());
    },
    setDefaultOptions: (given?: Options) => Object.assign(defaults, given),
  };
}
