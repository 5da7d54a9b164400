import type { PartKinds } from "../../../course/part-kind.js";
import { ownTests } from "./own-tests/definition.js";
import { requiredHelpers } from "./required-helpers/definition.js";
import { specs } from "./specs/definition.js";

/** Each kind has its judge in `judges.ts`. The lists are apart because a command must not wait for the compiler to load. */
export const PART_KINDS = { specs, "required-helpers": requiredHelpers, "own-tests": ownTests } satisfies PartKinds;

export type KindName = keyof typeof PART_KINDS;
