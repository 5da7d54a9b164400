import { problemsToTell } from "../../../report/standing.js";
import { assignment } from "./assignment.js";
import { ask, Cancelled } from "./engine.js";
import { wrongLineOf } from "./problem.js";
import { type Pane, type State, state, update, visit } from "./state.js";

/** Shows a pane while the worker is asked for what goes in it. The student waits for one thing at a time. */
export async function waitFor(busy: State["busy"], pane: Pane, work: () => Promise<void>): Promise<void> {
  if (state.busy) return;
  update({ busy, pane, mishap: undefined });
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) update({ mishap: (error as Error).message });
  } finally {
    update({ busy: undefined });
  }
}

export function check(): Promise<void> {
  return waitFor("check", "feedback", async () => {
    const { work } = state;
    const result = await ask("check", { work });
    update({ checked: { result, work }, busy: undefined });
    const line = problemsToTell(result).slice(0, 1).map(wrongLineOf).at(0);
    // Someone who has typed on in the meantime is left where they are.
    if (line && state.work === work) visit(line);
  });
}

export function goToStep(wanted: number): void {
  const { walk } = state;
  const rows = walk?.trace?.rows ?? [];
  if (!walk || rows.length === 0) return;
  const at = Math.max(0, Math.min(wanted, rows.length - 1));
  update({ walk: { ...walk, at } });
  const row = rows.findLast((one, index) => index <= at && one.kind === "code");
  if (row?.kind === "code" && walk.work === state.work) visit(row.location);
}

/** Records a failed check: this one, or else the first. */
export function stepThrough(checkId?: string): Promise<void> {
  return waitFor("trace", "steps", async () => {
    const { work } = state;
    update({ walk: undefined });
    const part = assignment.parts.find(({ id }) => checkId?.startsWith(`${id}/`))?.id;
    const trace = await ask("trace", { work, part, check: checkId });
    update({ walk: { trace, at: 0, work }, busy: undefined });
    goToStep(0);
    if (work === state.work) document.getElementById("next-step")?.focus();
  });
}
