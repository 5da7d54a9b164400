import { Stopped } from "./fault.js";
import type { Reply } from "./protocol.js";
import { isOnMember, type Operation, perform } from "./values/operations.js";
import type { ValueTable } from "./values/table.js";
import type { Parcel } from "./values/wire.js";

/** A careless fake, such as one that answers `data[a][b]`, could be led to hand out one of these. */
function runsText(callee: unknown): boolean {
  return typeof callee === "function" && (callee === Function || Object.getPrototypeOf(callee) === Function);
}

function performIfOffered(values: ValueTable, operation: Operation, operands: unknown[]): unknown {
  const [target, key] = operands;
  const home = isOnMember(operation) && values.offering(target, key, operation === "invoke");
  const isCall = ["call", "apply", "construct"].includes(operation) && !runsText(target);
  if (!home && !isCall) throw new TypeError("An object from the checks cannot be used like that.");
  return perform(operation, operands, home);
}

/** The guest may call a function that a spec gave it, and use the members that were described to it. Nothing else. */
export function answerGuest(values: ValueTable, request: { operation: Operation; operands: Parcel }): Reply {
  const given = values.unpack(request.operands);
  try {
    return { status: "returned", parcel: values.pack([performIfOffered(values, request.operation, given)], given) };
  } catch (error) {
    if (error instanceof Stopped) throw error;
    return { status: "threw", parcel: values.pack([error], given), stack: "" };
  }
}
