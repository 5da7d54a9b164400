import { standardInputLines } from "../../../api/console/standard-input.js";
import { askingWith, promptSync } from "../../../engine/node/input/prompts.library.js";

const whole = promptSync(askingWith(standardInputLines()));

// The second name is what `require` gives.
export { whole as default, whole as "module.exports" };
