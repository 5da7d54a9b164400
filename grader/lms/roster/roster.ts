import type { Cell, TableForm } from "../../support/csv.js";
import type { DecimalMark } from "./numbers.js";

/** One student's row. */
export interface Person {
  /** What the LMS imports the row by. */
  id: string;
  /** `id`, and whatever else identifies them: a student number, a user name, an address. */
  aliases: string[];
  userName?: string;
  name: string;
  /** Their name in each order that it may be written in. */
  spellings: string[];
  group?: string;
  late?: boolean;
  locked?: boolean;
  /** The LMS's own test student. */
  isTest?: boolean;
  /** Only the columns that go into the upload. */
  cells: Cell[];
}

/** A line of the mapping file. */
export interface Mapping {
  from: string;
  to: string;
  /** The `id` of the person whom `to` means, if it means exactly one. */
  person?: string;
}

/** A gradebook file, cut down to one assignment. It is plain JSON, so that shards can carry it. */
export interface Roster {
  /** The LMS that it is from. */
  platform: string;
  ids: string[];
  /** The assignment's id. */
  assignment: string;
  form: TableForm;
  /** The titles, and any other rows that the import needs before the students'. */
  head: Cell[][];
  people: Person[];
  markColumn: number;
  commentColumn?: number;
  maximum: number;
  decimalMark: DecimalMark;
  mappings: Mapping[];
  warnings: string[];
}

export function describePerson({ name, id }: Person): string {
  return name ? `${name} (${id})` : id;
}
