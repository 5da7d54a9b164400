import { parse as parseYaml, type ScalarTag } from "yaml";
import { stampOf } from "../../intake/pick/attempts/written-time.js";
import { rowsIn } from "../../support/csv.js";

export interface Submitter {
  name: string;
  email?: string;
  sid?: string;
}

/** What the metadata says about one folder. */
export interface Listing {
  submitters: Submitter[];
  time?: string;
  /** The submissions that this one has replaced. An export does not hold them. */
  history: { id?: string; time?: string }[];
}

const SUBMITTERS = /^ {2}:submitters:.*\n(?:(?: {2}-| {3}).*(?:\n|$))+/m;
const HISTORY = /^ {2}:history:.*\n((?:(?: {2}-| {3}|(?=\n)).*(?:\n|$))+)/m;
const CREATED_AT = /^ {2}:created_at: (?:[&!]\S+ )*["']?([\d-]{10})[ T]([\d:]{8})(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)/m;
/** Ruby writes some accented names in base 64. */
const RUBY_BINARY: ScalarTag = { tag: "!binary", resolve: (text) => Buffer.from(text, "base64").toString() };

function submittersIn(block: string): Submitter[] {
  try {
    const options = { schema: "failsafe", customTags: [RUBY_BINARY], logLevel: "error" as const };
    const people: Record<string, unknown>[] = parseYaml(block, options)[":submitters"];
    return people.flatMap((person) => {
      const [name, email, sid] = [":name", ":email", ":sid"].map(
        (key) => (typeof person[key] === "string" && person[key]) || undefined,
      );
      return name ? { name, email, sid } : [];
    });
  } catch {
    return [];
  }
}

/** Only where the metadata gives a zone. */
function timeIn(entry: string): string | undefined {
  const [, day, clock, zone] = CREATED_AT.exec(entry) ?? [];
  const time = Date.parse(`${day}T${clock}${zone}`);
  return Number.isNaN(time) ? undefined : stampOf(time, "moment");
}

/** Each item of the history has the keys of an entry, two columns further in. */
function historyIn(entry: string): Listing["history"] {
  const items = (HISTORY.exec(entry)?.[1] ?? "").split(/^ {2}- /m).slice(1);
  return items
    .map((item) => `    ${item}`.replace(/^ {2}/gm, ""))
    .map((item) => ({ id: /^ {2}:id: ["']?(\d+)/m.exec(item)?.[1], time: timeIn(item) }));
}

/** By the name of each folder. The whole can be huge, and is not always valid YAML, so it is read in pieces. */
export function listingsInYaml(text: string): Map<string, Listing> {
  const entries = text.replace(/\r\n?/g, "\n").split(/^(?=submission_\d+:)/m);
  return new Map(
    entries.map((entry) => [
      entry.split(":", 1)[0],
      { submitters: submittersIn(SUBMITTERS.exec(entry)?.[0] ?? ""), time: timeIn(entry), history: historyIn(entry) },
    ]),
  );
}

export function listingsInCsv(text: string): Map<string, Listing> {
  const listings = new Map<string, Listing>();
  const [header, ...rows] = rowsIn(text, ",", { skip_records_with_error: true });
  const titles = header?.cells.map((cell) => cell.text.toLowerCase().replace(/[^a-z]/g, ""));
  for (const { cells } of rows) {
    const row = Object.fromEntries(titles.map((title, column) => [title, cells.at(column)?.text]));
    const folder = `submission_${row.submissionid?.replace(/\D/g, "")}`;
    const name = (row.name ?? `${row.firstname ?? ""} ${row.lastname ?? ""}`).trim();
    const submitter = { name, email: row.email, sid: row.sid ?? row.studentid };
    if (name)
      listings.set(folder, { submitters: [...(listings.get(folder)?.submitters ?? []), submitter], history: [] });
  }
  return listings;
}
