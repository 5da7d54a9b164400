/** A spec has one copy of a provided class, and the sandbox another. This is what makes the two pass for one. */

type Class = new (...values: unknown[]) => object;

interface Origin {
  file: string;
  hidesState: boolean;
}

/** How a spec made an instance, so that feedback can show how to make one like it. */
interface Making {
  args: unknown[];
  fields: unknown[];
  /** Whether it was still as it was made when the student's code first got it. */
  wasHandedOverAsMade?: boolean;
}

const origins = new WeakMap<object, Origin>();
const makings = new WeakMap<object, Making>();

/** Whether a value's class, or one that it extends, has this name. */
export function hasClassNamed(value: unknown, name: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype?.constructor?.name === name || hasClassNamed(prototype, name);
}

/** Gives the class that specs are to use in place of `provided`. With it, `instanceof` and `toThrow` take both copies. */
export function asProvided(provided: Class, name: string, origin: Origin): Class {
  Object.defineProperties(provided, {
    // Bundling may have renamed it.
    name: { value: name },
    [Symbol.hasInstance]: {
      value(this: { name: string }, value: unknown): boolean {
        return hasClassNamed(value, this.name);
      },
    },
  });
  const inherited = origins.get(Object.getPrototypeOf(provided.prototype));
  origins.set(provided.prototype, { ...origin, hidesState: origin.hidesState || !!inherited?.hidesState });
  const noting: Class = new Proxy(provided, {
    construct(target, args, subclass) {
      const instance = Reflect.construct(target, args, subclass === noting ? target : subclass);
      if (subclass === noting) makings.set(instance, { args, fields: Object.values(instance) });
      return instance;
    },
  });
  provided.prototype.constructor = noting;
  return noting;
}

export function originOf(prototype: object): Origin | undefined {
  return origins.get(prototype);
}

function isAsMade(instance: object, { fields }: Making): boolean {
  const now = Object.values(instance);
  return now.length === fields.length && now.every((value, at) => Object.is(value, fields[at]));
}

export function noteHandedOver(value: unknown): void {
  const making = makings.get(value as object);
  if (making) making.wasHandedOverAsMade ??= isAsMade(value as object, making);
}

/** The arguments that make an instance like this one: as it is now, or as it was handed to the student's code. */
export function argumentsThatMake(instance: object, asHandedOver: boolean): unknown[] | undefined {
  const making = makings.get(instance);
  return making && ((asHandedOver && making.wasHandedOverAsMade) || isAsMade(instance, making))
    ? making.args
    : undefined;
}
