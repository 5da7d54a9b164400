import { isFit } from "../model/claim.js";
import { COLUMNS, indented, type Paint, painter, wrap } from "../support/terminal-text.js";
import { count, printable } from "../support/text.js";
import { type Aim, type Findings, passes, tipsIn, type Weakness } from "./findings.js";

export interface RenderOptions {
  colour?: boolean;
  /** Leaves nothing out, and shows how to accept each fault. */
  all?: boolean;
  /** Advice counts as a failure, and so all of it is shown. */
  strict?: boolean;
}

/** For each claim. One new test often does away with many. */
const MOST_FLAWS = 12;
const MOST_ADVICE = 5;
const MOST_TESTS = 3;
const COMMAND = "npx --no -- gradekit verify";

function block(lines: readonly string[]): string[] {
  const split = lines.flatMap((line) => line.split("\n"));
  return split.length > 0 ? ["", ...indented(split, 2), ""] : [];
}

/** A remedy that was given for the flaw above is not spelt out again. */
function flawLines(flaw: Weakness, number: number, previous: Weakness | undefined, paint: Paint): string[] {
  const { headline, place, evidence = [], remedy, test = [], entry } = flaw;
  const label = `${number}. `;
  const width = COLUMNS - label.length;
  const isAsAbove = remedy === previous?.remedy && `${test}` === `${previous.test ?? ""}`;
  const acceptance = previous?.entry
    ? "Or accept it with:"
    : "Or put this in accepted-faults.json, beside the definition, with your reason:";
  const body = [
    ...(place ? [place] : []),
    ...block(evidence),
    ...(isAsAbove ? ["As above."] : [...wrap(remedy, width), ...block(test)]),
    ...(entry ? [...wrap(acceptance, width), ...block([entry])] : []),
  ];
  if (body.at(-1) === "") body.pop();
  const heading = wrap(label + printable(headline), COLUMNS, " ".repeat(label.length));
  return ["", ...heading.map((line) => paint("bold", line)), ...indented(body.map(printable), label.length)];
}

function numbered(flaws: readonly Weakness[], first: number, paint: Paint): string[] {
  return flaws.flatMap((flaw, at) => flawLines(flaw, first + at, flaws[at - 1], paint));
}

/** A few tests that are ready to add, and then the first weakness of each other aim. */
function mostUseful(aims: readonly Aim[]): Weakness[] {
  const ready = aims.flatMap(({ flaws }) => flaws).filter(({ test }) => test);
  const distinct = ready.filter(({ test }, at) => ready.findIndex((other) => `${other.test}` === `${test}`) === at);
  const others = aims.flatMap(({ flaws: [first] }) => (first && !first.test ? [first] : []));
  return [...distinct.slice(0, MOST_TESTS), ...others]
    .slice(0, MOST_ADVICE)
    .map((one) => ({ ...one, entry: undefined }));
}

function checklist({ claims, aims }: Findings, paint: Paint): string[] {
  const line = ({ title, flaws }: Aim, ifFlawed: string): string =>
    `  ${flaws.length === 0 ? paint("green", "ok ") : ifFlawed}  ${title}`;
  return [
    ...claims.map((claim) => line(claim, paint("red", "FIX"))),
    ...aims.map((aim) => line(aim, paint("yellow", "tip"))),
  ];
}

function verdictOn(findings: Findings, isStrict: boolean): string {
  if (!isFit(findings)) return "not fit to hand out yet";
  return passes(findings, isStrict) ? "fit to hand out" : "fit to hand out, but --strict asks for more";
}

function fixesSection({ claims, isCutShort }: Findings, showsAll: boolean, paint: Paint): string[] {
  const total = claims.flatMap(({ flaws }) => flaws).length;
  if (total === 0) return [];
  const shown = claims.flatMap(({ flaws }) => (showsAll ? flaws : flaws.slice(0, MOST_FLAWS)));
  const extent = `${count(total, "thing")} to fix${total > shown.length ? `, of which ${shown.length} are shown` : ""}.`;
  return [...numbered(shown, 1, paint), "", isCutShort ? "That blocks the other checks." : extent];
}

/** While something is broken, advice would only push that off the screen. */
function adviceSection(findings: Findings, showsAll: boolean, paint: Paint): string[] {
  const { id, claims, aims } = findings;
  const [weaknesses, tips] = [aims.flatMap(({ flaws }) => flaws), tipsIn(claims)];
  const total = weaknesses.length + tips.length;
  if (total === 0 || !(showsAll || isFit(findings))) return [];
  const shown = showsAll ? weaknesses : mostUseful(aims);
  const tipLines = tips.flatMap((tip) => wrap(`- ${tip}`, COLUMNS, "  "));
  const left = weaknesses.length - shown.length;
  const canAccept = weaknesses.some(({ entry }) => entry);
  const more = [
    ...(left > 0 ? [count(left, "more piece of advice", "more pieces of advice")] : []),
    ...(canAccept && !showsAll ? ["how to accept a fault that does not matter"] : []),
  ];
  return [
    "",
    paint("bold", "Advice, the most useful first:"),
    ...numbered(shown, claims.flatMap(({ flaws }) => flaws).length + 1, paint),
    ...(tipLines.length > 0 ? ["", ...tipLines] : []),
    ...(more.length > 0 ? ["", ...wrap(`To see ${more.join(", and ")}:`, COLUMNS), `${COMMAND} ${id} --all`] : []),
  ];
}

export function renderFindings(findings: Findings, options: RenderOptions = {}): string {
  const { colour = false, all = false, strict = false } = options;
  const paint = painter(colour);
  const again = `Then check again: ${COMMAND} ${findings.id}${strict ? " --strict" : ""}`;
  return [
    paint("bold", `${findings.id}: ${verdictOn(findings, strict)}`),
    ...(findings.isCutShort ? [] : ["", ...checklist(findings, paint)]),
    ...fixesSection(findings, all || strict, paint),
    ...adviceSection(findings, all || strict, paint),
    ...(passes(findings, strict) ? [] : [...(all || strict ? [""] : []), again]),
    "",
  ].join("\n");
}
