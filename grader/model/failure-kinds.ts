/** What a kind of failure means. Code that treats kinds differently asks this table, and keeps no list of its own. */
interface Meaning {
  /** The function did not run at all, so there is no call to show. */
  neverRan?: true;
  /** The function is not in the file, or is still a stub, so there is no code of the student's to look into. */
  isAbsent?: true;
  /** The sandbox stopped it for want of something, so the rest of the function went unseen. */
  isOurFault?: true;
  /** The code could not be parsed. */
  isUnparsed?: true;
  /** The function ran to its end, and what it did was wrong. */
  isWrongResult?: true;
  /** It is the same in every check of a part, so counting those checks tells the student nothing. */
  failsWholePart?: true;
  /** It keeps other code from running, so it is the first thing to fix. */
  comesFirst?: true;
  /** A small edit to the code that ran may fix it, so one is looked for. */
  isWorthSearching?: true;
  /** Each check that fails so is a problem of its own. */
  standsAlone?: true;
  /** It says nothing about a hidden check, so there is nothing to conceal. */
  holdsNoSecret?: true;
  /** How the class report names it. Headlines quote the student, and would split one mistake into many. */
  title?: (part: string) => string;
}

const CANNOT_RUN = { neverRan: true, failsWholePart: true, comesFirst: true } as const;

const MEANINGS = {
  "wrong-answer": { isWrongResult: true, isWorthSearching: true },
  "wrong-output": { isWrongResult: true, isWorthSearching: true },
  constant: {
    failsWholePart: true,
    isWorthSearching: true,
    title: (part) => `${part} gives the same answer whatever its input`,
  },
  "not-written": { isAbsent: true, failsWholePart: true, title: (part) => `${part} is left unwritten` },
  missing: { ...CANNOT_RUN, isAbsent: true, title: (part) => `${part} is missing` },
  misspelled: { ...CANNOT_RUN, title: () => "A misspelled function name" },
  "syntax-error": { ...CANNOT_RUN, isUnparsed: true, title: () => "A syntax error" },
  java: { ...CANNOT_RUN, isAbsent: true, isUnparsed: true, title: () => "Java in a TypeScript file" },
  "unsupported-import": { comesFirst: true, title: () => "An import that is not available" },
  "beyond-sandbox": { isOurFault: true, title: () => "Something that the sandbox lacks" },
  remembers: { standsAlone: true, comesFirst: true, title: (part) => `${part} depends on earlier calls` },
  crash: { isWorthSearching: true, title: (part) => `${part} crashes` },
  "endless-loop": { isWorthSearching: true, title: (part) => `${part} loops for ever` },
  "too-slow": { title: (part) => `${part} is too slow` },
  recursion: { isWorthSearching: true, title: (part) => `${part} calls itself without end` },
  memory: { isWorthSearching: true, title: (part) => `${part} runs out of memory` },
  "too-much-output": { isWorthSearching: true, title: (part) => `${part} prints without end` },
  "unexpected-read": { isWorthSearching: true, title: (part) => `${part} reads input when it should not` },
  exit: { isWorthSearching: true, title: (part) => `${part} ends the program early` },
  approach: { standsAlone: true, title: (part) => `${part} is not solved in the way that was asked` },
  "unused-helper": { standsAlone: true },
  "no-tests": { failsWholePart: true, holdsNoSecret: true },
  "missed-fault": { standsAlone: true, holdsNoSecret: true },
  "failing-test": { standsAlone: true },
  concealed: { standsAlone: true },
} satisfies Record<string, Meaning>;

export type FailureKind = keyof typeof MEANINGS;

/** A check that passed has no failure, and a stored result may have a kind from a later release. Both mean nothing. */
export function meaningOf(failure: { kind: FailureKind } | undefined): Meaning {
  return (failure && MEANINGS[failure.kind]) ?? {};
}
