import type { Intent } from "../intent.js";
import type { View } from "../view.js";
import { ask, inTurn, Refusal, show } from "./server.js";
import { state, type Unsaved, update } from "./state.js";
import { forget, store, stored } from "./storage.js";

/** Each action is noted here before it is sent, and stays until the server has it on the disk, or the marker gives it up. */

/** An action that takes longer than this is listed, so that the list does not flicker at every key. */
export const SLOW_MILLISECONDS = 400;

function put(one: Unsaved): void {
  store("unsaved", one);
  update({ unsaved: [...state.unsaved.filter(({ id }) => id !== one.id), one].sort((a, b) => a.at - b.at) });
}

export function giveUp(one: Unsaved): void {
  forget("unsaved", one);
  update({ unsaved: state.unsaved.filter(({ id }) => id !== one.id) });
}

/** Sends them in the order in which they were done, and stops at the first that gets no answer. */
export async function sendUnsaved(): Promise<void> {
  for (const one of state.unsaved.filter(({ why }) => why === undefined)) {
    if (!state.unsaved.includes(one)) continue;
    try {
      const { id, marker, intent } = one;
      const { did, view } = await ask<{ did: string; view: View }>(
        "actions",
        { student: state.student?.id },
        { id, marker, intent },
      );
      state.message = `${did}.`;
      show(view);
      giveUp(one);
    } catch (error) {
      const { message } = error as Error;
      state.message = "";
      if (!(error instanceof Refusal)) return update({ offline: message });
      put({ ...one, why: message });
    }
  }
}

/** It shows as not saved at once. Gives it back if it is still not saved after the first try. */
export async function save(intent: Intent, what: string): Promise<Unsaved | undefined> {
  const at = Math.max(Date.now(), (state.unsaved.at(-1)?.at ?? 0) + 1);
  const id = crypto.randomUUID();
  put({ id, at, marker: state.marker, intent, what });
  setTimeout(() => update({}), SLOW_MILLISECONDS + 50);
  await inTurn(sendUnsaved);
  return state.unsaved.find((one) => one.id === id);
}

export function tryAgain(one: Unsaved): void {
  put({ ...one, why: undefined });
  inTurn(sendUnsaved);
}

/** Takes over what an earlier page left. */
export function restoreUnsaved(): void {
  for (const one of stored<Unsaved>("unsaved")) put(one);
}
