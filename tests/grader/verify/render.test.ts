import { expect, test } from "vitest";
import { passes } from "../../../grader/verify/findings.js";
import { renderFindings } from "../../../grader/verify/render.js";

const flaw = { headline: "It is \x1b[2Jwrong", place: "a.ts:3", evidence: ["- a\x07"], remedy: "Fix it." };
const weak = (name, more = {}) => ({ headline: `Weak ${name}`, remedy: "Test it.", entry: `{ ${name} }`, ...more });
const findings = ({ flaws = [], advice = [], aims = [] }) => ({
  id: "fares",
  isCutShort: false,
  claims: [{ title: "It holds", flaws, advice }],
  aims: aims.map((weaknesses) => ({ title: "It ought to", flaws: weaknesses })),
});
const ready = (name, line) => weak(name, { test: [line] });
const MANY = findings({
  aims: [
    [ready("a", "one();"), ready("b", "one();"), ready("c", "two();"), ready("d", "three();"), ready("e", "four();")],
    [weak("f"), weak("g")],
    [weak("h")],
    [weak("i")],
  ],
});
const namesIn = (text) => [...text.matchAll(/Weak (\w)/g)].map(([, name]) => name).join("");

test("gives a remedy once, and says when it leaves flaws out", () => {
  const text = renderFindings(findings({ flaws: new Array(30).fill(flaw) }));
  expect(text.match(/Fix it/g)).toHaveLength(1);
  expect(text).toContain("12. It is wrong");
  expect(text).not.toContain("13.");
  expect(text).toContain("30 things to fix, of which 12 are shown");
});

test("has terminal codes only when colour is asked for", () => {
  expect(renderFindings(findings({ flaws: [flaw] })).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(renderFindings(findings({}), { colour: true })).toContain("\x1b[32mok");
});

test.for([{ advice: ["Give fare a hint."] }, { aims: [[weak("a")]] }])("%j fails only when it is strict", (some) => {
  expect([passes(findings(some), false), passes(findings(some), true)]).toEqual([true, false]);
  expect(renderFindings(findings(some))).toMatch(/: fit to hand out\n.*(- Give fare a hint|1. Weak a)/s);
  expect(renderFindings(findings(some), { strict: true })).toContain("--strict asks for more");
});

test("shows a few different tests to add, then one piece of other advice for each aim, and how to see the rest", () => {
  const text = renderFindings(MANY);
  expect(namesIn(text)).toBe("acdfh");
  expect(text).toMatch(/Test it.\s+one\(\);.*To see 4 more pieces of advice.*verify fares --all/s);
  expect(text).not.toContain("{ a }");
});

test.for([{ all: true }, { strict: true }])("%j shows all the advice, with the entries that accept it", (options) => {
  const text = renderFindings(MANY, options);
  expect(namesIn(text)).toBe("abcdefghi");
  expect(text).toContain("{ a }");
  expect(text).not.toContain("--all");
});

test("keeps advice back while something is broken", () => {
  expect(namesIn(renderFindings(findings({ flaws: [flaw], aims: [[weak("a")]] })))).toBe("");
});
