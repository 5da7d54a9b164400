import type { CreateJudge } from "../judge.js";
import type { KindName } from "./definitions.js";
import { createOwnTestsJudge } from "./own-tests/judge.js";
import { createHelpersJudge } from "./required-helpers/judge.js";
import { createSpecsJudge } from "./specs/judge.js";

export const JUDGES: Record<KindName, CreateJudge> = {
  specs: createSpecsJudge,
  "required-helpers": createHelpersJudge,
  "own-tests": createOwnTestsJudge,
};
