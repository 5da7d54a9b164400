import type { Operation } from "./values/operations.js";
import type { Parcel } from "./values/wire.js";

/** How the solution's function takes the place of a failing one, while another part is judged. */
export interface Swap {
  /** The student's function runs too, for what it prints or counts. Its answer is not used. */
  runsOwnToo: boolean;
  /**
   * The function's own checks only ever give it one text of this length, so they do not show it to be wrong about text
   * of another. There it keeps its own answer if it runs, and otherwise never says yes.
   */
  checkedLength?: number;
  /** For a function that prints and says yes or no: arguments for which it rightly says no, and yes. It runs on those. */
  examples?: [no: unknown[], yes: unknown[]];
  /** For a method of the class that is being judged: the checks' own calls still get the student's. */
  isInsideOnly?: boolean;
  /** For such a method: it is corrected only where the solution's can work on the student's own fields. */
  needsFields?: boolean;
  /** For a base class: only its methods are replaced, and they work on its own fields. */
  keepsFields?: boolean;
  /** For a base class: the name under which its subclass expects to find the base's collection. */
  fieldName?: string;
}

/** By the name of the failing function or class, or of one method, as in `Account.total`. */
export type Swaps = Record<string, Swap>;

/** Ways to falsify a helper. If none of them changes what a program shows, the program does not depend on it. */
export type Lie = "opposite" | "lesser" | "no-effect" | "absent";

/** As the helper that is absent, this means each call of a function that is under way already. */
export const EVERY_RECURSION = "<recursion>";

export interface LoadRequest {
  topic: "load";
  /** The main module, and the others that should hold graded functions or do. There are none before a script is run. */
  modules: string[];
  graded: string[];
  /** The functions that run the whole program, and so must not be called while the code loads. */
  entries: string[];
  swaps: Swaps;
  /** The built-in functions whose calls are to be reported. */
  builtIns: string[];
  /** A module awaits at its top level, so the request is answered as a call is. */
  awaits?: boolean;
}

/** The events that the instrumenter can make code report. */
export type CodeEventKind =
  /** A statement begins. So does a `catch`, the test of a `do`, and an arrow function's one expression. */
  | "statement"
  /** An `if`, a `switch` or a loop has the answer to its test. */
  | "branch"
  | "round"
  | "call"
  /** A function has the value that it will return. */
  | "return"
  /** Something that can give variables a value has ended. */
  | "write";

export interface ReportedEvent {
  /** A "leave" goes with each "call". A "built-in" is the use of one that the load request named. */
  kind: CodeEventKind | "leave" | "built-in";
  /** The number of its node. */
  site?: number;
  /** Only in detail: the number of the call that it is in, or 0 outside any function. */
  frame?: number;
  /** Of a loop's rounds since it began, or of the function's calls that are under way. */
  count?: number;
  variables?: [name: string, value: string][];
  value?: string;
  /** Of a built-in. */
  name?: string;
  stack?: string;
}

export interface Script {
  /** What provided functions answer in turn, whatever they are asked. */
  answers?: Record<string, unknown[]>;
  lie?: { helper: string; how: Lie };
  /** Which of several edits runs, in code that holds them all. */
  version?: number;
}

/** How long the guest goes on before it answers a call. */
export type Patience =
  /** A promise is given as it is, since other code in the guest is in the middle of running. */
  | "none"
  /** Until its promise has ended, or needs time to pass or something from the host. */
  | "jobs"
  /** Until its promise has ended. */
  | "timers"
  /** Until nothing is left to run, as with a console program. */
  | "idle";

export type HostRequest =
  | LoadRequest
  /** The answers of all functions are in one row, since a list within a parcel is slow to unpack. */
  | ({ topic: "script"; counts: [name: string, answers: number][]; answers: Parcel } & Omit<Script, "answers">)
  | { topic: "main"; module: string; argv: string[] }
  /** With `name`, the first operand is the student's function of that name. */
  | { topic: "perform"; operation: Operation; name?: string; operands: Parcel; patience: Patience }
  /** Lets the code go on between calls. With `timer`, its next timer runs, if that is due within so many milliseconds. */
  | { topic: "go-on"; changes: Parcel; timer?: number | "any" }
  /** From now on, calls of these built-in functions go to the one function in `relay`, after their path. */
  | { topic: "spy"; paths: [path: string, isShared: boolean][]; relay: Parcel }
  /** Asks in how many milliseconds each timer is due. The answer is one text, with commas. */
  | { topic: "timers"; drops: boolean }
  /** Forgets all that has crossed, and keeps what the code itself remembers. */
  | { topic: "next-check" }
  | { topic: "resume" };

/** A call of the student's function with plain arguments, and its answer if that and the arguments are still plain. */
export type PlainCall = [name: string, args: unknown[]];
export type PlainReply = [argsAfter: unknown[], returned?: unknown];

export type Reply =
  | { status: "returned"; parcel: Parcel; wasPromise?: boolean }
  | { status: "threw"; parcel: Parcel; stack: string; wasPromise?: boolean }
  /** The host is to run the promises' jobs, then ask the guest to resume. */
  | { status: "waiting" };

/** What the guest can ask for. A topic with a dot, such as `console.print`, calls a function of a capability's service. */
export type GuestTopic =
  "stop" | "event" | "note" | "library" | "called" | "provided-call" | "perform" | `${string}.${string}`;

export interface ServiceReply {
  answer?: unknown;
  /** Thrown in the guest, where it can be caught. */
  thrown?: { name: string; message: string; fields: object };
}

/** Modules are named `<owner>/<path>`, as are their frames in a stack trace. */
export type Owner = "student" | "solution" | "provided";

/** What a module's `require` is told about each specifier: a module's name, or nothing when it is not supported. */
export type Links = Record<string, string | undefined>;

/** What a spy answers when the built-in function itself is to run. */
export const AS_USUAL = "<as usual>";
/** The student's graded functions, as the provided main program sees them. */
export const GRADED_MODULE = "<graded>";
/** All that the solution exports, from whichever of its files. */
export const SOLUTION_MODULE = "solution/<exports>";
/** The global function to which the host hands a library's exports. */
export const LIBRARY_ARRIVES = "gradekitLibrary";
