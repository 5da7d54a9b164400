import { expect, test } from "vitest";
import { DOWNLOAD_FORMATS, ROSTER_FORMATS } from "../../../grader/lms/list.js";
import { rosterOf } from "../../support/downloads-rosters.js";

test("the least distinctive formats are tried last", () => {
  const platforms = (formats) => formats.map(({ platform }) => platform);
  expect(platforms(DOWNLOAD_FORMATS)).toEqual(["moodle", "blackboard", "brightspace", "gradescope", "canvas"]);
  expect(platforms(ROSTER_FORMATS)).toEqual(["brightspace", "blackboard", "canvas", "moodle"]);
});

test("a file that is no roster is answered with every kind that is", async () => {
  await expect(rosterOf("name,mark\nann,3\n")).rejects.toThrow(
    "like that of a Canvas, Blackboard or Brightspace gradebook or a Moodle grading worksheet. Use the file",
  );
});
