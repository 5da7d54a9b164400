// Ports of Node's own code, which are slow to load and which most checks never need. Only CommonJS can wait to load a
// package until it is called for, both in Node and in a bundle.
export = {
  formatting: (): typeof import("node-inspect-extracted") => require("node-inspect-extracted"),
  // Its bare name would give the host's own module.
  bytes: (): typeof import("buffer") => require("buffer/index.js"),
};
