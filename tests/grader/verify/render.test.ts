import { expect, test } from "vitest";
import { renderVerification } from "../../../grader/verify/render.js";

const flaw = { headline: "It is \x1b[2Jwrong", place: "a.ts:3", evidence: ["- a\x07"], remedy: "Fix it." };
const render = (flaws, colour = false) =>
  renderVerification({ id: "fares", isCutShort: false, claims: [{ title: "It holds", flaws }] }, colour);

test("gives a remedy once, and says when it leaves flaws out", () => {
  const text = render(new Array(30).fill(flaw));
  expect(text.match(/Fix it/g)).toHaveLength(1);
  expect(text).toContain("12. It is wrong");
  expect(text).not.toContain("13.");
  expect(text).toContain("30 things to fix, of which 12 are shown");
});

test("has terminal codes only when colour is asked for", () => {
  expect(render([flaw]).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(render([], true)).toContain("\x1b[32mok");
});

test("gives advice without calling the assignment unfit", () => {
  const claims = [{ title: "It holds", flaws: [], advice: ["Give fare a hint."] }];
  expect(renderVerification({ id: "fares", isCutShort: false, claims }, false)).toMatch(
    /: fit to hand out.*- Give fare a hint/s,
  );
});
