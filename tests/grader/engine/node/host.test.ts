import fc from "fast-check";
import { expect, test } from "vitest";
import { Disk } from "../../../../grader/engine/node/disk.js";
import { serveFiles } from "../../../../grader/engine/node/files/host.js";
import { SERVICES } from "../../../../grader/engine/node/host.js";
import { inSandbox } from "../../../support/in-sandbox.js";

function worldWith(disk) {
  return { write: () => {}, takeLine: () => undefined, isAtEnd: () => true, pause: () => {}, disk };
}

const OPERATIONS = "open close read write readFile writeFile truncate copyfile scandir mkdir rmdir rm unlink rename";
const PATHS = ["/", ".", "a", "a/b", "a/b/c", "d", "d/e", "../..", "__proto__"];
const ARGUMENT = fc.constantFrom(...PATHS, "r+", "w", "utf8", "hex", 0, 4, -1, 2 ** 40, true, null, {
  length: 2 ** 31,
});

test("whatever is asked of the disk, all that it holds stays in a folder", () => {
  const call = fc.tuple(fc.constantFrom(...OPERATIONS.split(" ")), ARGUMENT, ARGUMENT, ARGUMENT, ARGUMENT);
  const property = fc.property(fc.array(call, { minLength: 100, maxLength: 200 }), (calls) => {
    const disk = new Disk({ "a/b": "text" });
    const service = serveFiles(worldWith(disk));
    for (const [operation, ...args] of calls) {
      try {
        service[operation](...args);
      } catch (error) {
        if (!error.errno) expect(error).toBeInstanceOf(TypeError);
      }
    }
    for (const path of disk.volume.within("/"))
      expect(disk.volume.find(path.replace(/\/[^/]*$/, "") || "/")).toBe("folder");
    for (const text of Object.values(disk.contents())) expect(text.length).toBeLessThan(2_000_000);
  });
  fc.assert(property, { seed: 1 });
});

test("a service calls nothing that it does not offer", () => {
  const { format, hash } = SERVICES.basics(worldWith(new Disk())) as Record<string, (...values: string[]) => unknown>;
  for (const name of ["constructor", "__proto__", "Proxy"])
    expect([format(name, '{"values":["1"],"things":[]}'), hash(name, "")]).toEqual(["", undefined]);
});

// biome-ignore format: a table
test.for([
  ['new Date(432e5).toLocaleTimeString("en-GB", { hour12: true })', "12:00:00 pm"],
  ['new Date(0).toLocaleTimeString("en-US", { hour12: false })', "00:00:00"],
  ['{ [Symbol("s")]: 1 }', "{ Symbol(s): 1 }"],
  ['new URL("http://a/^").href', "http://a/%5E"],
  ['new TextDecoder("latin1").decode(Uint8Array.of(128))', "€"],
])("where Node's versions differ, the sandbox does not: %s", ([expression, printed]) => {
  expect(inSandbox(`console.log(${expression});`)).toEqual({ output: `${printed}\n` });
});

test.for(['require("crypto").createHash("sha3-256")', 'new TextDecoder("shift_jis")'])(
  "the sandbox owns up to lacking %s",
  (expression) => expect(inSandbox(`${expression};`).fault).toMatchObject({ kind: "lacking" }),
);
