type Fields = Record<PropertyKey, unknown>;

const BOXED = /^\[object (BigInt|Boolean|Date|Number|String|Symbol)\]$/;
/** Nothing shows what these hold, so each equals only itself. */
const OPAQUE = /^\[object (Promise|WeakMap|WeakSet)\]$/;

/** Their text says all about them. */
const ADDRESS = /^\[object URL(SearchParams)?\]$/;

const { toString: tagOf, propertyIsEnumerable: isListed } = Object.prototype;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** As `assert.equal` has it. */
export function isLooselyEqual(one: unknown, other: unknown): boolean {
  // biome-ignore lint/suspicious/noDoubleEquals: that is what it means
  return one == other || Object.is(one, other);
}

/** What an object holds besides its keys and the items of a collection. */
function innerState(value: object, tag: string): unknown[] {
  if (Array.isArray(value)) return [value.length];
  if (value instanceof Error) return [value.name, value.message];
  if (value instanceof RegExp) return [value.source, value.flags, value.lastIndex];
  if (value instanceof Map || value instanceof Set) return [value.size];
  if (value instanceof ArrayBuffer) return [new Uint8Array(value).join()];
  if (value instanceof DataView) return [new Uint8Array(value.buffer, value.byteOffset, value.byteLength).join()];
  if (OPAQUE.test(tag)) return [value];
  return BOXED.test(tag) ? [value.valueOf()] : [];
}

class Comparison {
  /** The pairs that are being compared. To meet one again is to have gone round a circle without a difference. */
  private readonly open = new Map<object, object[]>();

  constructor(private readonly isStrict: boolean) {}

  equal(one: unknown, other: unknown): boolean {
    if (Object.is(one, other)) return true;
    if (!isObject(one) || !isObject(other))
      return !this.isStrict && !isObject(one) && !isObject(other) && isLooselyEqual(one, other);
    if (ADDRESS.test(tagOf.call(one))) return tagOf.call(one) === tagOf.call(other) && `${one}` === `${other}`;
    const partners = this.open.get(one) ?? [];
    if (partners.includes(other)) return true;
    this.open.set(one, partners);
    partners.push(other);
    const isEqual = this.sameKind(one, other) && this.sameFields(one, other) && this.sameItems(one, other);
    partners.pop();
    return isEqual;
  }

  private sameKind(one: object, other: object): boolean {
    const tag = tagOf.call(one);
    if (tag !== tagOf.call(other)) return false;
    if (this.isStrict && Object.getPrototypeOf(one) !== Object.getPrototypeOf(other)) return false;
    const others = innerState(other, tag);
    return innerState(one, tag).every((part, at) => Object.is(part, others[at]));
  }

  private keysOf(value: object): PropertyKey[] {
    const symbols = this.isStrict ? Object.getOwnPropertySymbols(value) : [];
    return (Object.keys(value) as PropertyKey[]).concat(symbols.filter((key) => isListed.call(value, key)));
  }

  private sameFields(one: Fields, other: Fields): boolean {
    const keys = this.keysOf(one);
    if (keys.length !== this.keysOf(other).length) return false;
    for (const key of keys) if (!isListed.call(other, key) || !this.equal(one[key], other[key])) return false;
    return true;
  }

  /** The order of a map or a set does not count. Only what cannot be looked up is searched for. */
  private sameItems(one: object, other: object): boolean {
    if (!(one instanceof Map || one instanceof Set)) return true;
    if (!(other instanceof Map || other instanceof Set)) return false;
    const unmatched = new Map(other.entries());
    const missing = [...one.entries()].filter(
      ([key, item]) => !(unmatched.has(key) && this.equal(item, unmatched.get(key)) && unmatched.delete(key)),
    );
    return missing.every(([key, item]) => {
      for (const [otherKey, otherItem] of unmatched)
        if (this.equal(key, otherKey) && (one instanceof Set || this.equal(item, otherItem)))
          return unmatched.delete(otherKey);
      return false;
    });
  }
}

/** As Node's `util.isDeepStrictEqual` has it, on any host and in the sandbox. */
export function isDeepEqual(one: unknown, other: unknown): boolean {
  return new Comparison(true).equal(one, other);
}

/** As `assert.deepEqual` has it: primitives are compared with `==`, and classes and symbols do not count. */
export function isLooselyDeepEqual(one: unknown, other: unknown): boolean {
  return new Comparison(false).equal(one, other);
}
