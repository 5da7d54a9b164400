/** Chai tells its plugins of each new matcher by an event. Nothing here listens, but the classes must exist as it loads. */
class Unheard {
  dispatchEvent(): void {}
}

for (const name of ["Event", "EventTarget"]) Reflect.set(globalThis, name, Unheard);
