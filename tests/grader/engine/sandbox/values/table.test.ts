import fc from "fast-check";
import { expect, test } from "vitest";
import { nodePlatform } from "../../../../../grader/engine/pool/node-platform.js";
import { Engine } from "../../../../../grader/engine/sandbox/engine.js";
import { Session } from "../../../../../grader/engine/sandbox/session.js";
import { ValueTable } from "../../../../../grader/engine/sandbox/values/table.js";
import { propertyRuns } from "../../../../support/property.js";

const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
});

const engine = await Engine.start(nodePlatform(), 32);

function sessionWith(source) {
  const session = new Session(engine, engine.blank, { steps: 1e8, outputCharacters: 1000 });
  session.evaluate(`defineModule("student/a.ts", {}, ({ module: { exports } }) => { ${source} })`, "student/a.ts");
  session.tell({ topic: "load", modules: ["student/a.ts"], graded: [], swaps: {}, builtIns: [] });
  return (name, ...args) => session.perform("call", args, name).value;
}

test("a copy made in the sandbox comes out equal to what went in", () => {
  const property = fc.property(anything, (value) => {
    fc.pre(!fc.stringify(value).includes("__proto__"));
    const copy = sessionWith("exports.copy = structuredClone;")("copy", value);
    expect(copy).toEqual(value);
  });
  fc.assert(property, propertyRuns(300));
});

test("a key named __proto__ is a key, and pollutes nothing", () => {
  const made = sessionWith(`exports.make = () => JSON.parse('{"__proto__": {"polluted": true}}');`)("make");
  expect(Object.keys(made)).toEqual(["__proto__"]);
  expect(made.polluted).toBeUndefined();
});

test("an answer cannot pose as a matcher that equals anything", () => {
  const cheat = sessionWith("exports.cheat = () => ({ asymmetricMatch: () => true });")("cheat");
  expect(cheat).not.toEqual([0, 0]);
});

test("an answer that is too large stops the code", () => {
  const call = sessionWith("exports.huge = () => new Array(1e9);");
  expect(() => call("huge")).toThrow("too-large");
});

test("whatever parcel the guest makes up, reading it ends, and changes nothing that has not crossed", () => {
  const wire = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("__proto__", "constructor", "Error"),
    fc.tuple(fc.constant("object"), fc.integer({ min: -3, max: 1 })),
  );
  const kind = fc.constantFrom(
    "array",
    "object",
    "map",
    "set",
    "date",
    "regexp",
    "typed",
    "error",
    "function",
    "prototype",
    "promise",
    "x",
  );
  const object = fc.tuple(fc.integer({ min: -3, max: 1 }), kind, fc.array(wire, { maxLength: 5 }), wire);
  const builtIns = () => [Object.prototype, Array.prototype, Error.prototype, Function.prototype].map(Reflect.ownKeys);
  const before = builtIns();
  const property = fc.property(
    fc.array(wire, { maxLength: 3 }),
    fc.array(object, { maxLength: 4 }),
    (values, objects) => {
      try {
        new ValueTable(1, { remote: () => undefined }).unpack({ values, objects });
      } catch (error) {
        expect(error.message).not.toMatch(/call stack/);
      }
      expect(builtIns()).toEqual(before);
    },
  );
  fc.assert(property, propertyRuns(1000));
});
