import fc from "fast-check";
import { PLAIN } from "./submissions.js";

export const GRADED = [
  "isValidGuess",
  "generateArrayOfGuesses",
  "checkAndUpdate",
  "getWordToDisplay",
  "isWordGuessed",
  "play",
];

/** Enough of a scanner for PLAIN and its edits, which have no comments, regular expressions or nested templates. */
export const TOKEN = /`[^`]*`|"[^"]*"|'[^']*'|[\w$]+|[=!<>+\-&|]+|\.\.\.|\S/g;

export const FRAGMENTS = [
  ..."{}()[]`\"';:,.<>=\\/*#@?\n\r\u2028\ufeff\0é😀\ud800",
  ...["${", "/*", "*/", "//", "=>", "```", "=======", "<<<<<<< a", "#!", "\\u", "09", "a:", "int x = 0;", "play(1);"],
  ..."export default function class const let import from return await async else while yield enum"
    .split(" ")
    .map((word) => ` ${word} `),
  ..."namespace declare global type interface static new this super arguments eval using"
    .split(" ")
    .map((word) => ` ${word} `),
  ...GRADED,
];

const fragment = fc.constantFrom(...FRAGMENTS);

/** PLAIN, with stretches of it replaced by fragments. */
const damaged = fc
  .array(fc.tuple(fc.nat(PLAIN.length), fc.nat(12), fragment), { minLength: 1, maxLength: 6 })
  .map((cuts) => cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), PLAIN));

export const anyText = fc.oneof(
  damaged,
  damaged,
  fc.array(fragment, { maxLength: 80, size: "max" }).map((parts) => parts.join("")),
  fc.shuffledSubarray(PLAIN.split("\n")).map((lines) => lines.join("\n")),
  fc.string({ unit: "binary", maxLength: 200, size: "max" }),
);
