/**
 * What calls in the sandbox may fill. They use the worker's own stack too, which a page cannot enlarge. QuickJS has to
 * meet its limit first, since only then does it say which call went too deep. In Chromium, 128 KB is too much for that.
 */
export const STACK_BYTES: number = 112 * 2 ** 10;

/** A plain function gets about 550 deep, a graded one 290, and one that calls itself by way of a callback 175. */
export const ROOM_FOR_CALLS = "room for only a few hundred calls inside one another";
