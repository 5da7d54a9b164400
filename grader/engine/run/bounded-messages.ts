const MOST_ITEMS_SHOWN = 10_000;

type Template = string | (() => string) | undefined;

/** An item counts each time that it is met, as it would be written out each time. */
function isTooLargeToShow(...values: unknown[]): boolean {
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const items = value instanceof Map || value instanceof Set ? value : Object.values(value);
    for (const item of items) if (values.push(item) > MOST_ITEMS_SHOWN) return true;
  }
  return false;
}

/** Chai writes out the whole of a value that fails. For an array that holds itself several times, that takes minutes. */
export function boundedMessages({ Assertion }: Chai.ChaiStatic, { flag }: Chai.ChaiUtils): void {
  const { assert } = Assertion.prototype;
  function assertBriefly(
    this: object,
    holds: unknown,
    plain: Template,
    negated: Template,
    ...compared: unknown[]
  ): void {
    const brief = (template: Template) => (): string => {
      const text = typeof template === "function" ? template() : (template ?? "");
      const isLarge = isTooLargeToShow(flag(this, "object"), compared[1]);
      return isLarge ? text.replace(/#\{(this|act)\}/g, "a very large value") : text;
    };
    Reflect.apply(assert, this, [holds, brief(plain), brief(negated), ...compared]);
  }
  Object.assign(Assertion.prototype, { assert: assertBriefly });
}
