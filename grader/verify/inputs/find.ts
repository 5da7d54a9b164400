import { once } from "node:events";
import { threadForEngine } from "../../engine/pool/engine-thread.js";
import { builtFile } from "../../support/kit.js";
import { oneLine } from "../../support/text.js";
import type { Searched, ToSearch } from "./thread.js";

/** Lists the specs' tests, and looks for a new one that catches each survivor. */
export async function findCatchers(work: ToSearch): Promise<Searched> {
  // The specs are to make the dates that they make in a worker, and a thread has no time zone of its own.
  process.env.TZ = "UTC";
  const thread = threadForEngine(builtFile("verify/inputs/thread.js"), work);
  try {
    const [searched] = (await once(thread, "message")) as [Searched];
    if (searched.failure) console.error(`The search for inputs that catch faults failed: ${oneLine(searched.failure)}`);
    return searched;
  } finally {
    await thread.terminate();
  }
}
