import type { Detector } from "../suspect.js";
import { CALLS } from "./calls.js";
import { COLLECTIONS } from "./collections.js";
import { CONDITIONS } from "./conditions.js";
import { HABITS } from "./habits.js";
import { NAMES } from "./names.js";
import { OTHER_LANGUAGES } from "./other-languages.js";
import { RESULTS } from "./results.js";
import { VALUES } from "./values.js";
import { VARIABLES } from "./variables.js";

/** Where two entries suspect the same node, the earlier is tried first. */
export const DETECTORS: Detector[] = [
  ...OTHER_LANGUAGES,
  ...NAMES,
  ...HABITS,
  ...CONDITIONS,
  ...CALLS,
  ...RESULTS,
  ...VARIABLES,
  ...COLLECTIONS,
  ...VALUES,
];
