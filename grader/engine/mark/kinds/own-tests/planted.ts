import type { Accepted } from "../../../../course/accepted.js";
import { plantFaults } from "../../../edits/planting/faults.js";
import { messagesIn } from "../../../edits/planting/messages.js";
import { openSolution } from "../../../edits/planting/solution.js";
import { isAccepted, withOccurrences } from "../../../edits/planting/variant.js";
import type { Workspace } from "../../../read/workspace.js";
import type { FaultyVersion } from "./faults.js";

const MOST_TRIED = 100;
const MOST_PLANTED = 20;

/** Evenly spread through the list, and so through the solution. */
function atMost<Item>(most: number, items: Item[]): Item[] {
  const kept = Math.min(most, items.length);
  return Array.from({ length: kept }, (_, at) => items[Math.floor((at * items.length) / kept)]);
}

/** Faulty versions for a teacher who wrote none: some of the faults that `verify` plants, which the solution's tests catch. */
export function plantedVersions(
  workspace: Workspace,
  accepted: Accepted[],
  isCaught: (version: Pick<FaultyVersion, "changes">) => boolean,
): FaultyVersion[] {
  const solution = openSolution(workspace);
  const faults = withOccurrences(plantFaults(solution, messagesIn(solution))).filter(
    (fault) => !isAccepted(fault, accepted),
  );
  const chosen = atMost(MOST_PLANTED, atMost(MOST_TRIED, faults).filter(isCaught));
  return chosen.map(({ changes, identity, mutation }, at) => {
    // The names of the solution's own helpers are no business of the student's.
    const owner = workspace.assignment.graded.includes(identity.in.split(".")[0]) ? identity.in : "the code";
    return { title: `fault ${at + 1}, where ${owner} has ${mutation}`, changes };
  });
}
