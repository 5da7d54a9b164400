import { expect, test } from "vitest";
import { canvas } from "../../../../grader/lms/canvas/index.js";
import { student } from "../../../support/report-class.js";

const route = (returnAs, id = "501", rest = {}) => canvas.returnRoute(student(id, { lms: { returnAs }, ...rest }));

test.for([
  ["van_verrowinès_LATE_501_77_echo_1_2-1.ts", "source"],
  ["verrowada_501_77_echo.ts.TXT", "source"],
  ["verrowada_501_77_echo", "source"],
  ["verrowada_501_77_work.ZIP", "zip"],
  ["verrowada_501_77_index.html", "page"],
])("%s keeps its name, as %s", ([path, format]) => {
  expect(route(path)).toEqual({ path, format });
});

test("the first two numbers are the user's and the file's, even when the name ends in one", () => {
  expect(route("team_12_501_77_echo.ts").path).toBe("team_501_77_echo.ts");
});

test("anonymous work keeps its name", () => {
  expect(route("LATE_anon_x9Qz_77_echo.ts", "anon_x9Qz").path).toBe("LATE_anon_x9Qz_77_echo.ts");
});

test("source goes back under an odd ending only if that very file was graded", () => {
  expect(route("v_501_77_echo.tss", "501", { gradedFile: "v_501_77_echo.tss" }).format).toBe("source");
  expect(route("v_501_77_essay.docx").obstacle).toContain("essay.docx");
});

test.for([undefined, "verrowada_501_text.html", "verrowada_501_link.html"])("%s has no file to answer", (name) => {
  expect(route(name).obstacle).toContain("handed in a file");
});

test.for([
  ["v_501_77_linked-list.ts", "v_501_77_feedback-linked-list.ts"],
  ["v_501_77_my_links.zip", "v_501_77_my_feedback-links.zip"],
  ["link_501_77_linked_list.ts", "link_501_77_linked_list.ts"],
])("%s goes back as %s, which is not taken for a link", ([name, path]) => {
  expect(route(name).path).toBe(path);
});

test("nothing can be returned to a quiz", () => {
  expect(route("verrow_ada501_question_70_77_echo.ts").obstacle).toContain("quiz");
});

test("no name leads out of the zip", () => {
  expect(route("../..\\v_501_77_a/b.ts").path).toBe("..-..-v_501_77_a-b.ts");
});
