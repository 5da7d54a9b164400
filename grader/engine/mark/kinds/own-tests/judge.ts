import type { CreateJudge } from "../../judge.js";
import type { Withheld } from "./faults.js";

// Few assignments have this kind of part, so its code is loaded only for those.
export const createOwnTestsJudge: CreateJudge = async ([part], context) => {
  const withheld = context.assignment.withheld?.[part.kind] as Withheld | undefined;
  return withheld && context.assignment.solution
    ? (await import("./on-versions.js")).judgeOnVersions(part, context, withheld)
    : (await import("./on-own-code.js")).judgeOnOwnCode(part, context);
};
