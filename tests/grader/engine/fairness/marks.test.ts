import { beforeAll, chai, describe, expect, test } from "vitest";
import { sumOfPoints } from "../../../../grader/model/result.js";
import { edited, gradeEach, lossesOf, PLAIN } from "../../../support/submissions.js";
import * as damage from "./cases/damage.js";
import * as helperUse from "./cases/helper-use.js";
import * as loading from "./cases/loading.js";
import * as oneMistake from "./cases/one-mistake.js";
import * as rightPlay from "./cases/right-play.js";
import * as slips from "./cases/slips.js";
import * as unearned from "./cases/unearned.js";

/** A case is `[title, where it loses marks, ...edits of PLAIN]`. Where the handout leaves room, that is a pattern. */
const TABLES = { ...rightPlay, ...slips, ...helperUse, ...oneMistake, ...damage, ...loading, ...unearned };

chai.config.truncateThreshold = 0;

describe.for(Object.keys(TABLES))("%s", (name) => {
  const cases = TABLES[name].map(([title, losses, ...edits], at) => ({ title, losses, edits, at }));
  let results = [];
  beforeAll(async () => {
    const sources = cases.map(({ edits }) => edited(PLAIN, ...edits));
    results = await gradeEach(sources, "guess-the-word", { skipTypes: true, marksOnly: true });
  });

  test.for(cases.map((one) => [one.title, one]))("%s", ([, { losses, at }]) => {
    const { score, parts } = results[at];
    if (typeof losses === "string") expect(lossesOf(results[at])).toBe(losses);
    else expect(lossesOf(results[at])).toMatch(losses);
    if (name === "slipsInPlay") expect(parts.find(({ id }) => id === "play").score).toBeGreaterThanOrEqual(15);
    expect(sumOfPoints(parts.map((part) => part.score))).toBe(score);
    for (const part of parts) {
      expect(sumOfPoints(part.checks.map(({ points }) => points))).toBe(part.maxScore);
      expect(sumOfPoints(part.checks.filter(({ passed }) => passed).map(({ points }) => points))).toBe(part.score);
    }
  });
});
