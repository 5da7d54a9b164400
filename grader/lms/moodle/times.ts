import { readTime, stampOf } from "../../intake/pick/attempts/written-time.js";
import type { RosterTimes } from "../lms.js";
import { bareTitle } from "../roster/keys.js";
import type { Person, Roster } from "../roster/roster.js";

export const STATUS = "stat(?:us|ut|o)|estado|estatus";

const IN_BRACKETS = /[(（]([^()（）]*)[)）]\s*$/;
const DATE = /(?<!\d)20\d\d(?!\d)|\d+([/.-])\d+\1\d+/;

function timeIn(text: string): string | undefined {
  const time = readTime(text);
  return time === undefined ? undefined : stampOf(time);
}

/**
 * In any language, two titles end in brackets: "Last modified (submission)" and "Last modified (grade)". The second has
 * the title of the mark's column in them.
 */
function datedColumns(titles: readonly string[]): { column: number; about: string }[] {
  return titles.flatMap((title, column) => {
    const about = IN_BRACKETS.exec(title)?.[1];
    return about === undefined ? [] : { column, about: bareTitle(about) };
  });
}

export function markColumnAmong(titles: readonly string[]): number | undefined {
  const named = datedColumns(titles).map(({ about }) => titles.findIndex((title) => bareTitle(title) === about));
  return named.findLast((column) => column >= 0);
}

/** Where a translation does not repeat the mark's title, the usual order decides. */
function columnOfTime({ head: [titles], markColumn }: Roster): number | undefined {
  const dated = datedColumns(titles.map(({ text }) => text));
  const others = dated.filter(({ about }) => about !== bareTitle(titles[markColumn].text));
  return (dated.find(({ about }) => about === "submission") ?? (dated.length === 2 ? others[0] : undefined))?.column;
}

/** The only date in a status is that of an extension: "Submitted for grading - Extension granted until: <date>". */
function extensionIn(status: string): RosterTimes["extension"] {
  const stated = status.split(/\s[-–]\s/).find((piece) => DATE.test(piece));
  return stated && (timeIn(stated.replace(/^.*?[:：](?!\d)/, "")) ?? null);
}

export function timesOf({ cells }: Person, roster: Roster): RosterTimes {
  const titled = roster.head[0].findIndex(({ text }) => new RegExp(`^(?:${STATUS})$`).test(bareTitle(text)));
  // Under a title that is not known, a status is the only cell that has words, a dash and then a date.
  const status =
    cells[titled] ?? cells.find(({ text }, column) => column !== roster.commentColumn && /\D\s-\s.*20\d\d/.test(text));
  return {
    handedIn: timeIn(cells[columnOfTime(roster) ?? -1]?.text ?? ""),
    extension: extensionIn(status?.text ?? ""),
  };
}
