// To import a CommonJS package, Node first scans all its source for exports, which here takes a fifth of a second.
import common = require("@ts-morph/common");

export import ts = common.ts;

/** The edition of the language that students write. */
export const LIBRARY = "es2023";

/** The declarations of the compiler's library for that edition, and of all that it builds on, as one text. */
export function libraryDeclarations(): string {
  const files = new Map(common.getLibFiles().map(({ fileName, text }) => [fileName, text]));
  const take = (library: string): string => {
    const text = files.get(`lib.${library}.d.ts`) ?? "";
    files.delete(`lib.${library}.d.ts`);
    return text.replace(/^\/\/\/ <reference lib="(.+)" \/>/gm, (_, other) => take(other));
  };
  return take(LIBRARY);
}
