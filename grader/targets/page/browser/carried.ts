import { CARRIERS } from "../given.js";

type Carried = keyof typeof CARRIERS;

export function carriedText(what: Carried): string {
  return document.getElementById(CARRIERS[what])?.textContent ?? "";
}

export function carriedBytes(what: Carried): Uint8Array<ArrayBuffer> {
  const text = atob(carriedText(what));
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` takes many times as long.
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function unpacked(what: Carried): Response {
  return new Response(new Blob([carriedBytes(what)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
