import type { Row } from "../../support/csv.js";
import type { Person, RosterPlatform } from "./roster.js";
import type { Sheet } from "./sheet.js";

/** A column that marks can be imported into. */
export interface MarkColumn {
  column: number;
  title: string;
  /** The title without what the LMS adds to it. */
  name: string;
  /** As it is written, or empty if the file does not say. */
  maximum: string;
}

/** What is where in one gradebook file. */
export interface Plan {
  markColumns: MarkColumn[];
  /** The file is about one assignment, so the mark column need not bear its name. */
  isForOneAssignment?: boolean;
  /** What to tell a teacher whose file gives no maximum. */
  whereMaximumIs: string;
  /** The columns that go into the upload beside the mark's. */
  kept: number[];
  commentColumn?: number;
  /** Rows that are no student's, and that the import needs. */
  extraRows?: Row[];
  /** The titles that the import knows only in this spelling. */
  exactTitles: string[];
  /** Nothing for a row that is no student's. */
  person(row: Row): Omit<Person, "cells"> | undefined;
}

/** One LMS's gradebook file. */
export interface Layout {
  platform: RosterPlatform;
  recognises(sheet: Sheet): boolean;
  /** Throws a `UserError` if the file lacks what the import needs. */
  plan(sheet: Sheet): Plan;
}

export const FIRST_NAME = "firstname|vorname|prénom|nombre|nome|voornaam";
export const LAST_NAME = "lastname|nachname|nom|nomdefamille|apellidos?|sobrenome|cognome|achternaam";
export const USER_NAME =
  "username|benutzername|nomdutilisateur|nombredeusuario|nomed[eo]usuário|nomeutente|gebruikersnaam";
export const EMAIL = "email.*|adresse(?:de)?courriel|courriel";

export function namesOf(first: string, last: string): Pick<Person, "name" | "spellings"> {
  const name = `${first} ${last}`.trim();
  return { name, spellings: name ? [name, `${last} ${first}`.trim()] : [] };
}
