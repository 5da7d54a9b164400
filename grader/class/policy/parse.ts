import { type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { decodeSource } from "../../support/decode.js";
import { likelyMeaning } from "../../support/spelling.js";
import { clip, listed, oneLine } from "../../support/text.js";
import { UserError } from "../../support/user-error.js";
import type { TeachersFile } from "../output/teachers-file.js";
import { KEYS, POLICY, type WrittenPolicy } from "./schema.js";

export type Path = readonly PropertyKey[];

export interface ParsedPolicy {
  written: WrittenPolicy;
  /** "policy.yaml, line 3: " and the message. */
  at(path: Path, message: string): string;
}

const YAML_ADVICE: Record<string, string> = {
  DUPLICATE_KEY: "this key is there twice. Keep one of them.",
  MULTIPLE_DOCS: "a policy is one document. Take out the line with ---.",
};
const USUAL_ADVICE =
  "this is not YAML. Write key: value, with a space after the colon; indent lines that belong together alike; and put text that holds a colon or a # in quotes.";

/** Editors indent with tabs, which YAML forbids, and word processors put in their own spaces, quotes and minus signs. */
function asTyped(bytes: Uint8Array): string {
  return decodeSource(bytes)
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    "))
    .replace(/(?<=:\s+)[“„‘]([^“”‘’"\\\n]*)[”“’](?=\s*(?:[,}]|$))/gm, '"$1"')
    .replace(/(?<=points:\s+)[–−]/g, "-");
}

/** Where the last key of the path that exists is written. */
function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
  const item = isSeq(node) ? node.items[step as number] : pair?.key;
  return item ? (offsetOf(pair ? pair.value : item, rest) ?? (item as Node).range?.[0]) : undefined;
}

function complaint(issue: z.core.$ZodIssue): [Path, string] {
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    const likely = likelyMeaning(key, KEYS);
    const known = issue.path.length === 0 ? `The keys are ${listed(Object.keys(POLICY.shape))}.` : "";
    const advice = likely === key ? "Is it indented as it should be?" : likely ? `Did you mean ${likely}?` : known;
    return [[...issue.path, key], `there is no key "${clip(key, 40)}" here. ${advice}`.trim()];
  }
  const name = issue.path.findLast((step) => typeof step === "string") ?? "the policy";
  return [issue.path, `${clip(name, 40)} ${(issue.code === "invalid_key" ? issue.issues[0] : issue).message}.`];
}

/** The keys whose values are words for a student to read. */
const PROSE = ["reason", "text"];

/** Where YAML has taken part of such words for a sign of its own, and why they should have quotes. */
function cutProse(document: Document, source: string): [offset: number, message: string] | undefined {
  let found: [number, string] | undefined;
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !PROSE.includes(`${key.value}`) || !isScalar(value) || value.type !== "PLAIN") return;
      const [start = 0, end = 0] = value.range ?? [];
      if (/^[ \t]+#/.test(source.slice(end)))
        found ??= [
          start,
          `a # starts a comment, so ${key.value} would end at "${clip(`${value.value}`, 60)}". Put it in quotes.`,
        ];
      else if (value.tag || value.anchor)
        found ??= [start, `${key.value} would lose its first word, which starts with ! or &. Put it in quotes.`];
    },
  });
  return found;
}

/** Refuses the first mistake by its line. */
export function parsePolicy({ name, bytes }: TeachersFile): ParsedPolicy {
  const lineCounter = new LineCounter();
  const source = asTyped(bytes);
  const document = parseDocument(source, { schema: "failsafe", lineCounter, prettyErrors: false });
  const onLine = (offset: number | undefined, message: string): string =>
    oneLine(`${name}, line ${lineCounter.linePos(offset ?? document.contents?.range[0] ?? 0).line}: ${message}`);
  const at = (path: Path, message: string): string => onLine(offsetOf(document.contents, path), message);
  const [error] = document.errors;
  const cut = cutProse(document, source);
  if (cut && cut[0] <= (error?.pos[0] ?? cut[0])) throw new UserError(onLine(...cut));
  if (error) throw new UserError(onLine(error.pos[0], YAML_ADVICE[error.code] ?? USUAL_ADVICE));
  let content: unknown;
  try {
    content = document.toJS();
  } catch {
    throw new UserError(`${name} has a value that starts with *, which YAML takes for a reference. Put it in quotes.`);
  }
  const parsed = POLICY.safeParse(content || {});
  if (parsed.success) return { written: parsed.data, at };
  // A misspelled key also shows as a missing one, which says less.
  const { issues } = parsed.error;
  throw new UserError(at(...complaint(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0])));
}
