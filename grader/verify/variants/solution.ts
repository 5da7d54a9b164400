export { nameOf, type Solution } from "../../engine/variants/solution.js";
export { type Change, withChanges } from "../../model/change.js";
