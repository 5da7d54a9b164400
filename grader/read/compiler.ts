// To import a CommonJS package, Node first scans all its source for exports, which here takes a fifth of a second.
import tsMorph = require("ts-morph");

export import ts = tsMorph.ts;
export import Project = tsMorph.Project;
export type SourceFile = tsMorph.SourceFile;
