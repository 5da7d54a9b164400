import type { CheckResult, PartResult, Result } from "../../model/result.js";
import { oneLine, printable } from "../../support/text.js";
import { blockedText, checkText } from "./plain-text.js";

type Attributes = Record<string, string | number>;
type Outcome = "passed" | "failure" | "error" | "skipped";

interface TestCase {
  outcome: Outcome;
  xml: string;
}

interface Suite {
  name: string;
  cases: TestCase[];
  /** The format has no field for marks, so they travel as properties. */
  properties: Attributes;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML 1.0 has no way to write a control character, half of a surrogate pair, U+FFFE or U+FFFF. */
function xmlText(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function element(name: string, attributes: Attributes, content: string = ""): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${xmlText(oneLine(String(value)))}"`);
  return content === "" ? `<${name}${pairs.join("")}/>` : `<${name}${pairs.join("")}>${content}</${name}>`;
}

function lines(children: string[], depth: number): string {
  return `${children.map((child) => `\n${"  ".repeat(depth + 1)}${child}`).join("")}\n${"  ".repeat(depth)}`;
}

function testCase(classname: string, name: string, outcome: Outcome, detail: Attributes = {}, text = ""): TestCase {
  const content = outcome === "passed" ? "" : lines([element(outcome, detail, xmlText(text))], 2);
  return { outcome, xml: element("testcase", { name, classname, time: 0 }, content) };
}

function caseOf(classname: string, { id, waitsFor }: PartResult, check: CheckResult): TestCase {
  if (waitsFor?.length) return testCase(classname, check.title, "skipped", { message: blockedText(waitsFor) });
  if (check.passed) return testCase(classname, check.title, "passed");
  const detail = { message: check.failure?.headline ?? check.title, type: check.failure?.kind ?? "failed" };
  return testCase(classname, check.title, "failure", detail, checkText(id, check));
}

function suitesOf({ assignment, score, maxScore, reason = "", parts }: Result): Suite[] {
  const fault = testCase(assignment, "is graded", "error", { message: reason, type: "not-graded" }, reason);
  const suites = parts.map((part) => ({
    name: part.id,
    cases: part.checks.map((check) => caseOf(`${assignment}.${part.id}`, part, check)),
    properties: { ...(part.waitsFor?.length || part.unsettled ? {} : { score: part.score }), maxScore: part.maxScore },
  }));
  return score === null ? [{ name: assignment, cases: [fault], properties: { maxScore } }, ...suites] : suites;
}

function totals(cases: TestCase[]): Attributes {
  const having = (wanted: Outcome): number => cases.filter(({ outcome }) => outcome === wanted).length;
  const [failures, errors, skipped] = [having("failure"), having("error"), having("skipped")];
  return { tests: cases.length, failures, errors, skipped, time: 0 };
}

function suiteXml({ name, cases, properties }: Suite): string {
  const marks = Object.entries(properties).map(([key, value]) => element("property", { name: key, value }));
  const children = [element("properties", {}, lines(marks, 2)), ...cases.map(({ xml }) => xml)];
  return element("testsuite", { name, ...totals(cases) }, lines(children, 1));
}

/** A suite for each part and a case for each check. A blocked part is skipped, and "not graded" is an error. */
export function renderJunit(result: Result): string {
  const suites = suitesOf(result);
  const attributes = { name: result.assignment, ...totals(suites.flatMap(({ cases }) => cases)) };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", attributes, lines(suites.map(suiteXml), 0))}\n`;
}
