import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { adjust } from "../../../grader/class/adjustments/adjust.js";
import { renderGradebook } from "../../../grader/report/gradebook.js";
import { entryFailing, entryNotGraded, resultsOf } from "../../support/marks.js";
import { propertyRuns } from "../../support/property.js";
import { inConflict, unmarked, withEverything } from "../../support/report-class.js";

const render = (...entries) => renderGradebook(resultsOf(entries), () => "feedback/page.html");
const rowsOf = (text) => parse(text, { bom: true, columns: true });

test("has a column for each part, with the automatic mark beside an override", () => {
  const ann = entryFailing("007", ["add/small"], { name: 'Zoë "Z", Invented' });
  const text = render(
    adjust(ann, [{ student: "007", target: "total", mark: 20, reason: "Late" }]),
    entryNotGraded("cy"),
  );
  expect(text).toMatch(/^\ufeffid,name,total,[^\n]*\r\n/);
  expect(rowsOf(text)).toMatchObject([
    {
      id: "007",
      name: ann.name,
      total: "20",
      add: "6.67",
      play: "20",
      adjustment: "-6.67",
      "automatic total": "26.67",
      overrides: "total set to 20, from 26.67: Late",
    },
    { id: "cy", total: "", add: "", "needs a look": "Not graded: No file was found." },
  ]);
});

test("no text becomes a formula, whichever separator the spreadsheet expects", () => {
  const unit = fc.constantFrom("=", "+", "-", "@", ";", ",", '"', " ", "\t", "\r", "\n", "\x1b", "a", "1");
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const text = render(entryFailing(name, [], { name, gradedFile: name, doubts: [name] }));
      expect(rowsOf(text)).toHaveLength(1);
      const cells = [...Object.values(rowsOf(text)[0]), ...text.split(/[;\t\r\n]/)];
      for (const cell of cells) expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
    }),
    propertyRuns(300),
  );
});

test("has a column for the bonus and the penalty, which together are the adjustment", () => {
  expect(rowsOf(render(withEverything("a")))[0]).toMatchObject({
    total: "59",
    adjustment: "-19",
    "automatic total": "70",
    "bonus points": "3",
    "late penalty": "-22",
    "days late": "2",
    "handed in": "2026-11-02 19:00",
    overrides:
      "bonus of 3, from 78 to 81: Helped in the lab | late penalty of 22, from 81 to 59: 2 days late, at 10% a day",
    "rubric items": "style: Unclear names (-2)",
    "markers' comments": expect.stringContaining("Tidy work."),
  });
});

test.for([unmarked("a"), inConflict("a")])("a pending mark is not in the total's column", (entry) => {
  const expected = { total: "", "mark so far": "100", "waiting for": entry.waiting[0], "needs a look": "" };
  expect(rowsOf(render(entry))[0]).toMatchObject(expected);
});
