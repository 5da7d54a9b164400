import type { Node } from "ts-morph";

/** What a teacher writes in `assignments/<id>/assignment.ts`. It goes into the handout, so it holds no answers. */
export interface AssignmentDefinition {
  title: string;
  /** The files in or below this folder that students get and may import. The grader always uses its own copies. */
  provided?: string[];
  /** Other files of this folder that students get, such as a text to read. Each check finds them on its disk. */
  data?: string[];
  /** The provided file that `gradekit play` and `npm start` run. A seed, if any, is its `process.argv[2]`. */
  program?: string;
  /** What feedback calls the running program, such as "game". Without it, "program". */
  programIsCalled?: string;
  /** One for each function, class or variable that the student writes, or for each duty of a script, in the order to write them. */
  parts: PartDefinition[];
  /** Adds the part `required-helpers`, or for a list, a part `required-helpers-<entry>` for each. */
  requiredHelpers?: RequiredHelpers | RequiredHelpers[];
  /** Adds the part `own-tests`. */
  ownTests?: OwnTests;
  /** What the hidden checks are about, to follow "They try": "empty lists and very large amounts". */
  hiddenChecksTry?: string;
  /** A part with up to three slips, such as a missing bracket, earns this share of what the fixed code earns. 0 turns that off. */
  slipsEarn?: number;
  limits?: Partial<Limits>;
}

export interface PartDefinition {
  /** The name of the function, class or variable, and of its `describe` in the specs. A part of a script can have any name. */
  id: string;
  points: number;
  /** The student's file that it belongs in. Without it, `<id of the assignment>.ts`, or `.js` if the solution is that. */
  file?: string;
  /** The part is about what its file does when it is run from the top. */
  script?: boolean;
  /** Other titles of `describe`s or tests that belong to it, in a suite that was not written for gradekit. */
  describes?: string[];
  /** A question that leads towards the answer without giving it. */
  hint?: string;
  /** Divides the part's points unevenly. Each rule is a `describe` inside the part's. */
  rules?: RuleDefinition[];
  mistakes?: KnownMistake[];
  /** How it has to be solved. In a list, each has a cost of its own. */
  approach?: Approach | Approach[];
  /** Asks for efficiency: a call may take this many times the steps that the solution takes in that check. */
  atMostTimesSlower?: number;
}

export interface RuleDefinition {
  id: string;
  /** Relative to the part's other rules. Without it, 1. */
  share?: number;
  /** As the handout's table of marks prints it. Without it, the table leaves the rule out. */
  title?: string;
  hint?: string;
  /** The rule earns nothing unless all its tests pass. */
  allOrNothing?: boolean;
}

/** Demands on how a part is solved. They hold for all the student's code that it reaches. */
export interface Approach {
  /** The share of what the part's checks earn that is lost if any of these is broken: from 0 to 1. */
  cost: number;
  /** Some function calls itself, to a depth that grows with the input. */
  mustRecurse?: boolean;
  /** Functions of the student's, provided ones, or built-in ones such as `map` or `Math.max`. */
  mustCall?: string[];
  /** A class of the student's, or a provided one. */
  mustExtend?: string;
  /** No `for`, `for…of`, `for…in`, `while` or `do`. */
  noLoops?: boolean;
  /** `sort` is that method of every built-in class, and `Math.max` is that one function. */
  noBuiltIns?: string[];
  /** Input is read with the `Scanner`, and in no other way. */
  onlyScanner?: boolean;
  noAny?: boolean;
  noTypeErrors?: boolean;
  custom?: CustomDemand[];
  hint?: string;
}

/** A demand of the teacher's own, on the syntax tree. */
export interface CustomDemand {
  /** To follow the part's name: "should not use var". */
  title: string;
  /**
   * Gets the part's declaration and each other one of the student's that it reaches. It gives the node that breaks the
   * demand, or `true` if it is broken at no place in particular.
   */
  brokenBy(code: Node[]): Node | boolean | undefined;
}

/** Tests that the student writes, marked by the share of faulty solutions that they catch. */
export interface OwnTests {
  points: number;
  /** Without it, the main file's name with `.test` before its ending. */
  file?: string;
  hint?: string;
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
  /** The part that must use the helpers. */
  entry: string;
  /** Shared equally among the helpers. */
  points: number;
  /** Each helper's name, with the hint for a student who does not use it. A hint may be empty. */
  helpers: Record<string, string>;
}

export interface Limits {
  /** For one call, or one turn of a conversation. A turn of a simple loop takes about 15. */
  steps: number;
  memoryMegabytes: number;
  /** For one call, or one turn of a conversation. */
  outputCharacters: number;
}

export const USUAL_SLIPS_EARN = 0.75;

export const DEFAULT_LIMITS: Limits = { steps: 40_000_000, memoryMegabytes: 128, outputCharacters: 100_000 };

/** The names that data files can have. The JSON files that are ruled out are a project's own. */
export const DATA_FILE: RegExp =
  /^(?!(?:package(?:-lock)?|tsconfig|accepted-faults)\.json$)\w[\w.-]*\.(?:txt|csv|tsv|json)$/;

/** What the starter's stubs throw. */
export const NOT_WRITTEN = "Not written yet";

/** Gives an editor the definition's type. The grader checks the definition when it reads it. */
export function defineAssignment(definition: AssignmentDefinition): AssignmentDefinition {
  return definition;
}

export function approachesOf({ approach = [] }: PartDefinition): Approach[] {
  return [approach].flat();
}
