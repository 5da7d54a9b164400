import { bareCode } from "../tokens.js";

const JAVA_LINE = [
  /^\s*(import\s+javax?\.|package\s+[\w.]+;)/m,
  /^\s*(export\s+)?(public|private)\s+(final\s+)?(class\s|static\s+(?!(get|set|async)\s)[\w<>[\]]+\s+\w+\s*\()/m,
  /\b(int|char|boolean|double|String|Scanner)(\[\])?\s+\w+\s*[=;,:()]/,
  /\bSystem\.(out|in)\b|\bnew\s+(int|char)\s*\[/,
];

const ONLY_IN_TYPESCRIPT = /\bfunction\s+[\w$]+\s*\(|=>|\bexport\s+(default\s+)?class\b|\bconstructor\s*\(/;

export function isJavaLine(line: string): boolean {
  return JAVA_LINE.some((pattern) => pattern.test(bareCode(line)));
}

/** A whole file of Java, as against TypeScript with a line of Java in it. */
export function isJavaFile(text: string): boolean {
  if (!JAVA_LINE.some((pattern) => pattern.test(text))) return false;
  const code = bareCode(text);
  return !ONLY_IN_TYPESCRIPT.test(code) && code.split("\n").some(isJavaLine);
}
