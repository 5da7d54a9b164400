import binaryen from "binaryen";

const STEP = "global.get $fuel i32.const 1 i32.sub global.set $fuel";
const REFUEL = "global.get $fuel i32.const 0 i32.le_s if call $refuel end";

/** Copying and filling memory are single instructions however much they move, so they are charged by the byte. */
function chargedByTheByte(instruction) {
  return `(func $charged.${instruction} (param i32 i32 i32)
    global.get $fuel local.get 2 i32.const 5 i32.shr_u i32.sub global.set $fuel
    local.get 0 local.get 1 local.get 2 memory.${instruction})`;
}

/**
 * Makes QuickJS count its own work: each turn of each loop in the engine burns one unit of fuel. QuickJS's own
 * counter sees only the loops of the script, and not the time spent inside `unshift`, `sort` or a spread.
 */
export function meterEngine(binary) {
  const engine = binaryen.readBinary(binary);
  engine.setFeatures(binaryen.Features.All);
  const metered = engine
    .emitStackIR()
    .replace(/^ +/gm, "")
    .replace(/^loop .*$/gm, (loop) => `${loop}\n${STEP} ${REFUEL}`)
    .replace(/^memory\.(copy|fill)\b/gm, (_, instruction) => `call $charged.${instruction}`)
    .replace(/^\(import /m, (first) => `(import "meter" "refuel" (func $refuel))\n${first}`)
    .replace(/^\(global (\$\S+) \(mut i32\).*$/m, (stackPointer, name) =>
      [
        stackPointer,
        `(export "stackPointer" (global ${name}))`,
        '(global $fuel (export "fuel") (mut i32) (i32.const 0))',
        chargedByTheByte("copy"),
        chargedByTheByte("fill"),
      ].join("\n"),
    );
  return binaryen.parseText(metered).emitBinary();
}
