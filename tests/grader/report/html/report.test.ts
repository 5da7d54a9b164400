import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesOf } from "../../../../grader/class/overrides/rules.js";
import { readOverrideRows } from "../../../../grader/class/overrides/table.js";
import { lmsOf } from "../../../../grader/lms/list.js";
import { renderReport } from "../../../../grader/report/html/report.js";
import { propertyRuns } from "../../../support/property.js";
import {
  classOf,
  inConflict,
  KNOWN_MISTAKE,
  SUBMISSION,
  SYNTAX_ERROR,
  student,
  studentWhoWrites,
  textOf,
  ungraded,
  unmarked,
  WRONG_ANSWER,
  withEverything,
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
  expect(section(page, "mistakes")).toContain("1 student shout: A blank before the mark b");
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
    / d Not graded.*docx\. What to do: Ask.* c Which file\? What to do: Look.* b The code did not parse\. What to do: .* a Handed in late.* What to do: .*--policy/,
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

test.for(["ann", 'O"Neil, Ann', "=ann"])(
  "says how to change a mark, with rows for %s that the overrides accept",
  (id) => {
    const results = classOf([student(id)]);
    const page = render(results.submissions);
    expect(section(page, "change")).toContain("gradekit review DIR");
    const [example, own] = [...page.matchAll(/<pre class="rows">([\s\S]*?)<\/pre>/g)].map(([, rows]) =>
      rows.split("\n").map(textOf),
    );
    const rulesIn = (lines) => {
      const rows = readOverrideRows({ name: "overrides.csv", bytes: Buffer.from(lines.join("\n")) });
      return rulesOf({ rows }, { ...results, people: [{ id }], checks: [] });
    };
    expect(rulesIn(example).map(({ mark }) => mark)).toEqual([40, { by: -5 }, "waive"]);
    expect(rulesIn([example[0], ...own])).toMatchObject([{ student: id, target: "total", mark: 100 }]);
  },
);

test("an example shows the faulty line among its neighbours, or else the whole function", () => {
  const exampleOf = (shout) => {
    const extras = { sources: new Map([["a", SUBMISSION]]) };
    const page = renderReport(classOf([student("a", { shout })]), String, undefined, extras);
    return page.match(/<ol class="around">[\s\S]*?<\/ol>/)[0];
  };
  expect(exampleOf({ ...WRONG_ANSWER, excerpt: { text: "return", start: 0, length: 6 } })).toMatch(
    /function shout.*class="faulty"><code> {2}return word/,
  );
  expect(textOf(exampleOf({ ...WRONG_ANSWER, location: { file: "echo.ts", line: 1 } }))).toBe(
    'export function shout(word: string): string { return word + " !"; }',
  );
});

test("empty work is named apart from the mistakes", () => {
  const empty = (id) => {
    const entry = student(id, { shout: { kind: "not-written" }, quiz: { kind: "missing" } });
    for (const part of entry.parts) part.checks.shift();
    return entry;
  };
  const text = section(render([empty("a"), empty("b"), student("c", { shout: KNOWN_MISTAKE })]), "mistakes");
  expect(text).toMatch(/to whom 1 student shout: A blank before the mark c .* 2 students with nothing written a b$/);
  expect(text).not.toMatch(/unwritten|missing/);
});

test("pending marks are listed by reason, and are neither marks nor work that was not graded", () => {
  const page = render([student("a", { shout: KNOWN_MISTAKE }), unmarked("b"), unmarked("c"), inConflict("d")]);
  expect(textOf(page)).toContain("Graded 4 of 4 Pending 3 Median 70 of 100 Mean 70 of 100 Full marks 0 Need a look 0");
  expect(section(page, "pending")).toMatch(
    /2 students style is still to be marked by hand\. b c 1 student Markers.* d$/,
  );
  expect(section(page, "students")).toMatch(/b pending so far: 100 40 60 .* d pending so far: 100/);
});

test("a class that is all pending has pass rates already", () => {
  const page = render([unmarked("a")], { parts: [...classOf([]).parts, { id: "style", points: 10, isByHand: true }] });
  expect(section(page, "distribution")).toContain("No mark is final yet");
  expect(section(page, "pass-rates")).toContain("quiz 100% 1 of 1 style not marked yet");
});

test("a bonus may pass full marks, and the table says how late", () => {
  const page = render([student("a", { score: 104 }), withEverything("b")]);
  expect(section(page, "distribution")).toContain("Full marks or more: 1 student");
  expect(section(page, "students")).toContain("b 2 days late bonus 59 before changes: 78 adjusted -19");
  expect(section(page, "students")).not.toContain("Override or waiver");
});

test("the teacher sees the inputs that students do not", () => {
  const text = textOf(render([student("a", { shout: WRONG_ANSWER })], { hidesInputs: true }));
  expect(text).toMatch(/leaves out the inputs of hidden checks.*shout\("hi"\)/);
});
