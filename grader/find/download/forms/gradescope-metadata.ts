import { parse as parseCsv } from "csv-parse/sync";
import { parse as parseYaml, type ScalarTag } from "yaml";

/** The submitters' names, by the name of their folder. */
export type Submitters = Map<string, string[]>;

const SUBMITTERS = /^ {2}:submitters:.*\n(?:(?: {2}-| {3}).*(?:\n|$))+/m;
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

/** Parses each list of submitters alone: the rest can be huge, and is not always valid YAML. */
export function submittersInYaml(text: string): Submitters {
  const entries = text.replace(/\r\n?/g, "\n").split(/^(?=submission_\d+:)/m);
  return new Map(entries.map((entry) => [entry.split(":", 1)[0], namesIn(SUBMITTERS.exec(entry)?.[0] ?? "")]));
}

export function submittersInCsv(text: string): Submitters {
  const submitters: Submitters = new Map();
  const rows = parseCsv<Record<string, string | undefined>>(text, {
    columns: (titles: string[]) => titles.map((title) => title.toLowerCase().replace(/[^a-z]/g, "")),
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  for (const row of rows) {
    const folder = `submission_${row.submissionid?.replace(/\D/g, "")}`;
    const name = (row.name ?? `${row.firstname ?? ""} ${row.lastname ?? ""}`).trim();
    if (name) submitters.set(folder, [...(submitters.get(folder) ?? []), name]);
  }
  return submitters;
}
