import fc from "fast-check";
import { expect, test } from "vitest";
import { notGraded } from "../../../../grader/model/result.js";
import { renderJunit } from "../../../../grader/report/ci/junit.js";
import { blockedResult, failing, failureQuoting, passing, resultOf } from "../../../support/checked-result.js";
import { awkwardText } from "../../../support/github-text.js";
import { propertyRuns } from "../../../support/property.js";

const TAG = /<(\/?\w+)(?: \w+="[^"<]*")*\/?>/g;
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|&(?!amp;|lt;|gt;|quot;)/u;

test("each part is a suite with its marks, and each check a case", () => {
  const xml = renderJunit(resultOf({ double: [passing("doubles", 2), failing("handles <0", { hint: "A & B?" })] }));
  expect(xml).toContain('<testsuites name="invented" tests="2" failures="1" errors="0" skipped="0" time="0">');
  expect(xml).toMatch(/<property name="score" value="2"\/>\s*<property name="maxScore" value="3"\/>/);
  expect(xml).toContain('<testcase name="doubles" classname="invented.double" time="0"/>');
  expect(xml).toMatch(/<failure message="It should be that it handles &lt;0" type="wrong-answer">.*A &amp; B\?/s);
});

test("a blocked part is skipped", () => {
  expect(renderJunit(blockedResult())).toMatch(
    /<testsuite name="play" tests="1" failures="0" errors="0" skipped="1".*<skipped message="Not marked yet: blocked by double"\/>/s,
  );
});

test("work that was not graded is an error, without a score", () => {
  const xml = renderJunit(notGraded({ id: "invented", maxScore: 5 }, "A worker died."));
  expect(xml).toMatch(/failures="0" errors="1".*<error message="A worker died\." type="not-graded">/s);
  expect(xml).not.toContain('name="score"');
});

test("a student's text adds no element, and no character that XML forbids", () => {
  const xmlFor = (text) => renderJunit(resultOf({ double: [failing("doubles", failureQuoting(text))] }));
  const tagsOf = (xml) => [...xml.matchAll(TAG)].map(([, name]) => name);
  fc.assert(
    fc.property(awkwardText, (text) => {
      const xml = xmlFor(text);
      expect(xml).not.toMatch(NOT_XML);
      expect(xml.replace(/^<\?xml.*\?>/, "").replace(TAG, "")).not.toMatch(/[<>]/);
      expect(tagsOf(xml)).toEqual(tagsOf(xmlFor("harmless")));
    }),
    propertyRuns(300),
  );
});
