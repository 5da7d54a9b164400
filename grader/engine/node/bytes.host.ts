import ports from "./ports.host.cjs";

/** The commonest by far, and the web's own functions are much quicker at it than the port. */
const UTF_8 = /^utf-?8$/i;

/** As `Buffer.from` gives them. */
export function bytesOf(text: string, encoding: string = "utf8"): Uint8Array {
  if (UTF_8.test(encoding)) return new TextEncoder().encode(text);
  // The port reads base64url as base64, but does not know its name.
  return ports.bytes().Buffer.from(`${text}`, encoding.replace(/url$/i, "") as "hex");
}

/** As the `toString` of a `Buffer` gives it. */
export function textOf(bytes: Uint8Array, encoding: string = "utf8"): string {
  if (UTF_8.test(encoding)) return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (/^base64url$/i.test(encoding))
    return textOf(bytes, "base64").replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return ports
    .bytes()
    .Buffer.from(bytes)
    .toString(encoding as "hex");
}
