/** A promise crosses like any object that changes. Its contents are nothing at first, and later how it ended. */
type Ending = [isKept: boolean, value: unknown];

const endings = new WeakMap<object, Ending>();
const settlers = new WeakMap<object, (ending: Ending) => void>();

export function endingOf(promise: object): Ending | undefined {
  return endings.get(promise);
}

/** A promise does not say how it has ended, so that has to be noted when it does. */
export function follow(promise: Promise<unknown>, onEnd?: () => void): void {
  const end = (isKept: boolean) => (value: unknown) => {
    endings.set(promise, [isKept, value]);
    onEnd?.();
  };
  promise.then(end(true), end(false));
}

export function mirrorPromise(): object {
  let settle: (ending: Ending) => void = () => {};
  const promise = new Promise((resolve, reject) => {
    settle = ([isKept, value]) => (isKept ? resolve : reject)(value);
  });
  // A rejection that nobody awaits must not bring the worker down.
  promise.catch(() => {});
  settlers.set(promise, settle);
  return promise;
}

/** Only a mirror can be settled, and only once. */
export function settleMirror(promise: object, ending: Ending): void {
  const settle = settlers.get(promise);
  if (!settle) return;
  settlers.delete(promise);
  endings.set(promise, ending);
  settle(ending);
}
