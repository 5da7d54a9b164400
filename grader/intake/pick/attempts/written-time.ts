const LOCALES = ["en", "fr", "es", "pt", "nl", "de", "it", "sv", "da", "nb", "tr", "cy"];
const NUMBERS_ONLY = /^(\d{4})\D{1,2}(\d{1,2})\D{1,2}(\d{1,2})\D*$/;
const YEAR_FIRST = /(?<!\d)(20\d\d)(?:[-_. 年](\d\d?)[-_. 月](\d\d?)(?!\d)日?|(\d\d)(\d\d))/;
const YEAR_LAST = /(?<!\d)(\d\d?)[-_. ](\d\d?)[-_. ](20\d\d)(?!\d)/;
const MONTH_BY_NAME =
  /(?<![\p{L}\d])(?:\d\d?(?:st|nd|rd|th|er)?[-_. ]{0,2}(?:de )?\p{L}{3,}\.?(?: de)?|\p{L}{3,}[-_. ]{0,2}\d\d?(?:st|nd|rd|th)?)[-_, ]{1,2}20\d\d(?!\d)/u;
const SECONDS_SINCE_1970 = /(?<!\d)(1[6-9]\d{8})(\d{3})?(?!\d)/;
const CLOCK =
  /^(?:[-_,T ]{0,3}|,? (?:at|um|à) )([01]?\d|2[0-3])[-_.:h ]?([0-5]\d)(?:[-_.: ]?([0-5]\d)(?:\.\d{3})?)?(?!\d)Z?(?:[_ ]?([ap])\.?m\.?(?![a-z]))?/i;

export interface WrittenTime {
  /** The part of the name that states it. */
  text: string;
  /** As a time if days come before months, and if months come before days. `NaN` where it cannot be so. */
  readings: [dayFirst: number, monthFirst: number];
  /** A date alone, a time on some clock, or a moment in UTC. */
  form: "day" | "clock" | "moment";
}

let monthNames: { name: string; month: number }[] | undefined;

/** The month whose name starts with `word`, in any of the languages. */
function monthOf(word: string): number | undefined {
  monthNames ??= LOCALES.flatMap((locale) =>
    (["long", "short"] as const).flatMap((length) => {
      const { format } = new Intl.DateTimeFormat(locale, { month: length, timeZone: "UTC" });
      return Array.from({ length: 12 }, (_, month) => ({ name: format(Date.UTC(2000, month)).toLowerCase(), month }));
    }),
  );
  return monthNames.find(({ name }) => name.startsWith(word))?.month;
}

/** The day that `text` is, such as `Oct 1, 2026` or `2026-10-01`, in milliseconds as if it were in UTC. */
function readDay(text: string): number | undefined {
  const [, ...numbers] = NUMBERS_ONLY.exec(text) ?? [];
  if (numbers.length > 0) return Date.UTC(Number(numbers[0]), Number(numbers[1]) - 1, Number(numbers[2]));
  const year = /(?<!\d)\d{4}(?!\d)/.exec(text)?.[0];
  const day = /(?<!\d)\d{1,2}(?!\d)/.exec(text)?.[0];
  // The last, since a weekday such as the Spanish "mar" would come first.
  const month = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(monthOf).findLast((found) => found !== undefined);
  return year && day && month !== undefined ? Date.UTC(Number(year), month, Number(day)) : undefined;
}

/** In milliseconds since midnight. `half` is the `a` or `p` of a twelve-hour clock. */
function timeOfDay(hours: string, minutes: string, seconds: string, half?: string): number {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

function calendarDay(year: string, month: string, day: string): number {
  return Date.parse(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}T00:00Z`);
}

function dateIn(name: string): Omit<WrittenTime, "form"> | undefined {
  const first = YEAR_FIRST.exec(name);
  const sure = first ? calendarDay(first[1], first[2] ?? first[4], first[3] ?? first[5]) : Number.NaN;
  const last = YEAR_LAST.exec(name);
  const named = MONTH_BY_NAME.exec(name)?.[0] ?? "";
  const byName = readDay(named.normalize("NFKC")) ?? Number.NaN;
  const [count = "", seconds, thousandths = 0] = SECONDS_SINCE_1970.exec(name) ?? [];
  const counted = Number(seconds) * 1000 + Number(thousandths);
  const found: Omit<WrittenTime, "form">[] = [
    { text: first?.[0] ?? "", readings: [sure, sure] },
    { text: named, readings: [byName, byName] },
    { text: count, readings: [counted, counted] },
  ];
  if (last) {
    const [text, one, other, year] = last;
    found.push({ text, readings: [calendarDay(year, other, one), calendarDay(year, one, other)] });
  }
  // In 02-10-2026-09-05 the end looks like a date too, so the one that starts first is taken.
  return found
    .filter(({ readings }) => !readings.every(Number.isNaN))
    .sort((a, b) => name.indexOf(a.text) - name.indexOf(b.text))[0];
}

/** The date in a name, with the time of day if that follows. */
export function writtenTimeIn(name: string): WrittenTime | undefined {
  const date = dateIn(name);
  if (!date) return undefined;
  const rest = name.slice(name.indexOf(date.text) + date.text.length);
  const [clock = "", hours = "0", minutes = "0", seconds = "0", half] = CLOCK.exec(rest) ?? [];
  const time = timeOfDay(hours, minutes, seconds, half);
  const form = clock.includes("Z") || SECONDS_SINCE_1970.test(date.text) ? "moment" : clock ? "clock" : "day";
  return { form, text: date.text + clock, readings: [date.readings[0] + time, date.readings[1] + time] };
}

const CLOCK_AT_END = /\s(\d{1,2})(?:[:._h-]| h )?(\d\d)\s?(?:([ap])\.?\s?m\.?)?(?: ?\(\d+\))?$/i;

/** Reads `Oct 1, 2026 905 AM`, `Thursday, 1 October 2026, 14:05` and the like, as if in UTC. */
export function readTime(written: string): number | undefined {
  const text = written.normalize("NFKC").trim();
  const [, hours, minutes, half] = CLOCK_AT_END.exec(text) ?? [];
  const day = hours === undefined ? undefined : readDay(text.replace(CLOCK_AT_END, ""));
  return day === undefined ? undefined : day + timeOfDay(hours, minutes, "0", half);
}

/** In ISO 8601, saying no more than was written. */
export function stampOf(time: number, form: WrittenTime["form"] = "clock"): string {
  const written = new Date(time).toISOString();
  return { day: written.slice(0, 10), clock: written.slice(0, 19), moment: `${written.slice(0, 19)}Z` }[form];
}
