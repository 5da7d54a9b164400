import { expect, test } from "vitest";
import { publicChecksSuffice } from "../../../../grader/verify/claims/public.js";
import { headlines, loadFares } from "../../../support/verify-course.js";

test("names a part whose tests are all hidden", async () => {
  const parts = [
    {
      id: "fare",
      checks: [
        { id: "a", hidden: true },
        { id: "approach", hidden: false },
      ],
    },
    {
      id: "run",
      checks: [
        { id: "b", hidden: true },
        { id: "c", hidden: false },
      ],
    },
  ];
  expect(headlines(await publicChecksSuffice(await loadFares(), { parts, steps: { a: 1, b: 1, c: 1 } }))).toEqual([
    "fare has no test that students can run",
  ]);
});
