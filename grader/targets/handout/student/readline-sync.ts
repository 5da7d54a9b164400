import { standardInputLines } from "../../../api/console/standard-input.js";
import { askingWith, readlineSync } from "../../../engine/node/input/prompts.library.js";

const whole = readlineSync(askingWith(standardInputLines()));

export const { question, questionInt, questionFloat, prompt, promptLoop, setDefaultOptions } = whole;
export const { keyIn, keyInYN, keyInYNStrict, keyInPause, keyInSelect } = whole;
// The second name is what `require` gives.
export { whole as default, whole as "module.exports" };
