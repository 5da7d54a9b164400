import { Unreadable } from "./node.js";

/** How each kind starts, in hexadecimal. A tar says what it is after the first file's name. */
const SIGNATURES: Record<string, RegExp> = {
  gzip: /^1f8b/,
  "7z": /^377abcaf271c/,
  rar: /^52617221/,
  bzip2: /^425a68/,
  xz: /^fd377a585a/,
  tar: /^(?!504b).{514}7573746172/,
};
export const SIGNATURE_BYTES = 262;

/** Nothing is wrong with the archive, but only zips are opened. */
export class OtherArchive extends Unreadable {
  constructor(kind?: string) {
    super(`is not a zip archive${kind ? ` but ${kind}` : ""}, and has to be unpacked by hand`);
  }
}

/** The kind of archive that starts with these bytes, whatever its name says, unless it is a zip. */
export function otherArchiveKind(start: Buffer): string | undefined {
  return Object.keys(SIGNATURES).find((kind) => SIGNATURES[kind].test(start.toString("hex")));
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isOtherArchiveName(name: string): boolean {
  return /\.(?:rar|7z|tar|tgz|gz|bz2|xz|zipx)$/i.test(name);
}
