import { createHash } from "node:crypto";
import { readInputFile } from "../support/input-file.js";
import { kitManifest } from "../support/kit.js";
import { UserError } from "../support/user-error.js";
import { fromVersion1 } from "./migrations/stored-class.js";
import { sha256 } from "./output/manifest.js";
import type { StoredClass } from "./stored-class.js";

const FORMAT_VERSION = 2;

/** Node cannot hold a longer text. */
const MOST_MEGABYTES = 500;

interface Envelope {
  formatVersion: number;
  /** The version that graded the class. */
  gradekit: string;
  content: StoredClass;
  /** Of `content`, to tell a file that was damaged or edited. */
  sha256: string;
}

/** The text of an `Envelope`, a student at a time, so that a large class is never in memory twice. */
export function* storedClassJson({ work, ...header }: StoredClass): Generator<string> {
  const hash = createHash("sha256");
  const hashed = (text: string): string => {
    hash.update(text);
    return text;
  };
  yield `{"formatVersion":${FORMAT_VERSION},"gradekit":${JSON.stringify(kitManifest().version)},"content":`;
  yield hashed(JSON.stringify(header).replace(/}$/, ',"work":['));
  for (const [at, one] of work.entries()) yield hashed(`${at === 0 ? "" : ","}${JSON.stringify(one)}`);
  yield `${hashed("]}")},"sha256":"${hash.digest("hex")}"}\n`;
}

function parseEnvelope(text: string): Partial<Envelope> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** `what` is how a message calls the file. */
export function readStoredClass(path: string, what: string): StoredClass & { gradekit?: string } {
  const envelope = parseEnvelope(readInputFile(path, what, MOST_MEGABYTES).toString());
  const { formatVersion = FORMAT_VERSION, gradekit, content } = envelope;
  if (formatVersion > FORMAT_VERSION) {
    throw new UserError(`${path} was graded by gradekit ${gradekit}, and this is the older ${kitManifest().version}.`);
  }
  if (!content || envelope.sha256 !== sha256(JSON.stringify(content))) {
    throw new UserError(`${path} is damaged, or has been edited. Grade that ${what} again.`);
  }
  return { ...(formatVersion === 1 ? fromVersion1(content) : content), gradekit };
}
