const LOCALES = ["en", "fr", "es", "pt", "nl", "de", "it", "sv", "da", "nb", "tr", "cy"];
const LENGTHS = ["long", "short"] as const;
const TIME = /\s(\d{1,2})(?:[:._h-]| h )?(\d\d)\s?(?:([ap])\.?\s?m\.?)?(?: ?\(\d+\))?$/i;
const YEAR_FIRST = /^(\d{4})\D{1,2}(\d{1,2})\D{1,2}(\d{1,2})\D*$/;

let monthNames: [name: string, month: number][] | undefined;

/** The month whose name starts with `word`, in any of the languages. */
function monthOf(word: string): number | undefined {
  monthNames ??= LOCALES.flatMap((locale) => LENGTHS.map((length) => ({ locale, length }))).flatMap(
    ({ locale, length }) => {
      const format = new Intl.DateTimeFormat(locale, { month: length, timeZone: "UTC" });
      return Array.from({ length: 12 }, (_, month): [string, number] => [
        format.format(Date.UTC(2000, month)).toLowerCase(),
        month,
      ]);
    },
  );
  return monthNames.find(([name]) => name.startsWith(word))?.[1];
}

function dayOf(text: string): number | undefined {
  const [, ...numbers] = YEAR_FIRST.exec(text) ?? [];
  if (numbers.length > 0) return Date.UTC(Number(numbers[0]), Number(numbers[1]) - 1, Number(numbers[2]));
  const year = /(?<!\d)\d{4}(?!\d)/.exec(text)?.[0];
  const day = /(?<!\d)\d{1,2}(?!\d)/.exec(text)?.[0];
  // The last, since a weekday such as the Spanish "mar" would come first.
  const month = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(monthOf).findLast((found) => found !== undefined);
  return year && day && month !== undefined ? Date.UTC(Number(year), month, Number(day)) : undefined;
}

/** A number that orders times such as `Oct 1, 2026 905 AM` and `1 October 2026 1405`, or nothing if it is not one. */
export function readBrightspaceDate(written: string): number | undefined {
  const text = written.normalize("NFKC").trim();
  const time = TIME.exec(text);
  const day = time ? dayOf(text.slice(0, time.index)) : undefined;
  if (!time || day === undefined) return undefined;
  const [, hours, minutes, half] = time;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return day + (hour * 60 + Number(minutes)) * 60_000;
}
