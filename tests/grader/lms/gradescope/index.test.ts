import { expect, test } from "vitest";
import { labels, readBothWays, work } from "../../../support/downloads.js";

const YAML = `---
submission_1:
  :submitters:
  - :name: !binary |-
      ${Buffer.from("Inés Arvelo").toString("base64")}
    :sid: '00771'
  :results:
    output: "unclosed
...
submission_2:
  :submitters:
  - :name: Kim Brontz
    :sid:
  - :name: Oda Culvey
`;
const CSV = "First Name,Last Name,Submission ID\nInés,Arvelo,1\nKim,Brontz,2\nOda,Culvey,2\nPat,Dunn,\n";
const NAMES = ["Inés Arvelo", "Kim Brontz and Oda Culvey"];

test.for([
  ["yml", YAML, NAMES],
  ["csv", CSV, NAMES],
  ["yml", "submission_1:\n  :submitters:\n  - [", [undefined, undefined]],
  ["csv", '"', [undefined, undefined]],
])("the metadata only supplies names (%s, %#)", async ([extension, metadata, names]) => {
  const download = await readBothWays({
    "assignment_7_export/submission_1/word-game.ts": work("a"),
    "assignment_7_export/submission_2/hw/word-game.ts": work("b"),
    [`assignment_7_export/submission_metadata.${extension}`]: metadata,
  });
  expect(download).toMatchObject({ platform: "gradescope", warnings: [] });
  expect(labels(download)).toEqual({ submission_1: "a", submission_2: "b" });
  expect(download.students.map(({ student }) => student.name)).toEqual(names);
});
