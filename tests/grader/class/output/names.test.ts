import fc from "fast-check";
import { expect, test } from "vitest";
import { pagePaths } from "../../../../grader/class/output/names.js";
import { propertyRuns } from "../../../support/property.js";

const pathsOf = (...ids) => [...pagePaths(ids.map((id) => ({ id }))).values()];

test("a page is named after its student", () => {
  const pages = pagePaths([{ id: "00123", name: "Zoë O'Invented" }, { id: "m_doe" }, { id: "ann", name: "ann" }]);
  expect([...pages.values()]).toEqual([
    "feedback/Zoë-O-Invented-00123.html",
    "feedback/m_doe.html",
    "feedback/ann.html",
  ]);
});

test.for([
  ["Ann", "ann"],
  ["a/b", "a:b"],
  ["zoë", "zoe\u0308"],
  ["straße", "STRASSE"],
  ["..", "???"],
  [`${"x".repeat(300)}1`, `${"x".repeat(300)}2`],
])("%s and its lookalike get two files, in either order", ([one, other]) => {
  const [a, b] = pathsOf(one, other);
  expect(a.normalize().toUpperCase()).not.toBe(b.normalize().toUpperCase());
  expect(pathsOf(other, one)).toEqual([b, a]);
});

test("a name that Windows keeps for a device is not used", () => {
  for (const path of pathsOf("CON", "nul", "com1")) expect(path).toMatch(/^feedback\/\w+--[0-9a-f]{12}\.html$/);
});

test("any ids and names give safe, short and distinct names", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 200, size: "max" }),
    fc.stringMatching(/^[aA.\-/ ]{0,3}$/),
  );
  const students = fc.uniqueArray(fc.record({ id: text, name: text }), { selector: ({ id }) => id });
  fc.assert(
    fc.property(students, (list) => {
      const names = [...pagePaths(list).values()].map((path) => path.slice("feedback/".length));
      expect(new Set(names.map((name) => name.normalize("NFD").toLowerCase())).size).toBe(list.length);
      for (const name of names) {
        expect(name).toMatch(/^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_-]*\.html$/u);
        expect(name).toBe(name.normalize("NFC"));
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
      }
    }),
    propertyRuns(200),
  );
});
