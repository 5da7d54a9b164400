import type { Failure, Location } from "../../../../model/result.js";

export type Disuse = "never-called" | "not-reached" | "ignored" | "only-named";

export function unusedHelperFailure(
  entry: string,
  helper: string,
  why: Disuse,
  location: Location | undefined,
  hint: string | undefined,
): Failure {
  const place = location ? ` on line ${location.line}` : "";
  const sentences: Record<Disuse, Pick<Failure, "explanation" | "hint">> = {
    "never-called": {
      explanation: `${helper} is never called, by ${entry} or by any function that ${entry} calls.`,
      hint,
    },
    "not-reached": {
      explanation: `${helper} is called${place}, but no run of ${entry} gets there.`,
      hint: "What has to be true for that line to run, and can it ever be?",
    },
    ignored: {
      explanation: `${helper} is called${place}, but its answer is not used: ${entry} does the same whatever it says.`,
      hint: `What should ${entry} do with that answer: keep it, test it or print it?`,
    },
    "only-named": {
      explanation: `${helper} is named${place}, but not called.`,
      hint: "What has to follow a function's name to call it?",
    },
  };
  return { kind: "unused-helper", headline: `${entry} should use ${helper}`, location, ...sentences[why] };
}
