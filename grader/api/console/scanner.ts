// What `import … from "gradekit/scanner"` gives outside the sandbox: a `Scanner` that reads the real standard input.
import { readOtherwiseFrom } from "./input.js";
import { standardInputLines } from "./standard-input.js";

export { Scanner } from "./shared-scanner.js";

readOtherwiseFrom(standardInputLines());
