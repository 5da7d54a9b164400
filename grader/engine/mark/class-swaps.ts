import { hasClassNamed } from "../../course/provided-classes.js";
import { classUseOf } from "../read/class-use.js";
import type { Code } from "../read/code.js";
import type { Check } from "../run/check.js";
import type { Swap, Swaps } from "../sandbox/protocol.js";
import { memberOf } from "../sandbox/values/keys.js";
import type { Verdict } from "./verdict.js";

/** Each costs a run of the part, so only the likeliest are tried. */
const MOST_METHODS = 4;

function methodsCalledIn({ calls }: Check, name: string): string[] {
  return calls.flatMap(({ target, member }) => (member && hasClassNamed(target, name) ? member : []));
}

/** The methods that failing checks of a class call, with those first that the fewest passing checks do. */
function suspectsIn(verdict: Verdict | undefined, name: string): string[] {
  const called = (passed: boolean): string[] =>
    (verdict?.checks ?? []).flatMap((check) =>
      check.passed === passed ? [...new Set(methodsCalledIn(check, name))] : [],
    );
  const cleared = called(true);
  const timesCleared = (method: string): number => cleared.filter((other) => other === method).length;
  return [...new Set(called(false))].sort((a, b) => timesCleared(a) - timesCleared(b));
}

function eachInTurn(name: string, methods: string[], swap: Swap, besides: Swaps): Swaps[] {
  return methods.slice(0, MOST_METHODS).map((method) => ({ ...besides, [memberOf(name, method)]: swap }));
}

/**
 * More ways to run a subclass of a failing class. It may work on fields of its base that a correct one does not have, so:
 * a correct base that lends its collection; the student's base with correct methods; and with each in turn correct.
 */
export function baseSwapsToTry(code: Code, subclass: string, failing: Map<string, Verdict | undefined>): Swaps[] {
  const { isSubclass, inherited } =
    failing.size > 0 ? classUseOf(code, subclass) : { isSubclass: false, inherited: [] };
  if (!isSubclass) return [];
  const correct: Swap = { runsOwnToo: false };
  return [...failing].flatMap(([base, verdict]) => {
    const others = Object.fromEntries(
      [...failing.keys()].filter((name) => name !== base).map((name) => [name, correct]),
    );
    const { declared, used } = classUseOf(code, base);
    const isWritten = verdict?.checks.some(({ passed }) => passed);
    // A name that a working base does not have is the subclass's own mistake.
    const borrowed = inherited.filter((field) => !isWritten || declared.has(field) || used.has(field));
    return [
      ...(borrowed.length === 1 ? [{ ...others, [base]: { ...correct, fieldName: borrowed[0] } }] : []),
      ...(declared.size > 0 ? [{ ...others, [base]: { ...correct, keepsFields: true } }] : []),
      ...eachInTurn(base, suspectsIn(verdict, base), correct, others),
    ];
  });
}

/** More ways to run a class whose methods call a failing one of its own: with those calls, and no others, corrected. */
export function methodSwapsToTry(code: Code, name: string, verdict: Verdict): Swaps[] {
  const failed = verdict.checks.filter(({ passed }) => !passed).map((check) => methodsCalledIn(check, name));
  const spreading = suspectsIn(verdict, name).filter((method) => failed.some((called) => !called.includes(method)));
  const used = spreading.length > 0 ? classUseOf(code, name).used : new Set();
  const methods = spreading.filter((method) => used.has(method));
  // Where nothing ever varies, the class may keep nothing at all, and a twin that does would earn its marks for it.
  const swap: Swap = { runsOwnToo: false, isInsideOnly: true, needsFields: verdict.isConstant };
  const inTurn = eachInTurn(name, methods, swap, verdict.partRun.swaps);
  return inTurn.length > 1 ? [...inTurn, Object.assign({}, ...inTurn)] : inTurn;
}
