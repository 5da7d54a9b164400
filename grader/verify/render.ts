import { type Claim, type Flaw, isFit, type Verification } from "../model/claim.js";
import { COLUMNS, indented, type Paint, painter, wrap } from "../support/terminal-text.js";
import { count, printable } from "../support/text.js";

/** For each claim. One new test often does away with many. */
const MOST_FLAWS = 12;

function claimLine({ title, flaws }: Claim, paint: Paint): string {
  return `  ${flaws.length === 0 ? paint("green", "ok ") : paint("red", "FIX")}  ${title}`;
}

/** A remedy that was given for the flaw above is not spelt out again. */
function flawLines(
  { headline, place, evidence = [], remedy, entry }: Flaw,
  number: number,
  previous: Flaw | undefined,
  paint: Paint,
): string[] {
  const label = `${number}. `;
  const width = COLUMNS - label.length;
  const advice = remedy === previous?.remedy ? (entry ? "As above, or accept it with:" : "As above.") : remedy;
  const body = [
    ...(place ? [place] : []),
    ...(evidence.length > 0
      ? [
          "",
          ...indented(
            evidence.flatMap((line) => line.split("\n")),
            2,
          ),
          "",
        ]
      : []),
    ...wrap(advice, width),
    ...(entry ? ["", ...indented(entry.split("\n"), 2)] : []),
  ];
  const heading = wrap(label + printable(headline), COLUMNS, " ".repeat(label.length));
  return ["", ...heading.map((line) => paint("bold", line)), ...indented(body.map(printable), label.length)];
}

export function renderVerification(verification: Verification, colour: boolean): string {
  const paint = painter(colour);
  const { id, claims, isCutShort } = verification;
  const flaws = claims.flatMap((claim) => claim.flaws.slice(0, MOST_FLAWS));
  const advice = claims.flatMap((claim) => claim.advice ?? []).flatMap((one) => wrap(`- ${one}`, COLUMNS - 2, "  "));
  const total = claims.flatMap((claim) => claim.flaws).length;
  const shown = total > flaws.length ? `, of which ${flaws.length} are shown` : "";
  const extent = isCutShort ? "That blocks the other checks" : `${count(total, "thing")} to fix${shown}`;
  return [
    paint("bold", `${id}: ${isFit(verification) ? "fit to hand out" : "not fit to hand out yet"}`),
    ...(isCutShort ? [] : ["", ...claims.map((claim) => claimLine(claim, paint))]),
    ...(advice.length > 0 ? ["", "It would be better still with these:", ...indented(advice, 2)] : []),
    ...flaws.flatMap((flaw, at) => flawLines(flaw, at + 1, flaws[at - 1], paint)),
    ...(flaws.length > 0 ? ["", `${extent}.`, `Then check again: npx --no -- gradekit verify ${id}`] : []),
    "",
  ].join("\n");
}
