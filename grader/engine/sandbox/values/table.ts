import { isObject } from "../../node/members.js";
import {
  type Description,
  describeObject,
  describePrototype,
  isPrototype,
  membersOf,
  type Origin,
} from "./describe.js";
import type { Key } from "./keys.js";
import { follow } from "./promises.js";
import { applyLock, createShell, fill, type Surroundings } from "./rebuild.js";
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
  /** Its contents when both sides last agreed on them, as they were written and as values. */
  agreed?: string;
  items?: unknown[];
  /** Of a prototype of this side's: what the other side was told that it has. */
  members?: Map<Key, boolean>;
}

export interface Side extends Omit<Surroundings, "hasCrossed"> {
  originOf?(prototype: object): Origin | undefined;
  /** A promise of this side's has ended, and the other side does not know yet. */
  onSettled?(): void;
}

const FIRST_PLAIN_ID = 1_000_000_000;
/**
 * To look at every object after every call takes time that grows with the square of their number. So once there are more
 * than a few, that is done only up to a total. Then only those are looked at that a call's own values lead to.
 */
const FEW_OBJECTS = 30;
const MOST_LOOKS = 20_000;
const NO_OTHER_SIDE: Side = { remote: () => undefined };

/** Whether nothing will change it behind a call's back. An iterator makes a `{ value, done }` for each step, and drops it. */
function isAtRest(kind: Kind, items: unknown[]): boolean {
  if (kind === "object") return items.length === 4 && items.includes("done") && items.includes("value");
  return kind === "prototype" || kind === "function" || (kind === "promise" && items.length > 0);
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
  private readonly changeable = new Set<CrossedObject>();
  /** Those of them that are promises, whose end must never be missed. */
  private readonly promises = new Set<CrossedObject>();
  private readonly around: Surroundings;
  /** Once an instance, a function or a promise has crossed, it may hold on to any object, and change it during any call. */
  anyMayChange = false;
  private plainCrossings = 0;
  private looks = 0;

  /** The host numbers upwards (1) and the guest downwards (-1), so that their numbers never meet. */
  constructor(
    private readonly direction: 1 | -1,
    private readonly side: Side,
  ) {
    this.around = { ...side, hasCrossed: (value) => this.byValue.has(value as object) };
  }

  /** The prototype through which the other side was offered this method or accessor of `target`, if it was. */
  offering(target: unknown, key: unknown, isMethod: boolean): object | undefined {
    const prototype = isObject(target) ? Object.getPrototypeOf(target) : null;
    if (!prototype || this.byValue.get(prototype)?.members?.get(key as Key) === isMethod) return prototype ?? undefined;
    return this.offering(prototype, key, isMethod);
  }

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
    const pending = new Set<CrossedObject>(this.dueForALook());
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
      const { kind, items, prototype, lock } = this.describe(entry);
      const object: WireObject = [entry.id, kind, writeAll(items)];
      if (prototype !== undefined || lock) object.push(prototype === undefined ? null : write(prototype, "prototype"));
      if (lock) object.push(lock);
      if (this.agreeOn(entry, object, items)) parcel.objects.push(object);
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
      return this.remember(id, kind, createShell(kind, contents, read(prototype ?? null), this.around));
    };
    for (const object of parcel.objects) {
      const [id, kind, written, , lock] = object;
      const entry = entryOf(id);
      if (entry.kind !== kind) continue;
      const items = written.some(isObject) ? written.map(read) : written;
      fill(entry.value, kind, items, entry.items);
      if (lock && (kind === "object" || kind === "array")) applyLock(entry.value, lock);
      this.agreeOn(entry, object, items);
    }
    return parcel.values.map(read);
  }

  private dueForALook(): Iterable<CrossedObject> {
    if (!this.anyMayChange) return [];
    if (this.changeable.size <= FEW_OBJECTS) return this.changeable;
    if (this.looks > MOST_LOOKS) return this.promises;
    this.looks += this.changeable.size;
    return this.changeable;
  }

  /** Notes an object's contents, and says whether they are news. */
  private agreeOn(entry: CrossedObject, [, kind, written, , lock]: WireObject, items: unknown[]): boolean {
    const contents = JSON.stringify(lock ? [written, lock] : written);
    if (contents === entry.agreed) return false;
    entry.agreed = contents;
    entry.items = items;
    if (isAtRest(kind, items)) for (const set of [this.changeable, this.promises]) set.delete(entry);
    else if (kind === "promise") this.promises.add(entry);
    return true;
  }

  private describe(entry: CrossedObject): Description {
    const { value } = entry;
    const isNew = entry.kind === undefined;
    if (entry.kind === "prototype" || (isNew && typeof value === "object" && isPrototype(value))) {
      const origin = this.side.originOf?.(value);
      entry.kind = "prototype";
      entry.members = membersOf(value, origin?.hidesState);
      this.anyMayChange = true;
      return describePrototype(value, entry.members, origin);
    }
    const description = describeObject(value);
    entry.kind = description.kind;
    if (isNew && value instanceof Promise) follow(value, this.side.onSettled);
    this.anyMayChange ||= entry.kind === "function" || entry.kind === "promise";
    return description;
  }

  private remember(id: number, kind: Kind | undefined, value: object): CrossedObject {
    const entry: CrossedObject = { id, kind, value };
    this.byValue.set(value, entry);
    this.byId.set(id, entry);
    this.changeable.add(entry);
    this.anyMayChange ||= kind === "prototype" || kind === "function" || kind === "promise";
    return entry;
  }
}

/** Values that cross once and are not followed afterwards, such as those that are printed. */
export function packCopies(values: unknown[]): Parcel {
  return values.some(isObject) ? new ValueTable(-1, NO_OTHER_SIDE).pack(values) : packPrimitives(values);
}

export function unpackCopies(parcel: Parcel): unknown[] {
  return hasOnlyPlainValues(parcel) ? parcel.values : new ValueTable(1, NO_OTHER_SIDE).unpack(parcel);
}
