import { type Description, describeObject, describePrototype } from "./describe.js";
import { createShell, fill, type Remote } from "./rebuild.js";
import {
  decodePrimitive,
  encodePrimitive,
  isPlain,
  isPlainOrList,
  type Kind,
  MAX_VALUES,
  type Parcel,
  TooLarge,
  type Wire,
  type WireObject,
} from "./wire.js";

interface CrossedObject {
  id: number;
  kind: Kind | undefined;
  value: object;
  /** Its contents when both sides last agreed on them. */
  agreed?: string;
}

const FIRST_PLAIN_ID = 1_000_000_000;

function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Most calls have no objects in them, and in the guest even setting out to look for some is slow. */
function packPrimitives(values: unknown[]): Parcel {
  return { values: values.map(encodePrimitive), objects: [] };
}

function hasOnlyPlainValues(parcel: Parcel): boolean {
  return parcel.objects.length === 0 && !parcel.values.some(isObject);
}

/**
 * One side's record of the objects that have crossed. An object keeps its number, so it arrives as the same object each
 * time, and a change made to it on one side is made in place on the other.
 */
export class ValueTable {
  private readonly byValue = new Map<object, CrossedObject>();
  private readonly byId = new Map<number, CrossedObject>();
  /** Once an instance or a function has crossed, it may hold on to any object, and change it during any call. */
  private anyMayChange = false;
  private plainCrossings = 0;

  /** The host numbers upwards (1) and the guest downwards (-1), so that their numbers never meet. */
  constructor(
    private readonly direction: 1 | -1,
    private readonly remote: Remote,
  ) {}

  /** Whether these can cross as plain JSON: none is shared, and nothing else that has crossed can change meanwhile. */
  canCrossPlainly(values: unknown[]): boolean {
    const isNew = (value: unknown, at: number): boolean =>
      !isObject(value) || (!this.byValue.has(value) && values.indexOf(value) === at);
    return !this.anyMayChange && values.every(isPlainOrList) && values.every(isNew);
  }

  /** Numbers the host's lists that crossed as plain JSON. Both sides do this alike, so the numbers need not be sent. */
  noteCrossed(values: unknown[]): void {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (isObject(value)) this.remember(FIRST_PLAIN_ID + this.plainCrossings++, "array", value);
    }
  }

  /** Writes `values`, and whatever is new or changed in them and in `touched`. */
  pack(values: unknown[], touched: unknown[] = []): Parcel {
    if (!this.anyMayChange && !values.some(isObject) && !touched.some(isObject)) return packPrimitives(values);
    const pending = new Set<CrossedObject>(this.anyMayChange ? this.byId.values() : []);
    let size = 0;
    const write = (value: unknown, kind?: Kind): Wire => {
      if (++size > MAX_VALUES) throw new TooLarge();
      if (!isObject(value)) return encodePrimitive(value);
      const entry = this.byValue.get(value) ?? this.remember((this.byId.size + 1) * this.direction, kind, value);
      pending.add(entry);
      return ["object", entry.id];
    };
    const writeAll = (items: unknown[]): Wire[] => {
      if (!items.every(isPlain)) return items.map((item) => write(item));
      size += items.length;
      if (size > MAX_VALUES) throw new TooLarge();
      return items as Wire[];
    };
    const parcel: Parcel = { values: writeAll(values), objects: [] };
    for (const value of touched) write(value);
    for (const entry of pending) {
      if (entry.agreed !== undefined && (entry.kind === "prototype" || entry.kind === "function")) continue;
      const { kind, items, prototype } = this.describe(entry);
      const object: WireObject = [entry.id, kind, writeAll(items)];
      if (prototype !== undefined) object.push(write(prototype, "prototype"));
      const contents = JSON.stringify(object[2]);
      if (contents !== entry.agreed) parcel.objects.push(object);
      entry.agreed = contents;
    }
    return parcel;
  }

  /** Reads a parcel. A malformed one throws; none can reach an object that has not crossed. */
  unpack(parcel: Parcel): unknown[] {
    if (hasOnlyPlainValues(parcel)) return parcel.values;
    const arriving = new Map<number, WireObject>();
    for (const object of parcel.objects) arriving.set(object[0], object);
    const read = (wire: Wire): unknown =>
      Array.isArray(wire) && wire[0] === "object" ? entryOf(wire[1] as number).value : decodePrimitive(wire);
    const entryOf = (id: number): CrossedObject => {
      const known = this.byId.get(id);
      if (known) return known;
      const [, kind, items, prototype] = arriving.get(id) as WireObject;
      arriving.delete(id);
      const contents = kind === "array" ? items : items.map(decodePrimitive);
      return this.remember(id, kind, createShell(kind, contents, read(prototype ?? null), this.remote));
    };
    for (const [id, kind, items] of parcel.objects) {
      const entry = entryOf(id);
      if (entry.kind === kind) fill(entry.value, kind, items.some(isObject) ? items.map(read) : items);
      entry.agreed = JSON.stringify(items);
    }
    return parcel.values.map(read);
  }

  private describe(entry: CrossedObject): Description {
    const description = entry.kind === "prototype" ? describePrototype(entry.value) : describeObject(entry.value);
    entry.kind = description.kind;
    this.anyMayChange ||= entry.kind === "function";
    return description;
  }

  private remember(id: number, kind: Kind | undefined, value: object): CrossedObject {
    const entry: CrossedObject = { id, kind, value };
    this.byValue.set(value, entry);
    this.byId.set(id, entry);
    this.anyMayChange ||= kind === "prototype" || kind === "function";
    return entry;
  }
}

/** Values that cross once and are not followed afterwards, such as those that are printed. */
export function packCopies(values: unknown[]): Parcel {
  return values.some(isObject) ? new ValueTable(-1, () => undefined).pack(values) : packPrimitives(values);
}

export function unpackCopies(parcel: Parcel): unknown[] {
  return hasOnlyPlainValues(parcel) ? parcel.values : new ValueTable(1, () => undefined).unpack(parcel);
}
