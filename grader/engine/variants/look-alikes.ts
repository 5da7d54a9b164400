/** What is easily written for what. Faults are planted by these tables, and looked for by them. */

export const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "**": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/="],
  "/=": ["*="],
  "&&": ["||"],
  "||": ["&&"],
};

export const METHODS: Map<string, string[]> = new Map([
  ["min", ["max"]],
  ["max", ["min"]],
  ["floor", ["ceil", "round"]],
  ["ceil", ["floor", "round"]],
  ["round", ["floor", "ceil"]],
  ["every", ["some"]],
  ["some", ["every"]],
  ["startsWith", ["endsWith"]],
  ["endsWith", ["startsWith"]],
  ["toUpperCase", ["toLowerCase"]],
  ["toLowerCase", ["toUpperCase"]],
]);
