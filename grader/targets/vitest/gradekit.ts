// What `import … from "gradekit"` gives outside the grader: the API, with the solution running natively behind it.
import { setRunningTest } from "../../api/running-test.js";
import { converseNatively } from "./converse.js";
import { nativeRun } from "./run.js";

export * from "../../api/index.js";

setRunningTest({
  converse: (dialogue, entry) => converseNatively(entry as () => unknown, dialogue),
  answerWith: (answers) => void Object.assign(nativeRun().answers, answers),
  get disk() {
    return nativeRun().disk;
  },
});
