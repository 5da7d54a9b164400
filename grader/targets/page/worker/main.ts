// The page's worker. All of the student's code runs here, in the sandbox, so that nothing it does can freeze the page.
import { Grader } from "../../../engine/grader.js";
import type { TypeWorkLimit } from "../../../engine/read/read-code.js";
import { collectSubmission, type FileStore, TooLong } from "../../../intake/collect.js";
import { notGraded } from "../../../model/result.js";
import type { Submission } from "../../../model/submission.js";
import type { TracedResult } from "../../../model/trace.js";
import type { Answers, FromWorker, ToWorker, Work } from "../messages.js";
import { Language } from "./language.js";
import { BROWSER } from "./platform.js";
import { play } from "./play.js";

let grader: Grader;
let language: Language;
let typeOverruns = 0;

const send = (message: FromWorker): void => postMessage(message);

const onTypes: TypeWorkLimit = (work) => {
  send({ isOnTypes: true });
  try {
    return work();
  } finally {
    send({ isOnTypes: false });
  }
};

/** The files are read as a handout's folder is, and so within the same limits. */
function submissionOf(work: Work): Promise<Submission> {
  const { assignment } = grader.context;
  const store: FileStore = {
    size: (path) => (Object.hasOwn(work, path) ? work[path].length : undefined),
    read: (path) => new TextEncoder().encode(work[path]),
  };
  return collectSubmission(assignment.mainFile, store, assignment);
}

const ANSWERS: Answers = {
  async start({ assignment }) {
    grader = await Grader.create(assignment, BROWSER);
    language = new Language(grader.context.workspace);
  },
  async check({ work }) {
    try {
      return await grader.grade(await submissionOf(work), { typeOverruns }, onTypes);
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
      return notGraded(grader.context.assignment, error.message);
    }
  },
  async trace({ work, part, check }) {
    const options = { typeOverruns, trace: { part, check, inFull: true } };
    const result: TracedResult = await grader.grade(await submissionOf(work), options, onTypes);
    return result.trace;
  },
  play: async (playing) => play(grader.context, await submissionOf(playing.work), playing),
  underline: ({ work, file }) => onTypes(() => language.underlines(work, file)),
  suggest: ({ work, file, position }) => onTypes(() => language.suggestions(work, file, position)),
  describe: ({ work, file, position, name }) => onTypes(() => language.description(work, file, position, name)),
};

// Vitest's runner raises the limit to record a stack for each test that it registers, and nobody reads them here.
Object.defineProperty(Error, "stackTraceLimit", { get: () => 0, set: () => {} });

// The page asks one question at a time.
addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  typeOverruns = data.typeOverruns ?? 0;
  try {
    send({ answer: await ANSWERS[data.topic](data.question as never) });
  } catch (error) {
    send({ error: (error as Error).message });
  }
});
