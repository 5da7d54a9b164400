import type { Dialogue, Transcript } from "./conversation/transcript.js";
import type { Disk } from "./disk.js";

/** The grader fills this in while a check runs. Under plain vitest it is empty, and the solution runs natively. */
export const sandboxHook: {
  play?: (dialogue: Dialogue) => Transcript;
  answerWith?: (answers: Dialogue["answers"]) => void;
  disk?: Disk;
} = {};
