import { parse as parseYaml, type ScalarTag } from "yaml";
import { stampOf } from "../../intake/pick/attempts/written-time.js";
import { rowsIn } from "../../support/csv.js";

/** The submitters' names, by the name of their folder. */
export type Submitters = Map<string, string[]>;

const SUBMITTERS = /^ {2}:submitters:.*\n(?:(?: {2}-| {3}).*(?:\n|$))+/m;
const CREATED_AT = /^ {2}:created_at: (?:[&!]\S+ )*["']?([\d-]{10})[ T]([\d:]{8})(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)/m;
/** Ruby writes some accented names in base 64. */
const RUBY_BINARY: ScalarTag = { tag: "!binary", resolve: (text) => Buffer.from(text, "base64").toString() };

function namesIn(block: string): string[] {
  try {
    const options = { schema: "failsafe", customTags: [RUBY_BINARY], logLevel: "error" as const };
    const people: Record<string, unknown>[] = parseYaml(block, options)[":submitters"];
    return people
      .map((person) => person[":name"])
      .filter((name): name is string => typeof name === "string" && name !== "");
  } catch {
    return [];
  }
}

/** Each submission's lines, by the name of its folder. The whole can be huge, and is not always valid YAML. */
function entriesIn(text: string): [folder: string, lines: string][] {
  const entries = text.replace(/\r\n?/g, "\n").split(/^(?=submission_\d+:)/m);
  return entries.map((entry) => [entry.split(":", 1)[0], entry]);
}

export function submittersInYaml(text: string): Submitters {
  return new Map(entriesIn(text).map(([folder, entry]) => [folder, namesIn(SUBMITTERS.exec(entry)?.[0] ?? "")]));
}

export function submittersInCsv(text: string): Submitters {
  const submitters: Submitters = new Map();
  const [header, ...rows] = rowsIn(text, ",", { skip_records_with_error: true });
  const titles = header?.cells.map((cell) => cell.text.toLowerCase().replace(/[^a-z]/g, ""));
  for (const { cells } of rows) {
    const row = Object.fromEntries(titles.map((title, column) => [title, cells.at(column)?.text]));
    const folder = `submission_${row.submissionid?.replace(/\D/g, "")}`;
    const name = (row.name ?? `${row.firstname ?? ""} ${row.lastname ?? ""}`).trim();
    if (name) submitters.set(folder, [...(submitters.get(folder) ?? []), name]);
  }
  return submitters;
}

/** When each folder's work came, where the metadata says so with a zone. */
export function timesInYaml(text: string): Map<string, string> {
  return new Map(
    entriesIn(text).flatMap(([folder, entry]): [string, string][] => {
      const [, day, clock, zone] = CREATED_AT.exec(entry) ?? [];
      const time = Date.parse(`${day}T${clock}${zone}`);
      return Number.isNaN(time) ? [] : [[folder, stampOf(time, "moment")]];
    }),
  );
}
