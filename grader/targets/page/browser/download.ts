import { strToU8, zipSync } from "fflate";
import { assignment } from "./assignment.js";
import { state, update } from "./state.js";
import { noteDownloaded } from "./work.js";

/** One file goes as it is, and several as a zip. */
export function downloadName(): string {
  const names = Object.keys(state.work);
  return names.length === 1 ? names[0] : `${assignment.id}.zip`;
}

export function download(): void {
  const files = Object.entries(state.work).map(([name, text]) => [name, strToU8(text)] as const);
  const bytes = files.length === 1 ? files[0][1] : zipSync(Object.fromEntries(files));
  // With a type that it knows, a browser may put another ending on the name.
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: downloadName() }).click();
  noteDownloaded();
  update({ notice: { text: `Look for ${downloadName()} among your downloads. Hand that in, or keep it as a copy.` } });
}
