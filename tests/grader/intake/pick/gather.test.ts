import { expect, test } from "vitest";
import { labelOf, pickFrom, work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";

const nested = (depth) => (depth === 0 ? { "word-game.ts": work("me") } : { "in.zip": zipOf(nested(depth - 1)) });

test("archives may be nested three deep, and no deeper", async () => {
  expect(labelOf(await pickFrom(nested(3)))).toBe("me");
  expect((await pickFrom(nested(4))).reason).toContain("lies inside 3 other archives");
});

test("an archive that claims to be huge is not unpacked", async () => {
  const { reason } = await pickFrom({ "a.zip": zipOf([{ name: "b.zip", content: "x", claimedSize: 400e6 }]) });
  expect(reason).toContain("a.zip/b.zip is past the limit of 20 archives and 300 MB for one student");
});

test("archives past the twentieth are named, and the rest is graded", async () => {
  const archives = Array.from({ length: 21 }, (_, at) => [`${100 + at}.zip`, zipOf({})]);
  const picked = await pickFrom({ ...Object.fromEntries(archives), "word-game.ts": work("me") });
  expect(picked).toMatchObject({ gradedFile: "word-game.ts", doubts: [expect.stringContaining("120.zip is past")] });
});
