import { INEXACT, type V8Service } from "./protocol.js";

export const V8_SERVICE: V8Service = {
  calculate: (name, value) => (INEXACT.includes(name) ? Math[name](Number(value)) : undefined),
};
