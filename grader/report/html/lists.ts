import type { ClassEntry } from "../../model/class-results.js";
import { nameOf } from "../wording.js";
import { type Content, html, type Markup } from "./markup.js";

/** A student's name, as a link that opens their feedback, at the problem of this number if one is given. */
export type StudentLink = (entry: ClassEntry, problem?: number) => Markup;

export const ITEMS_IN_VIEW = 6;
const NAMES_IN_VIEW = 5;

export function inOrderOfName<One extends ClassEntry | string>(students: One[]): One[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const name = (one: ClassEntry | string): string => (typeof one === "string" ? one : nameOf(one));
  return students.toSorted((a, b) => compare(name(a), name(b)));
}

/** A list of which only the start is in view, so that a large class does not bury what follows. */
export function collapsibleList(items: Content[], inView: number, className: string): Content {
  const cut = items.length > inView + 1 ? inView : items.length;
  const list = (some: Content[]): Markup =>
    html`<ul class="${className}">${some.map((item) => html`<li>${item}</li>`)}</ul>`;
  const rest = items.slice(cut);
  return [
    list(items.slice(0, cut)),
    rest.length > 0 && html`<details class="more rest"><summary>${rest.length} more</summary>${list(rest)}</details>`,
  ];
}

/** Students whom Previous and Next go through together. `beside` goes on the same line, where there is space. */
export function nameList(names: Content[], beside?: Content): Markup {
  return html`<div class="who">${collapsibleList(names, NAMES_IN_VIEW, "names")}${beside}</div>`;
}
