import fc from "fast-check";
import { expect, test } from "vitest";
import { lmsOf } from "../../../../grader/lms/list.js";
import { renderReport } from "../../../../grader/report/html/report.js";
import { propertyRuns } from "../../../support/property.js";
import {
  classOf,
  KNOWN_MISTAKE,
  SYNTAX_ERROR,
  student,
  studentWhoWrites,
  textOf,
  ungraded,
  withTotal,
  withWaiver,
} from "../../../support/report-class.js";

const render = (entries, rest) =>
  renderReport(classOf(entries, rest), (id) => `feedback/${id}.html`, lmsOf(rest?.platform));
const section = (page, id) => textOf(page.match(new RegExp(`<section[^>]*id="${id}"[^]*?</section>`))[0]);

test("sums up the class, leaving work that was not graded out of the figures", () => {
  const page = render([student("a"), student("b", { shout: KNOWN_MISTAKE }), ungraded("c")]);
  expect(textOf(page)).toContain("Graded 2 of 3 Median 85 of 100 Mean 85 of 100 Full marks 1 Need a look 1");
  expect(section(page, "distribution")).toContain("70% to under 80%: 1 student");
  expect(section(page, "pass-rates")).toContain("shout 50% 1 of 2 quiz 100% 2 of 2");
  expect(section(page, "mistakes")).toContain("1 student A blank before the mark b");
});

test("lists those who need a look, the most urgent first", () => {
  const entries = [
    student("a", { late: true }),
    student("b", { quiz: SYNTAX_ERROR }),
    student("c", { doubts: ["Which file?"] }),
    ungraded("d"),
    student("e"),
  ];
  expect(section(render(entries), "needs-a-look")).toMatch(
    / d Not graded.*essay\.docx\. 100 of 100 c Which file\? 50 of 100 b The code did not parse\. 100 of 100 a Handed in late[^\d]*$/,
  );
});

test("names everybody who made a mistake, however many, and tells namesakes apart", () => {
  const entries = Array.from({ length: 30 }, (_, id) => student(`${id}`, { name: "Sam Kest", shout: KNOWN_MISTAKE }));
  const text = section(render(entries), "mistakes");
  for (const { id } of entries) expect(text).toContain(`Sam Kest (${id})`);
});

test("shows overrides and waivers beside the automatic mark", () => {
  const page = render([
    withWaiver(student("a", { shout: KNOWN_MISTAKE })),
    withTotal(ungraded("b"), 60),
    withTotal(student("c"), 95),
  ]);
  const table = section(page, "students");
  expect(table).toContain("a waiver 100 automatic: 70 40 automatic: 10 60");
  expect(table).toContain("b override 60 automatic: not graded");
  expect(table).toContain("c override 95 automatic: 100 adjusted -5 40 60");
  expect(section(page, "pass-rates")).toContain("shout 100% 2 of 2 automatic: 50%");
});

test("passes on what the teacher should know about the shard, the roster and the return zip", () => {
  const roster = { filled: 1, withoutWork: ["Cy Dunmarrow"], changedMarks: [{ id: "7", from: "12", to: "100" }] };
  const page = render([student("7", { name: "Ada Verrow", lms: { returnAs: "verrowada_7_text.html" } })], {
    platform: "canvas",
    shard: { index: 2, count: 3 },
    warnings: ["stray.ts belongs to nobody."],
    roster,
  });
  expect(textOf(page)).toContain("This is shard 2 of 3, not the whole class. stray.ts belongs to nobody.");
  expect(section(page, "roster")).toMatch(/Ada Verrow: 12 to 100 .*Cy Dunmarrow/);
  expect(section(page, "by-hand")).toContain("Ada Verrow: Canvas returns feedback only");
});

test.for([[[]], [[ungraded("a")]]])("has no figures for a class without marks", ([entries]) => {
  expect(textOf(render(entries))).toContain("Median none");
  expect(textOf(render(entries))).not.toMatch(/NaN|undefined|Distribution/);
});

test("a page's path cannot become a script or another site", () => {
  const page = renderReport(classOf([student("a")]), () => "javascript:alert(1)/#?\ud800");
  expect(page).toContain('href="javascript%3Aalert(1)/%23%3F%EF%BF%BD"');
});

test("no text changes the elements of the page", () => {
  const tagsFor = (text) =>
    render([studentWhoWrites(`x${text}x`).entry], { title: text, warnings: [text] })
      .match(/<[^\s>]*/g)
      .join("");
  const text = fc.string({ unit: fc.constantFrom(..."<>/'\"&!-=ab\n\0\ud800", "</template>", "<script>") });
  fc.assert(
    fc.property(text, (written) => tagsFor(written) === tagsFor("")),
    propertyRuns(100),
  );
});
