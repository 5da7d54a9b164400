import { strFromU8, unzipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { lmsOf } from "../../../grader/lms/list.js";
import { renderFeedbackPage } from "../../../grader/report/html/feedback-page.js";
import { leftOutOfZip } from "../../../grader/report/lms-guide.js";
import { buildReturnZip } from "../../../grader/report/return-zip.js";
import {
  classOf,
  inConflict,
  SUBMISSION,
  student,
  ungraded,
  unmarked,
  WRONG_ANSWER,
} from "../../support/report-class.js";

afterEach(() => vi.unstubAllEnvs());

const TWO_FILES = { main: "echo.ts", files: { ...SUBMISSION.files, "lib/say.ts": "export {};\n" } };
const CANVAS = classOf(
  [
    student("1", { shout: WRONG_ANSWER, lms: { returnAs: "verrowinès_1_71_echo.ts" } }),
    student("2", { lms: { returnAs: "quillonabe_2_72_work.zip" } }),
    ungraded("3", { lms: { returnAs: "dunmarrowcy_3_73_notes.txt" } }),
    ungraded("4", { lms: { returnAs: "esterlydov_4_74_essay.docx" } }),
  ],
  { platform: "canvas" },
);
const WORK = new Map([
  ["1", SUBMISSION],
  ["2", TWO_FILES],
]);

const zipOf = (results) => buildReturnZip(results, WORK, lmsOf(results.platform));

test("Canvas: each student gets a file of the kind that they handed in", () => {
  const files = unzipSync(zipOf(CANVAS));
  expect(Object.keys(files)).toEqual([
    "verrowinès_1_71_echo.ts",
    "quillonabe_2_72_work.zip",
    "dunmarrowcy_3_73_notes.txt",
  ]);
  const [source, zip, note] = Object.values(files);
  expect(strFromU8(source)).toMatch(/70 of 100[\s\S]*What stands before the mark\?\n {2}return word/);
  expect(Object.keys(unzipSync(zip))).toEqual(["feedback.html", "code/echo.ts", "code/lib/say.ts"]);
  expect(strFromU8(unzipSync(zip)["feedback.html"])).toContain("100 of 100");
  expect(strFromU8(note)).toContain("There is no echo.ts");
});

test("Moodle: each folder of the download gets its own student's page", () => {
  const entries = [
    student("1", { lms: { returnAs: "Zoë Verrow_1_assignsubmission_file" } }),
    ungraded("3", { lms: { returnAs: "Cy Dunmarrow_3_assignsubmission_onlinetext_" } }),
  ];
  const results = classOf(entries, { platform: "moodle" });
  const files = Object.entries(unzipSync(zipOf(results))).map(([path, bytes]) => [path, strFromU8(bytes)]);
  expect(files).toEqual([
    ["Zoë Verrow_1_assignsubmission_file/feedback.html", renderFeedbackPage(entries[0], results, SUBMISSION)],
    ["Cy Dunmarrow_3_assignsubmission_onlinetext_/feedback.html", renderFeedbackPage(entries[1], results)],
  ]);
});

test("there is no zip for another platform, or with nothing to put in it", () => {
  expect(zipOf({ ...CANVAS, platform: "blackboard" })).toBeUndefined();
  expect(zipOf(classOf([student("1")], { platform: "canvas" }))).toBeUndefined();
});

test("the bytes are the same in every time zone", () => {
  const [east, west] = ["Pacific/Kiritimati", "America/Los_Angeles"].map((zone) => {
    vi.stubEnv("TZ", zone);
    return { offset: new Date().getTimezoneOffset(), bytes: zipOf(CANVAS) };
  });
  expect(east.offset).not.toBe(west.offset);
  expect(east.bytes).toEqual(west.bytes);
});

test("feedback whose mark is pending is neither in the zip nor to be sent by hand", () => {
  const pending = [
    unmarked("2", { lms: { returnAs: "b_2_72_echo.ts" } }),
    inConflict("4", { lms: { returnAs: "d_4_74_essay.docx" } }),
  ];
  const results = classOf([CANVAS.submissions[0], ...pending], { platform: "canvas" });
  expect(Object.keys(unzipSync(zipOf(results)))).toEqual(["verrowinès_1_71_echo.ts"]);
  expect(leftOutOfZip(results, lmsOf("canvas"))).toEqual([]);
});
