import { ITERATED } from "../likeness/rebuild.host.js";
import { isObject } from "../members.js";
import ports from "../ports.host.cjs";

type Column = [heading: string, cells: string[]];

function cell(value: unknown): string {
  const isWide =
    isObject(value) && !Array.isArray(value) && !ArrayBuffer.isView(value) && Object.keys(value).length > 2;
  return ports.formatting().inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function columnsOfCollection(items: unknown[], arePairs: boolean): Column[] {
  const column = (heading: string, pick: (item: never) => unknown): Column => [
    heading,
    items.map((item) => cell(pick(item as never))),
  ];
  const index: Column = ["(iteration index)", items.map((_, at) => `${at}`)];
  if (!arePairs) return [index, column("Values", (item) => item)];
  return [index, column("Key", (pair) => pair[0]), column("Values", (pair) => pair[1])];
}

function columnsOfRecords(data: object, wanted: string[] | undefined): Column[] {
  // As an object's keys, the columns that are numbers come first.
  const fields: Record<string, string[]> = Object.create(null);
  const plain: string[] = [];
  for (const [at, row] of Object.values(data).entries()) {
    if (!wanted && !isObject(row)) plain[at] = cell(row);
    for (const key of wanted ?? (isObject(row) ? Object.keys(row) : [])) {
      fields[key] ??= [];
      if (isObject(row) && Object.hasOwn(row, key)) fields[key][at] = cell(Reflect.get(row, key));
    }
  }
  const values: Column[] = plain.length > 0 ? [["Values", plain]] : [];
  return [["(index)", Object.keys(data)], ...Object.entries(fields), ...values];
}

function drawn(columns: Column[]): string {
  const widthOf: (text: string) => number = Reflect.get(ports.formatting(), "getStringWidth");
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((most, one) => Math.max(most, widthOf(one)), widthOf(heading)),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (cells: string[]): string =>
    `│ ${cells.map((one, at) => one + " ".repeat(widths[at] - widthOf(one))).join(" │ ")} │`;
  const rows = columns[0][1].map((_, row) => line(columns.map(([, cells]) => cells[row] ?? "")));
  return [rule("┌┬┐"), line(columns.map(([heading]) => heading)), rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

/** What `console.table` prints. */
export function tableOf(data: object, wanted: string[] | undefined): string {
  if (wanted !== undefined && !Array.isArray(wanted))
    throw new TypeError('The "properties" argument must be an instance of Array.');
  if (data instanceof Map || data instanceof Set) return drawn(columnsOfCollection([...data], data instanceof Map));
  const [tag, items] = Reflect.get(data, ITERATED) ?? [];
  return drawn(items ? columnsOfCollection(items, tag === "Map Entries") : columnsOfRecords(data, wanted));
}
