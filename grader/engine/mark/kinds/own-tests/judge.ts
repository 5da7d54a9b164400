import type { CreateJudge } from "../../judge.js";
import type { Withheld } from "./faults.js";
import { judgeOnOwnCode } from "./on-own-code.js";
import { judgeOnVersions } from "./on-versions.js";

export const createOwnTestsJudge: CreateJudge = ([part], context) => {
  const withheld = context.assignment.withheld?.[part.kind] as Withheld | undefined;
  return withheld && context.assignment.solution
    ? judgeOnVersions(part, context, withheld)
    : judgeOnOwnCode(part, context);
};
