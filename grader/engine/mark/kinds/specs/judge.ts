import { neverVaries } from "../../constant.js";
import type { CreateJudge } from "../../judge.js";
import { planParts } from "../../plan.js";
import { type Judged, judgeParts } from "../../swaps.js";
import { partResult } from "./part-result.js";

export const createSpecsJudge: CreateJudge = async (_parts, { assignment, definition }, specs) => {
  const plan = planParts(assignment.id, definition, await specs.list());
  return {
    async mark({ program, judged, parts }) {
      await judgeParts(specs, plan, program, judged);
      parts.push(...plan.map(({ part }) => partResult(judged.get(part.id) as Judged, program.code)));
    },
    learnFrom({ judged }) {
      for (const [id, { planned, best }] of judged) planned.solutionVaries = !neverVaries(id, best?.checks ?? []);
    },
  };
};
