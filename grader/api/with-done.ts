/** Ends a test. Given an error, it fails it. */
export type Done = ((error?: unknown) => void) & { fail(error: unknown): void };

/** Makes a test or a hook of a function that calls `done` when it has finished, as in Jest and Mocha. */
export function withDone(body: (done: Done) => unknown): () => Promise<void> {
  return () =>
    new Promise((resolve, reject) => {
      const done = (error?: unknown): void => (error ? reject(error) : resolve());
      Promise.resolve(body(Object.assign(done, { fail: reject }))).catch(reject);
    });
}
