import type { Row } from "../../support/csv.js";
import { bareTitle } from "./keys.js";
import type { Person } from "./roster.js";

/** A table from its row of titles down. */
export class Sheet {
  readonly titles: string[];
  private readonly bareTitles: string[];

  constructor(
    readonly header: Row,
    readonly rows: Row[],
  ) {
    this.titles = header.cells.map(({ text }) => text.trim());
    this.bareTitles = this.titles.map(bareTitle);
  }

  /** The columns whose whole title, in lower case and without blanks or punctuation, is one of `a|b|c`. */
  all(titles: string): number[] {
    const pattern = new RegExp(`^(?:${titles})$`, "u");
    return this.bareTitles.flatMap((title, column) => (pattern.test(title) ? [column] : []));
  }

  column(titles: string): number | undefined {
    return this.all(titles)[0];
  }

  /** The columns whose title, as it is written, passes the test. */
  where(test: (title: string, column: number) => boolean): number[] {
    return this.titles.flatMap((title, column) => (title !== "" && test(title, column) ? [column] : []));
  }
}

/** The usual titles of these columns in several languages, as `Sheet.column` takes them. */
export const FIRST_NAME = "firstname|vorname|prénom|nombre|nome|voornaam";
export const LAST_NAME = "lastname|nachname|nom|nomdefamille|apellidos?|sobrenome|cognome|achternaam";
export const USER_NAME =
  "username|benutzername|nomdutilisateur|nombredeusuario|nomed[eo]usuário|nomeutente|gebruikersnaam";
export const EMAIL = "email.*|adresse(?:de)?courriel|courriel";

export function namesOf(first: string, last: string): Pick<Person, "name" | "spellings"> {
  const name = `${first} ${last}`.trim();
  return { name, spellings: name ? [name, `${last} ${first}`.trim()] : [] };
}
