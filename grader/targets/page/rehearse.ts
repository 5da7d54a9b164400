import { on } from "node:events";
import { threadForEngine } from "../../engine/pool/engine-thread.js";
import type { Assignment } from "../../model/assignment.js";
import { problemsOf } from "../../model/problems.js";
import { hasFullMarks, type Result } from "../../model/result.js";
import { sentence } from "../../report/wording.js";
import { builtFile } from "../../support/kit.js";
import { ROOM_FOR_CALLS } from "./limits.js";
import type { Answer, FromWorker, Question, Topic, Work } from "./messages.js";

function withoutNode(symptom: string): string {
  return `${sentence(symptom.trim())} There a spec has none of Node's modules and globals but node:assert.`;
}

function whatFails(result: Result): string {
  const [problem] = problemsOf(result);
  if (!problem) return withoutNode(`${result.reason}`);
  const { kind, headline, explanation = "" } = problem.failure;
  const tooDeep = `A page has ${ROOM_FOR_CALLS}, and the solution needs more`;
  return kind === "recursion" ? `${tooDeep} in ${problem.checks[0].id}.` : withoutNode(`${headline}. ${explanation}`);
}

/** Has a page's own worker check the solution, within a browser's limits. Gives what stands in the way, if anything. */
export async function obstacleInBrowser(
  worker: string,
  assignment: Assignment,
  solution: Work,
): Promise<string | undefined> {
  const thread = threadForEngine(builtFile("targets/page/rehearsal-thread.js"), worker);
  const messages = on(thread, "message") as AsyncIterator<[FromWorker]>;
  async function ask<Of extends Topic>(topic: Of, question: Question<Of>): Promise<Answer<Of>> {
    thread.postMessage({ topic, question });
    for (;;) {
      const [message]: [FromWorker] = (await messages.next()).value;
      if ("error" in message) throw new Error(message.error);
      if ("answer" in message) return message.answer as Answer<Of>;
    }
  }
  try {
    await ask("start", { assignment });
    const result = await ask("check", { work: solution });
    return hasFullMarks(result) ? undefined : whatFails(result);
  } catch (error) {
    return withoutNode((error as Error).message);
  } finally {
    await thread.terminate();
  }
}
