import { expect, test } from "vitest";
import { returnRoute } from "../../../../grader/report/html/return-route.js";
import { student } from "../../../support/report-class.js";

const canvas = (returnAs, id = "501", rest = {}) => returnRoute(student(id, { lms: { returnAs }, ...rest }), "canvas");
const moodle = (lms) => returnRoute(student("88", { lms }), "moodle");

test.for([
  ["van_verrowinès_LATE_501_77_echo_1_2-1.ts", "source"],
  ["verrowada_501_77_echo.ts.TXT", "source"],
  ["verrowada_501_77_echo", "source"],
  ["verrowada_501_77_work.ZIP", "zip"],
  ["verrowada_501_77_index.html", "page"],
])("Canvas: %s keeps its name, as %s", ([path, form]) => {
  expect(canvas(path)).toEqual({ path, form });
});

test("Canvas: the first two numbers are the user's and the file's, even when the name ends in one", () => {
  expect(canvas("team_12_501_77_echo.ts").path).toBe("team_501_77_echo.ts");
});

test("Canvas: anonymous work keeps its name", () => {
  expect(canvas("LATE_anon_x9Qz_77_echo.ts", "anon_x9Qz").path).toBe("LATE_anon_x9Qz_77_echo.ts");
});

test("Canvas: source goes back under an odd ending only if that very file was graded", () => {
  expect(canvas("v_501_77_echo.tss", "501", { gradedFile: "v_501_77_echo.tss" }).form).toBe("source");
  expect(canvas("v_501_77_essay.docx").obstacle).toContain("essay.docx");
});

test.for([undefined, "verrowada_501_text.html", "verrowada_501_link.html"])(
  "Canvas: %s has no file to answer",
  (name) => {
    expect(canvas(name).obstacle).toContain("handed in a file");
  },
);

test("Moodle: a member's folder gets the page, but not a group's, whose number may be a stranger's", () => {
  const member = "Owls-Ada Verrow_88_assignsubmission_file_";
  expect(moodle({ returnAs: member, group: "Owls" }).path).toBe(`${member}/feedback.html`);
  expect(moodle({ returnAs: "Owls A_88_assignsubmission_file", group: "Owl's_A" }).obstacle).toContain("group");
});

test("no name leads out of the zip", () => {
  expect(canvas("../..\\v_501_77_a/b.ts").path).toBe("..-..-v_501_77_a-b.ts");
  expect(moodle({ returnAs: ".." }).path).toBe("-/feedback.html");
});

test("Moodle is not sent feedback under a number that the worksheet does not confirm", () => {
  const entry = { id: "7", lms: { returnAs: "Team Red_7_assignsubmission_file" }, unmatched: "Number 7 is Bob Stone." };
  expect(returnRoute(entry, "moodle")).toEqual({ obstacle: expect.stringContaining("somebody else") });
});

test.for([
  ["v_501_77_linked-list.ts", "v_501_77_feedback-linked-list.ts"],
  ["v_501_77_my_links.zip", "v_501_77_my_feedback-links.zip"],
  ["link_501_77_linked_list.ts", "link_501_77_linked_list.ts"],
])("Canvas: %s goes back as %s, which is not taken for a link", ([name, path]) => {
  expect(canvas(name).path).toBe(path);
});

test("Moodle cannot be sent feedback for the default group, which has no number", () => {
  const entry = student("Default group", { lms: { returnAs: "Default group_assignsubmission_file" } });
  expect(returnRoute(entry, "moodle").obstacle).toContain("group's folder");
});

test("Canvas: nothing can be returned to a quiz", () => {
  expect(canvas("verrow_ada501_question_70_77_echo.ts").obstacle).toContain("quiz");
});
