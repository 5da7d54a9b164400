import { expect, test } from "vitest";
import { recover } from "../../../../grader/engine/read/recovery/recover.js";

const MEMBERS = [
  'constructor (private name: string = "x") {\n  this.items = [];\n}',
  'add(track: Track): void {\n  if (track.seconds > 0) {\n    this.items.push(track);\n  } else {\n    throw new Error("no");\n  }\n}',
  "count = 0;",
  "get size(): number {\n  return this.items.length;\n}",
  "public lines(): string[] {\n  log(1, { a: 1 });\n  return this.items.map((t) => { return `a` + t + '!'; });\n}",
  "private items: Track[] = [];",
  "twice = (x: number): number => {\n  return double(x);\n};",
  "*[Symbol.iterator](): Iterator<Track> {\n  for (const item of this.items) {\n    yield item;\n  }\n}",
];
const indented = (text) => text.replace(/^/gm, "  ");
const STYLES = {
  usual: indented,
  Allman: (text) => indented(text).replace(/^( *)(.*[\w)\]]) \{$/gm, "$1$2\n$1{"),
  unindented: (text) => text.replace(/^ +/gm, ""),
};

function recovered(members) {
  const source = `export class Box {\n${members.join("\n\n")}\n}\nexport function after() {}\n`;
  const { text, tree, cuts } = recover("a.ts", source, ["Box", "after"]);
  expect(text.split("\n")).toHaveLength(source.split("\n").length);
  return { cuts, kept: tree.statements[0].members?.map((member) => member.getText()) ?? [] };
}

test.for(Object.keys(STYLES))("a bracket or quote too few or too many costs only its method: %s", (style) => {
  const members = MEMBERS.map(STYLES[style]);
  for (const [at, member] of members.entries()) {
    const others = members.toSpliced(at, 1).map((other) => other.trim());
    for (const { index, 0: mark } of member.includes("{") ? member.matchAll(/[(){}[\]"'`]/g) : []) {
      for (const slip of ["", mark + mark]) {
        const broken = member.slice(0, index) + slip + member.slice(index + 1);
        expect(recovered(members.with(at, broken)).kept, broken).toEqual(expect.arrayContaining(others));
      }
    }
  }
});

test.for([
  ["function one() { return 1; }"],
  ["one() { yield 1; }"],
  ["one() { await two(); }"],
  ["one(a) { let a = 1; }"],
  ["one() { const a; }"],
  ["one() { [].forEach(() => { break; }); }"],
])("only this method is cut out: %s", ([method]) => {
  const sound = "async *two(a) { for (const b of a) { let a; yield await b; break; } }";
  const { cuts, kept } = recovered([method, sound].map(indented));
  expect(cuts).toMatchObject([{ method: "Box.one", errorLine: 2 }]);
  expect(kept).toContain(sound);
});

test.for([
  ["**[Symbol.iterator]() {\n}", "Box[Symbol.iterator]"],
  ["two}a: string) {\n}", "Box.two"],
  ["*[}Symbol.iterator]() {\n}", "Box[Symbol.iterator]"],
])("a stray sign in a first line is not blamed on the method before: %j", ([member, method]) => {
  expect(recovered(["one() {\n}", member].map(indented)).cuts).toMatchObject([{ method }]);
});

test("two methods with a slip each are both cut out", () => {
  const { cuts } = recovered(["one() { f(; }", "two() {}", "three() { g(]); }"].map(indented));
  expect(cuts.map(({ method }) => method)).toEqual(["Box.one", "Box.three"]);
});
