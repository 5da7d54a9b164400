import type { Detector } from "../suspect.js";
import { assignsInCondition } from "./conditions.js";

/** Where two entries suspect the same code, the earlier is tried first. */
export const DETECTORS: Detector[] = [assignsInCondition];
