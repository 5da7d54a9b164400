import { printable } from "../../support/text.js";

/** Text that is HTML already. Only `html` makes it, so a plain string can never pass for it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

/** What may stand in a template. `false` and nothing leave a gap, so that `condition && html`...`` reads well. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const NEEDS_CARE = /[^ -~]|[&<>"']/;

function sourceOf(content: Content): string {
  if (typeof content === "string") {
    return NEEDS_CARE.test(content) ? printable(content).replace(/[&<>"']/g, (found) => ENTITIES[found]) : content;
  }
  if (content instanceof Markup) return content.source;
  if (typeof content === "number") return String(content);
  return content ? content.map(sourceOf).join("") : "";
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** HTML in which every value is escaped. Put quotes round attributes. The template's own indentation is dropped. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  const pieces = unindented.get(template) ?? template.map((piece) => piece.replace(/\n\s*/g, "\n"));
  unindented.set(template, pieces);
  let source = pieces[0];
  for (const [index, value] of values.entries()) source += sourceOf(value) + pieces[index + 1];
  return new Markup(source);
}

/** A name from code, which may break between its words where space is short. */
export function breakable(name: string): Content {
  return name.split(/(?<=[a-z])(?=[A-Z])/).map((word, index) => [index > 0 && html`<wbr>`, word]);
}

/** A bar filled to `part` of `whole`. It is SVG because the pages' security policy forbids style attributes. */
export function bar(part: number, whole: number): Markup {
  const width = whole > 0 ? Math.round((1000 * Math.min(Math.max(part, 0), whole)) / whole) / 10 : 0;
  return html`<svg class="bar" aria-hidden="true"><rect width="${width}%" height="100%"/></svg>`;
}

/** A relative path as a link. Whatever its names hold, it cannot be read as a scheme, a query or a fragment. */
export function addressOf(path: string): string {
  return path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
}
