// To import a CommonJS package, Node first scans all its source for exports, which here takes a fifth of a second.
// And this file of the package is the compiler alone, without three megabytes of libraries.
export import ts = require("@ts-morph/common/dist/typescript.js");

/** The edition of the language that students write. */
export const LIBRARY = "es2023";
