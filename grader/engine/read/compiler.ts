// To import a CommonJS package, Node first scans all its source for exports, which here takes a fifth of a second.
import common = require("@ts-morph/common");
import tsMorph = require("ts-morph");

export import ts = tsMorph.ts;
export import Project = tsMorph.Project;

/** The declarations of one of the compiler's libraries, such as `es2023`, and of all that it builds on, as one text. */
export function libraryDeclarations(name: string): string {
  const files = new Map(common.getLibFiles().map(({ fileName, text }) => [fileName, text]));
  const take = (library: string): string => {
    const text = files.get(`lib.${library}.d.ts`) ?? "";
    files.delete(`lib.${library}.d.ts`);
    return text.replace(/^\/\/\/ <reference lib="(.+)" \/>/gm, (_, other) => take(other));
  };
  return take(name);
}
