// All that the kit relies on in a library whose makers do not promise it. If one of these stops holding after an upgrade,
// the build fails here, before any mark can go wrong.
import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { transform } from "sucrase";
import { nodePlatform } from "../dist/engine/pool/node-platform.js";
import { ts } from "../dist/engine/read/compiler.js";
import { firstParseError, parse } from "../dist/engine/read/syntax.js";
import { Workspace } from "../dist/engine/read/workspace.js";
import { Engine } from "../dist/engine/sandbox/engine.js";
import { Session } from "../dist/engine/sandbox/session.js";
import { STUDENT_ARCHIVE } from "../dist/intake/tree/limits.js";
import { openZip } from "../dist/intake/tree/zip.js";

const platform = nodePlatform();
const engine = await Engine.start(platform, 16);

/** What code prints in the sandbox, or else how it is stopped. */
function inSandbox(code) {
  let output = "";
  const write = (text) => {
    output += text;
  };
  try {
    new Session(engine, engine.blank, { steps: 1_000_000, outputCharacters: 1000, write }).evaluate(
      `"use strict";${code}`,
      "student/a.ts",
    );
    return output.trim();
  } catch ({ fault }) {
    return fault;
  }
}

function typeErrorsIn(source) {
  const program = new Workspace({ files: {} }, platform).open({ "a.ts": source }, []);
  return program.getSemanticDiagnostics(program.getSourceFile("/student/a.ts"));
}

/** Each is `[what we rely on, where under grader/, a check that throws]`. */
const RELIED_ON = [
  [
    "QuickJS's imports p, m and k are the clock, the time zone and the growth of memory",
    "engine/sandbox/webassembly.ts",
    () => {
      assert.equal(
        inSandbox("console.log(new Date().toISOString().slice(0, 13), new Date().getTimezoneOffset())"),
        "2026-01-01T12 0",
      );
      assert.equal(inSandbox("new ArrayBuffer(1e8)").kind, "memory");
    },
  ],
  [
    "QuickJS's stack lies between its static data and its heap, and its first mutable global points into it",
    "engine/sandbox/heap.ts",
    () => {
      inSandbox("globalThis.left = Array(9000).fill(1)");
      assert.equal(
        inSandbox("const down = (n) => n && 1 + down(n - 1); console.log(down(200), typeof left)"),
        "200 undefined",
      );
    },
  ],
  [
    "Binaryen prints one instruction to a line, so that every loop of QuickJS can be metered",
    "../scripts/meter-engine.js",
    () => assert.equal(inSandbox("/(a+)+b/.test('a'.repeat(60))").kind, "endless-loop"),
  ],
  [
    "The words of QuickJS's errors, and the form of its stack traces",
    "engine/explain/crash.ts, engine/sandbox/fault.ts, engine/sandbox/guest/built-ins.ts and engine/node/",
    () => {
      const said = {
        missing: "'missing' is not defined",
        "undefined.a": "cannot read property 'a' of undefined",
        "null.a = 1": "cannot set property 'a' of null",
        "[].a()": "not a function",
        "{ const a = 1; a++ }": "'a' is read-only",
        "{ a; let a }": "a is not initialized",
        "new (class extends Array { constructor() {} })": "this is not initialized",
        "[].reduce(Math.max)": "empty array",
        "Array(-1)": "invalid array length",
        "'a'.repeat(2 ** 30)": "invalid string length",
      };
      for (const [code, message] of Object.entries(said)) assert.equal(inSandbox(code).message, message);
      assert.match(inSandbox("\n[1].map(() => a)").stack, /^ +at .*student\/a\.ts:2:\d+\)\n +at map \(native\)\n/);
    },
  ],
  [
    "The port of util.inspect exports getStringWidth, and shows a class whose name is a String object",
    "engine/node/console/table.host.ts and engine/node/likeness/rebuild.host.ts",
    () => {
      assert.match(inSandbox("console.table(['日本'])"), /│ 0 {7}│ '日本' │/);
      assert.equal(inSandbox("console.log(new (class Promise {})())"), "Promise {}");
    },
  ],
  [
    "The errors of the ports of path and URL can be told by their name and their words",
    "engine/node/coded-error.ts and engine/node/basics/url.library.ts",
    () => {
      const codeOf = (call) => inSandbox(`try { ${call} } catch (error) { console.log(error.name, error.code) }`);
      assert.equal(codeOf("process.getBuiltinModule('path').join(1)"), "TypeError ERR_INVALID_ARG_TYPE");
      assert.equal(codeOf("new URL('a')"), "TypeError ERR_INVALID_URL");
    },
  ],
  [
    "A source file of the compiler's has parseDiagnostics",
    "engine/read/syntax.ts",
    () => assert.deepEqual(firstParseError(parse("f(1;")), { position: 3, message: "')' expected." }),
  ],
  [
    "The compiler has the option stableTypeOrdering",
    "engine/read/workspace.ts",
    () => assert.ok(ts.optionDeclarations.some(({ name }) => name === "stableTypeOrdering")),
  ],
  [
    "The language's declarations can be joined into one file by their reference lines",
    "../scripts/bundle-runtime.js",
    () => assert.deepEqual(typeErrorsIn("new Map([[1, [2].toSorted()]]).get(1)?.at(0);"), []),
  ],
  [
    "The numbers and words of the compiler's errors",
    "engine/read/type-errors.ts and engine/read/type-flaws.ts",
    () => {
      const errors = typeErrorsIn('import { a } from "b"; import "c"; missing; (untyped) => "".toFixed();');
      assert.deepEqual(
        errors.map(({ code }) => code),
        [2307, 2882, 2304, 7006, 2551],
      );
      assert.match(errors[4].messageText, /^Property 'toFixed' .* Did you mean '\w+'\?$/);
    },
  ],
  [
    "Sucrase keeps each line in its place, and gives the line of a syntax error",
    "engine/compile/module.ts and engine/run/program.ts",
    () => {
      const strip = (source) => transform(source, { transforms: ["typescript"], filePath: "a.ts" }).code;
      assert.match(strip("interface A {\n}\nenum B {\nC }\nlast").split("\n")[4], /^last$/);
      assert.throws(
        () => strip("\nf(1;"),
        ({ loc, message }) => loc.line === 2 && /^Error transforming a\.ts: .* \(2:4\)$/.test(message),
      );
    },
  ],
  [
    "Vitest's runner works with a partial configuration, collects tests in the order that we do, and names a .only",
    "engine/run/runner.ts, engine/run/listing.ts and engine/run/plain-tests.ts",
    async () => {
      const { listOnRunner, REGISTERING } = await import("../dist/engine/run/runner.js");
      const { PlainTests } = await import("../dist/engine/run/plain-tests.js");
      const spec =
        ({ describe, test }) =>
        () => {
          describe("around", () => test("inner", () => "inner"));
          test("outer", () => "outer");
        };
      const [plain, listed] = [new PlainTests(), await listOnRunner("a", spec(REGISTERING))];
      assert.deepEqual(
        listed.map(({ title }) => title),
        (await plain.collect(spec(plain))).map((body) => body()),
      );
      const { only: focused } = REGISTERING.test;
      await assert.rejects(
        listOnRunner("b", () => focused("one", () => {})),
        /has a \.only/,
      );
    },
  ],
  [
    "Vitest's matchers flag an assertion with their _name, and leave promises with its vitest-test",
    "engine/run/build-expect.ts and engine/mark/kinds/own-tests/guest/expect.ts",
    async () => {
      const { createExpect } = await import("../dist/engine/run/expect.js");
      const check = { promised: [] };
      const expect = createExpect(() => check);
      expect([1]).toEqual([expect.any(Number)]);
      assert.deepEqual(check.lastAssertion.matcher(), { name: "toEqual", negated: false });
      await expect(Promise.resolve(1)).resolves.toBe(1);
      assert.equal(check.promised.length, 1);
    },
  ],
  [
    "Yauzl reads an index only through a reader's read, and gives raw names and a local header when asked",
    "intake/tree/zip.ts and intake/tree/zip-file.ts",
    async () => {
      const bytes = Buffer.from(zipSync({ "é.ts": strToU8("text") }));
      const zip = { kind: "file", name: "a.zip", path: "a.zip", size: bytes.length, read: async () => bytes };
      const [file] = (await openZip(zip, STUDENT_ARCHIVE)).children();
      assert.deepEqual([file.name, `${await file.read()}`], ["é.ts", "text"]);
    },
  ],
];

for (const [what, where, check] of RELIED_ON) {
  try {
    await check();
  } catch (cause) {
    throw new Error(`This no longer holds: ${what}. See ${where}.`, { cause });
  }
}
