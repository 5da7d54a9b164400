import type { Supplied, Surroundings } from "../capability.js";
import { withLacking } from "../lacking.js";
import { replaceMethods } from "../members.js";
import type * as lastMatch from "./last-match.library.js";
import { INEXACT, REMEMBER_LAST_MATCH, type V8Service } from "./protocol.js";
import { sortLikeV8 } from "./sort.js";

const UTC_NAME = " (Coordinated Universal Time)";
/** To ask the host costs steps, so code that calculates a lot gets the engine's own answers after this many. */
const MOST_CALCULATIONS = 30;

function withZoneName(text: string): string {
  return text.endsWith("GMT+0000") ? text + UTC_NAME : text;
}

/** Kahan's sum of the squares, scaled by the largest. Its last digit is V8's, which is not always the engine's. */
function hypot(...given: number[]): number {
  const values = given.map((value) => Math.abs(value));
  const largest = values.includes(Infinity) ? Infinity : Math.max(0, ...values);
  if (largest === 0 || !Number.isFinite(largest)) return largest;
  let [sum, lost] = [0, 0];
  for (const value of values) {
    const term = (value / largest) * (value / largest) - lost;
    lost = sum + term - sum - term;
    sum += term;
  }
  return Math.sqrt(sum) * largest;
}

async function fromAsync(
  items: Iterable<unknown>,
  map = (item: unknown, _at: number): unknown => item,
): Promise<unknown[]> {
  const all: unknown[] = [];
  for await (const item of Symbol.asyncIterator in Object(items) ? items : Array.from(items as unknown[]))
    all.push(await map(item, all.length));
  return all;
}

/** Where the language leaves an engine free, or V8 adds to it, this makes the sandbox's engine do as V8 does. */
export function supplyV8({ calculate }: V8Service, around: Surroundings): Supplied {
  let calculations = 0;
  for (const name of INEXACT) {
    const [own, known] = [Math[name], new Map<number, number>()];
    replaceMethods(Math, {
      [name](given: number): number {
        const value = +given;
        const answer = own(value);
        if (calculations < MOST_CALCULATIONS && !known.has(value) && answer && Number.isFinite(answer)) {
          calculations++;
          known.set(value, calculate(name, value) ?? answer);
        }
        return known.get(value) ?? answer;
      },
    });
  }
  withLacking(Error, "Error", around);
  withLacking(JSON, "JSON", around);
  const { toString: dateText, toTimeString: timeText } = Date.prototype;
  replaceMethods(Date.prototype, {
    toString(this: Date) {
      return withZoneName(dateText.call(this));
    },
    toTimeString(this: Date) {
      return withZoneName(timeText.call(this));
    },
  });
  replaceMethods(Array.prototype, {
    sort(this: unknown[], compare: unknown) {
      return sortLikeV8(this, compare);
    },
    toSorted(this: unknown[], compare: unknown) {
      return sortLikeV8(Array.from(this), compare);
    },
  });
  replaceMethods(Array, { fromAsync });
  replaceMethods(Math, { hypot });
  replaceMethods(Symbol, { dispose: Symbol.for("nodejs.dispose"), asyncDispose: Symbol.for("nodejs.asyncDispose") });
  replaceMethods(Error, {
    stackTraceLimit: 10,
    captureStackTrace: (target: object) => replaceMethods(target, { stack: new Error().stack }),
  });
  // What the engine calls an internal error, such as a full stack, is a RangeError in V8.
  const { prototype } = Reflect.get(globalThis, "InternalError");
  Object.setPrototypeOf(prototype, RangeError.prototype).name = "RangeError";
  return {
    globals: {
      [Symbol.for(REMEMBER_LAST_MATCH)]: () => around.library<typeof lastMatch>("last-match").rememberLastMatch(),
    },
  };
}
