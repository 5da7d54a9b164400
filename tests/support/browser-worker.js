// The engine in a browser's worker. It is told all that it needs in one message, and answers with the results.
import { Grader } from "../../grader/engine/grader.js";

function browserPlatform(engine, assets) {
  return {
    engine: async () => Uint8Array.from(atob(engine), (character) => character.charCodeAt(0)),
    assets,
    cpuSeconds: () => performance.now() / 1000,
    whenIdle(callback) {
      // Unlike a timer, a message is not held back by the browser.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = callback;
      port2.postMessage(null);
      return () => port1.close();
    },
    require(specifier) {
      throw new Error(`A browser has no ${specifier}`);
    },
  };
}

self.onmessage = async ({ data: { engine, assets, assignment, submissions, options } }) => {
  try {
    const grader = await Grader.create(assignment, browserPlatform(engine, assets));
    const results = [];
    for (const submission of submissions) results.push(await grader.grade(submission, options));
    self.postMessage(JSON.stringify(results));
  } catch (error) {
    self.postMessage(JSON.stringify(error.stack));
  }
};
