import { noteHandedOver } from "../../course/provided-classes.js";
import { clone } from "../../support/clone.js";
import type { Files } from "../node/disk.js";
import type { Fault } from "../sandbox/fault.js";
import { type Key, memberName } from "../sandbox/values/keys.js";
import { isOnMember, type Operation } from "../sandbox/values/operations.js";
import { Recording } from "./recording.js";

/** One call from a spec into the student's code. */
export interface Call {
  operation: Operation;
  /** The export that was called. Without it, `target` is an object or function that came out of an earlier call. */
  name?: string;
  target?: unknown;
  /** The method or property, as a class would write it: `add`, or `[Symbol.iterator]`. */
  member?: string;
  /** The spec's own subclass, where this is its call of `super`. */
  subclass?: string;
  args: unknown[];
  argsBefore: unknown[];
  argsAfter: unknown[];
  returned?: unknown;
  /** The start of what it printed. */
  printed: string;
  /** The first calls of built-in functions that a spy of the spec's heard: the path, and then the arguments. */
  heard?: unknown[][];
  /** What it threw, or how it was stopped. */
  thrown?: unknown;
  fault?: Fault;
  /** What the disk held before it, and after. */
  filesBefore: Files;
  filesAfter: Files;
  recording: Recording;
  steps: number;
}

/** Takes the operands apart. A function that is called as a field of an object counts as a method of it. */
function calleeOf(
  operation: Operation,
  operands: unknown[],
  name: string | undefined,
): Pick<Call, "operation" | "target" | "member" | "subclass" | "args"> {
  const args = [...operands];
  const target = name === undefined ? args.shift() : undefined;
  if (isOnMember(operation) && args.length > 0)
    return { operation, target, member: memberName(args.shift() as Key), args };
  if (operation === "extend")
    return { operation: "construct", subclass: (args.shift() as object).constructor.name, args };
  if (operation !== "apply") return { operation, target, args };
  const self = args.shift() as object;
  const key = Reflect.ownKeys(self).find((own) => Object.getOwnPropertyDescriptor(self, own)?.value === target);
  return key === undefined
    ? { operation: "call", target, args }
    : { operation: "invoke", target: self, member: memberName(key), args };
}

/** The record of a call that is about to be made. */
export function beginCall(
  operation: Operation,
  operands: unknown[],
  name: string | undefined,
  filesBefore: Files,
): Call {
  const callee = calleeOf(operation, operands, name);
  for (const value of callee.args) noteHandedOver(value);
  const argsBefore = clone(callee.args, false) as unknown[];
  const soFar = { argsAfter: argsBefore, filesAfter: filesBefore, printed: "", recording: new Recording(), steps: 0 };
  // Spreading into a new object would take several times as long as all the rest.
  return Object.assign(soFar, callee, { name, argsBefore, filesBefore });
}
