/** What a teacher writes in `assignments/<id>/assignment.ts`. It goes into the handout, so it holds no answers. */
export interface AssignmentDefinition {
  title: string;
  /** The files of this folder that students get and may import. The grader always uses its own copies. */
  provided?: string[];
  /** Other files of this folder that students get, such as a text to try their program on. Checks cannot read them. */
  data?: string[];
  /** The provided file that `gradekit play` and `npm start` run. A seed, if any, is its `process.argv[2]`. */
  program?: string;
  /** What feedback calls the running program, such as "game". Without it, "program". */
  programIsCalled?: string;
  /** One for each function or class that the student writes, in the order in which to write them. */
  parts: PartDefinition[];
  /** Adds the part `required-helpers`. */
  requiredHelpers?: RequiredHelpers;
  /** What the hidden checks are about, to follow "They try": "empty lists and very large amounts". */
  hiddenChecksTry: string;
  limits?: Partial<Limits>;
}

export interface PartDefinition {
  /** The name of the function or class, and of its top-level `describe` in the specs. */
  id: string;
  points: number;
  /** A question that leads towards the answer without giving it. */
  hint: string;
  /** Divides the part's points unevenly. Each rule is a `describe` inside the part's. */
  rules?: RuleDefinition[];
  mistakes?: KnownMistake[];
}

export interface RuleDefinition {
  id: string;
  /** Relative to the part's other rules. */
  share: number;
  /** As the handout's table of marks prints it. */
  title: string;
  hint: string;
}

/** A mistake that many students make. It gets its own hint, and its own row in the class report. */
export interface KnownMistake {
  id: string;
  title: string;
  hint: string;
  when(call: FailedCall): boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: a student's function can return anything, and a definition is free to look
type Anything = any;

/** The call that a check found fault with. */
export interface FailedCall {
  /** The arguments as they were given, and as the call left them. */
  args: Anything[];
  argsAfter: Anything[];
  returned: Anything;
  /** What it threw, if it did. */
  thrown: Anything;
  /** The method or getter, where the call was to one. */
  member: string | undefined;
  /** The two sides of the `expect` that failed. */
  expected: Anything;
  actual: Anything;
}

export interface RequiredHelpers {
  /** The function that must use the helpers. Its specs run it through `converse`. */
  entry: string;
  /** Shared equally among the helpers. */
  points: number;
  /** Each helper's name, with the hint for a student who does not use it. */
  helpers: Record<string, string>;
}

export interface Limits {
  /** For one call, or one turn of a conversation. A turn of a simple loop takes about 15. */
  steps: number;
  memoryMegabytes: number;
  /** For one call, or one turn of a conversation. */
  outputCharacters: number;
}

export const DEFAULT_LIMITS: Limits = { steps: 40_000_000, memoryMegabytes: 64, outputCharacters: 100_000 };

/** What the starter's stubs throw. */
export const NOT_WRITTEN = "Not written yet";

/** Gives an editor the definition's type. The grader checks the definition when it reads it. */
export function defineAssignment(definition: AssignmentDefinition): AssignmentDefinition {
  return definition;
}
