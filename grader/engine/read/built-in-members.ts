/** The names of all that can follow a dot on a value of the language's own. */
export const BUILT_IN_MEMBERS: readonly string[] = [String, Array, Map, Set, Number, RegExp, Promise, Object].flatMap(
  ({ prototype }) => Object.getOwnPropertyNames(prototype),
);
