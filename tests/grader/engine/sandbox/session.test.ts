import { beforeAll, describe, expect, test } from "vitest";
import { nodePlatform } from "../../../../grader/engine/pool/node-platform.js";
import { Engine } from "../../../../grader/engine/sandbox/engine.js";
import { Session } from "../../../../grader/engine/sandbox/session.js";

let engine = null;
beforeAll(async () => {
  engine = await Engine.start(nodePlatform(), 16);
});

function run(code, options = {}, on = engine) {
  let output = "";
  const write = (text) => {
    output += text;
  };
  const session = new Session(on, on.blank, { steps: 3_000_000, outputCharacters: 1000, write, ...options });
  try {
    session.evaluate(`(function () { "use strict"; ${code} })()`, "student/a.ts");
    return { output, steps: on.meter.used };
  } catch (error) {
    if (!error.fault) throw error;
    return { output, steps: on.meter.used, fault: error.fault };
  }
}

describe("limits", () => {
  test.for([
    ["a loop", "for (;;) {}", "endless-loop"],
    ["a loop that catches", "for (;;) try { for (;;) {} } catch {}", "endless-loop"],
    ["a loop inside a built-in", "const a = []; for (;;) a.unshift(0);", "endless-loop"],
    ["a loop that spreads", "let a = []; for (;;) a = [...a, 0];", "endless-loop"],
    ["a regular expression", "/(a+)+b/.test('a'.repeat(60));", "endless-loop"],
    ["a wait for a time that is far off", "while (Date.now() < 1e15) {}", "endless-loop"],
    ["printing", "for (;;) console.log('a long enough line');", "too-much-output"],
    ["memory, even when the error is caught", "try { new ArrayBuffer(1e8); } catch {} for (;;) {}", "memory"],
    ["an exit, even when it is caught", "try { process.exit(0); } catch {} console.log('on');", "exit"],
  ])("stop %s, at the same step every time", ([, code, kind]) => {
    const first = run(code);
    run("globalThis.clutter = Array.from({ length: 999 }, Math.random);");
    expect(first.fault.kind).toBe(kind);
    expect(run(code)).toEqual(first);
    expect(run("console.log('well')").output).toBe("well\n");
  });

  test("keep no more output than the cap", () => {
    expect(run("for (;;) console.log('a long enough line');").output).toHaveLength(1000);
  });

  test("allow recursion a thousand calls deep, and no more than the stack holds", () => {
    expect(run("const sum = (n) => (n === 0 ? 0 : n + sum(n - 1)); console.log(sum(1000));").output).toBe("500500\n");
    // On this thread, Node's stack ends before the engine's does.
    expect(run("const f = () => f() + 1; f();").fault.kind).toBe("recursion");
    expect(run("JSON.parse('['.repeat(1e6));", { steps: 1e8 }).fault).toBeDefined();
  });

  test("stop on CPU time too, and count that, since it may not happen again", async () => {
    const impatient = await Engine.start(nodePlatform(), 16, 0.3);
    expect(run("for (;;) {}", { steps: 1e9 }, impatient).fault.kind).toBe("endless-loop");
    expect(impatient.meter.used).toBeLessThan(1e9);
    expect(impatient.meter.cpuOverruns).toBe(1);
  });
});

describe("isolation", () => {
  test("leaves nothing of one run for the next", () => {
    run("Array.prototype.push = null; globalThis.note = 'secret'; Object.prototype.extra = 1;");
    expect(run("console.log(typeof [].push, typeof note, {}.extra)").output).toBe("function undefined undefined\n");
  });

  test("offers no files, environment or network", () => {
    const names = "require, fetch, std, os, XMLHttpRequest, connect".split(", ");
    const code = `console.log(${names.map((name) => `typeof ${name}`)}, process.env, console.log.constructor("return process.binding")())`;
    expect(run(code).output).toBe(`${"undefined ".repeat(names.length)}{} undefined\n`);
  });

  test("fixes chance, the clock and the time zone", async () => {
    const code = "console.log(Math.random(), new Date().toISOString(), new Date().getHours())";
    const zone = process.env.TZ;
    process.env.TZ = "Asia/Tokyo";
    const elsewhere = run(code, {}, await Engine.start(nodePlatform(), 16)).output;
    if (zone === undefined) delete process.env.TZ;
    else process.env.TZ = zone;
    expect(elsewhere).toMatch(/ 2026-01-01T12:00:00.000Z 12\n$/);
    expect(run(code).output).toBe(elsewhere);
  });
});

test.for(["'a', done", "'a', 'utf8', done", "'a', undefined, done"])("a write with %s calls back once", (values) => {
  const written = [];
  run(`const done = () => console.log("done"); process.stdout.write(${values});`, {
    write: (text) => written.push(text),
  });
  engine.runJobs();
  expect(written.join("")).toBe("adone\n");
});

test.for([
  [
    "console.log('%s has %d', 'it', 3, [1, , 'a'], { b: new Map([[1, 2]]) })",
    "it has 3 [ 1, <1 empty item>, 'a' ] { b: Map(1) { 1 => 2 } }\n",
  ],
  ["class Cat { lives = 9 }; console.error(new Cat())", "Cat { lives: 9 }\n"],
  ["console.clear(); process.stdout.write('é😀\\0'); console.count()", "é😀\0default: 1\n"],
  ["process.stdout.write(new Uint8Array([104, 105]), 'utf8')", "hi"],
  ["console.log((1234.5).toLocaleString(), 'a'.localeCompare('B'), structuredClone([[0]]))", "1,234.5 -1 [ [ 0 ] ]\n"],
])("prints as Node does: %s", ([code, output]) => {
  expect(run(code).output).toBe(output);
});
