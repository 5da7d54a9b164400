import { expect, test } from "vitest";
import { publicChecksSuffice } from "../../../../grader/verify/claims/public.js";
import { headlines, loadFares } from "../../../support/verify-course.js";

test("names a part whose tests are all hidden", async () => {
  const parts = [
    { id: "fare", checks: [{ hidden: true }] },
    { id: "run", checks: [{ hidden: true }, { hidden: false }] },
  ];
  expect(headlines(await publicChecksSuffice(await loadFares(), { parts }))).toEqual([
    "fare has no test that students can run",
  ]);
});
