// What `import … from "gradekit"` gives outside the grader: the API, with the solution running natively behind it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setRunningTest } from "../../api/running-test.js";
import { decodeSource } from "../../support/decode.js";
import { converseNatively } from "./converse.js";
import { nativeRun } from "./run.js";

export * from "../../api/index.js";

setRunningTest({
  converse: (dialogue, entry) => converseNatively(entry as () => unknown, dialogue),
  answerWith: (answers) => void Object.assign(nativeRun().answers, answers),
  sourceText: (file) => decodeSource(readFileSync(join(nativeRun().solutionFolder, file))),
  get disk() {
    return nativeRun().disk;
  },
});
