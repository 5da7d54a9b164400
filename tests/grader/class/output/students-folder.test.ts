import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refuseStudentsFolder } from "../../../../grader/class/output/check-folder.js";
import { scratchFolder } from "../../../support/scratch.js";

function writingTo(out) {
  const top = scratchFolder({
    "class/ann/src/sums.ts": "",
    "class/bob/essay.pdf": "",
    "class/eve/sums.ts": "",
    "class/eve/.gradekit.sha256": "",
    "class/marks/.gradekit.sha256": "",
    "class/marks/notes.txt": "",
    "class/runs/one/.gradekit.sha256": "",
    "class/prepared/overrides.csv": "",
    "elsewhere/sums.ts": "",
  });
  mkdirSync(join(top, "class/cy"));
  symlinkSync(join(top, "elsewhere"), join(top, "class/dee"), "junction");
  return () => refuseStudentsFolder(join(top, out), join(top, "class"));
}

test.for(["ann", "ann/src", "ann/new/marks", "bob", "cy", "dee/marks", "../elsewhere", "eve"])(
  "%s is a student's",
  (out) => {
    expect(writingTo(`class/${out}`)).toThrow("part of what was handed in");
  },
);

test.for(["anna", "new/marks", "marks", "runs/one", "runs/two", "prepared", "../marks"])("%s is nobody's", (out) => {
  expect(writingTo(`class/${out}`)).not.toThrow();
});
