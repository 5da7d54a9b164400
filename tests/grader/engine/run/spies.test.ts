import { describe, expect, test } from "vitest";
import { failuresOf, loadTask, scoresOf } from "../../../support/own-course.js";
import { edited, gradeEach } from "../../../support/submissions.js";

/** One part of one point for each function. */
async function taskOf(solution, spec) {
  const parts = [...solution.matchAll(/^export (?:async )?(?:function|class) (\w+)/gm)].map(([, id]) => ({
    id,
    points: 1,
  }));
  const assignment = await loadTask({ fields: `parts: ${JSON.stringify(parts)}`, solution, spec });
  const grade = async (...edits) => (await gradeEach([edited(solution, ...edits)], assignment))[0];
  const failing = async (...edits) =>
    (await grade(...edits)).parts.filter(({ score }) => score < 1).map(({ id }) => id);
  return { grade, failing };
}

describe("a spy on a built-in function", async () => {
  const { grade, failing } = await taskOf(
    `export function greet(name: string) { console.log("Hi", name); }
export function dots(n: number) { process.stdout.write(".".repeat(n)); }
export function roll() { return 1 + Math.floor(Math.random() * 6); }
export function doubled(list: number[]) { const all = []; for (const n of list) all.push(2 * n); return all; }
`,
    `describe("greet", () => {
  afterEach(() => void vi.resetAllMocks());
  it("Al", () => { vi.spyOn(console, "log"); student.greet("Al"); expect(console.log).toHaveBeenCalledWith("Hi", "Al"); });
  it("Bo", () => { const spy = vi.spyOn(console, "log"); student.greet("Bo"); expect(spy).toHaveBeenCalledTimes(1); });
});
describe("dots", () => {
  it("two", () => { let out = ""; process.stdout.write = (text) => (out += text); student.dots(2); expect(out).toBe(".."); });
});
describe("roll", () => {
  it("is chosen, and then is not", () => {
    const spy = vi.spyOn(Math, "random").mockReturnValueOnce(0.99);
    expect(student.roll()).toBe(6);
    expect(student.roll()).toBeLessThan(7);
    spy.mockRestore();
    expect(student.roll()).toBeGreaterThan(0);
  });
});
describe("doubled", () => {
  it("by hand", () => {
    const spy = vi.spyOn(Array.prototype, "map");
    expect([student.doubled([1]), [2].map(String)]).toEqual([[2], ["2"]]);
    expect(spy).not.toHaveBeenCalled();
  });
});`,
  );

  test("shows what it should have got, and is gone by the next test", async () => {
    const result = await grade(['"Hi", name', '"Ho", name']);
    expect(scoresOf(result)).toEqual([0.5, 1, 1, 1]);
    expect(failuresOf(result)).toMatchObject([
      { comparison: { expectedLabel: "console.log should get", actual: '["Ho", "Al"]' } },
    ]);
  });

  test("is compared with its nearest call, and leads to the line that makes it", async () => {
    const { grade } = await taskOf(
      'export function thank(names: string[]) {\n  for (const name of names)\n    console.log("Thank you, " + name + "!");\n  return names;\n}',
      `describe("thank", () => { it("thanks", () => { vi.spyOn(console, "log"); student.thank(["Al", "Bo"]); expect(console.log).toHaveBeenCalledWith("Thank you, Al!"); }); });`,
    );
    expect(failuresOf(await grade(['"!"', '"?!"']))).toMatchObject([
      { location: { line: 3 }, comparison: { actual: '"Thank you, Al?!"' } },
    ]);
  });

  test("says which call is not allowed", async () => {
    const [{ explanation }] = failuresOf(await grade(["return all;", "return all.map((n) => n);"]));
    expect(explanation).toMatch(/^It called Array.prototype.map 1 time: .* The task does not allow that/);
  });

  test.for([
    ["dots", "repeat(n)", "repeat(n + 1)"],
    ["roll", "* 6", "* 5"],
    ["doubled", "return all;", "return all.map((n) => n);"],
  ])("catches a fault in %s", async ([part, ...edit]) => {
    expect(await failing(edit)).toEqual([part]);
  });

  test("gives nothing for printing the same whatever is asked", async () => {
    const { grade } = await taskOf(
      "export function say(n: number) { console.log(n); }",
      `describe("say", () => { it.each([1, 2])("%i", (n) => { vi.spyOn(console, "log"); student.say(n); expect(console.log).toHaveBeenCalledWith(n); }); });`,
    );
    expect(scoresOf(await grade(["log(n)", "log(1)"]))).toEqual([0]);
  });
});

test("a spy on a method of the student's object hears the calls of its other methods", async () => {
  const { failing } = await taskOf(
    "export class Bell { rings = 0; ring() { this.rings++; } press() { this.ring(); } }",
    `describe("Bell", () => { it("rings", () => {
      const bell = new student.Bell();
      const spy = vi.spyOn(bell, "ring");
      bell.press();
      expect([spy.mock.calls.length, bell.rings]).toEqual([1, 1]);
    }); });`,
  );
  expect(await failing(["this.ring();", "this.rings++;"])).toEqual(["Bell"]);
});

describe("fake timers", async () => {
  const { failing } = await taskOf(
    `let ticks = 0;
export function start(times: number) { const id = setInterval(() => { if (++ticks === times) clearInterval(id); }, 100); }
export const count = () => ticks;
export function today() { return new Date().toISOString().slice(0, 10); }
export async function retry(act: () => Promise<number>) {
  for (;;) try { return await act(); } catch { await new Promise((done) => setTimeout(done, 500)); }
}
`,
    `beforeEach(() => void vi.useFakeTimers({ now: new Date("2020-02-29T23:59:59.999Z") }));
describe("start", () => {
  it("ticks", () => {
    const seen = [];
    student.start(3);
    setTimeout(() => seen.push(student.count()), 150);
    for (const time of [99, 1, 99]) vi.advanceTimersByTime(time), seen.push(student.count());
    expect([seen, vi.getTimerCount()]).toEqual([[0, 1, 1, 1], 1]);
    vi.runAllTimers();
    expect(student.count()).toBe(3);
    student.start(9);
    expect([vi.getTimerCount(), vi.clearAllTimers().getTimerCount()]).toEqual([1, 0]);
  });
});
describe("today", () => {
  it("moves", () => expect([student.today(), student.today(), vi.advanceTimersByTime(1) && student.today()]).toEqual(["2020-02-29", "2020-02-29", "2020-03-01"]));
});
describe("retry", () => {
  it("waits", async () => {
    const act = vi.fn().mockRejectedValue(new Error("no"));
    student.retry(act);
    await vi.advanceTimersByTimeAsync(1000);
    expect(act).toHaveBeenCalledTimes(3);
  });
});`,
  );

  test.for([
    ["start", "}, 100)", "}, 101)"],
    ["start", "=== times", "> times"],
    ["today", "new Date()", "new Date(Date.now() + 1)"],
    ["retry", "500", "501"],
  ])("catch a fault in %s: %s", async ([part, ...edit]) => {
    expect(await failing(edit)).toEqual([part]);
  });
});

describe("without a spy", async () => {
  const { failing } = await taskOf(
    `export function pause(ms: number) { return new Promise((done) => setTimeout(done, ms)); }
export function add(a: number, b: number) { return a + b; }
export class Dog { bark() { return "woof"; } }
`,
    `describe("pause", () => { it("takes its time", async () => { const at = Date.now(); await student.pause(200); expect(Date.now() - at).toBeGreaterThanOrEqual(200); }); });
describe("add", () => { it("is written so", () => expect([student.add(1, 2), student.add.length, /\\+/.test(student.add)]).toEqual([3, 2, true])); });
describe("Dog", () => { it("shares its method", () => expect([new student.Dog().bark(), typeof student.Dog.prototype.bark]).toEqual(["woof", "function"])); });`,
  );

  test.for([
    ["pause", "done, ms", "done, 100"],
    ["add", "a + b", "a - -b"],
    ["add", "b: number)", "b: number, c?: number)"],
    ["Dog", "bark() {", "bark = () => {"],
  ])("a spec sees the time, and how %s is written: %s", async ([part, ...edit]) => {
    expect(await failing(edit)).toEqual([part]);
  });
});
