import { asJson } from "../../../support/text.js";
import { RUNTIME_FOLDER } from "../project.js";
import { handInOf } from "../readme.js";
import { fingerprint, HAND_IN, type Written } from "./record.js";

const LISTS = [".gitignore", ".npmrc"];
const SETTINGS = [
  ".devcontainer/devcontainer.json",
  ".vscode/launch.json",
  ".vscode/settings.json",
  "package.json",
  "tsconfig.json",
];

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Our settings, and those of theirs that we do not set. Links to an earlier runtime are left out. */
function merged(theirs: unknown, ours: unknown): unknown {
  if (!isObject(theirs) || !isObject(ours)) return ours ?? theirs;
  const keys = Object.keys({ ...ours, ...theirs }).filter(
    (key) => !`${theirs[key]}`.startsWith(`file:${RUNTIME_FOLDER}`),
  );
  return Object.fromEntries(keys.map((key) => [key, merged(theirs[key], ours[key])]));
}

function withSettings(theirs: string, ours: string): string {
  try {
    return asJson(merged(JSON.parse(theirs), JSON.parse(ours)));
  } catch {
    return ours;
  }
}

function withLines(theirs: string, ours: string): string {
  const lines = theirs.trimEnd().split("\n");
  const nameIn = (line: string): string => line.split("=")[0].trim();
  const missing = ours.split("\n").filter((line) => line && !lines.map(nameIn).includes(nameIn(line)));
  return `${[...lines, ...missing].join("\n")}\n`;
}

function withHandIn(theirs: string, ours: string, written: Written): string {
  const section = handInOf(theirs);
  const isTheirOwn = section !== "" && fingerprint(section) !== written[HAND_IN];
  return isTheirOwn ? ours.replace(handInOf(ours), () => section) : ours;
}

/** Our new text for a file that someone has changed, with as much of their change as can be carried over. */
export function combined(path: string, theirs: string, ours: string, written: Written): string {
  if (path === "README.md") return withHandIn(theirs, ours, written);
  if (LISTS.includes(path)) return withLines(theirs, ours);
  return SETTINGS.includes(path) ? withSettings(theirs, ours) : ours;
}
