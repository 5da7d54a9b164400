import type { TableForm } from "../../support/csv.js";
import { listed } from "../../support/text.js";
import { bareTitle } from "./keys.js";
import { PLATFORM_TITLES, type RosterPlatform } from "./roster.js";

const SEPARATOR_NAMES: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" };

/** What each import reads without being told. */
const IMPORTS: Record<RosterPlatform, { separators: string; encodings: string[] }> = {
  canvas: { separators: ",;", encodings: ["utf-8"] },
  moodle: { separators: ",", encodings: ["utf-8"] },
  blackboard: { separators: ",\t", encodings: ["utf-8", "utf-16le"] },
  brightspace: { separators: ",", encodings: ["utf-8"] },
};

/** The upload keeps the roster's form, so it also keeps whatever a spreadsheet did to that. */
export function formWarnings(platform: RosterPlatform, form: TableForm, titles: string[], exact: string[]): string[] {
  const { separators, encodings } = IMPORTS[platform];
  const respelt = titles.flatMap((title) => {
    const proper = exact.find((candidate) => bareTitle(candidate) === bareTitle(title));
    return proper && proper !== title ? [`"${title}" for "${proper}"`] : [];
  });
  const oddities = [
    ...(separators.includes(form.separator) ? [] : [SEPARATOR_NAMES[form.separator]]),
    ...(encodings.includes(form.encoding) ? [] : [`the encoding ${form.encoding.toUpperCase()}`]),
    ...respelt.slice(0, 2),
  ];
  if (oddities.length === 0) return [];
  return [
    `The roster has ${listed(oddities)}, and so has upload.csv. If ${PLATFORM_TITLES[platform]} refuses it, ` +
      "run again with a roster that has not been saved by a spreadsheet.",
  ];
}
