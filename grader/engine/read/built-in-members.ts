/** The names that can follow a dot on the commonest kinds of built-in value. */
export const BUILT_IN_MEMBERS: readonly string[] = [String, Array, Map, Set, Number, RegExp, Promise, Object].flatMap(
  ({ prototype }) => Object.getOwnPropertyNames(prototype),
);
