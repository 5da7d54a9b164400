import { randomUUID } from "node:crypto";
import { clip, oneLine, printable } from "../../support/text.js";

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  /** `file` is relative to the workspace, with forward slashes. */
  place?: { file: string; line: number };
}

/** GitHub cuts a message at 4,096 characters without saying so. */
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 200;

export function isOnGitHubActions(): boolean {
  return process.env.GITHUB_ACTIONS === "true";
}

/** Somebody else's text as lines of a log. On GitHub Actions the runner is told to obey nothing in them. */
export function inertLog(text: string): string {
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  if (!isOnGitHubActions()) return lines;
  const token = randomUUID();
  return `::stop-commands::${token}\n${lines}::${token}::\n`;
}

/** The same JSON value. No line of JSON starts with `::`, but the runner also obeys `##[` anywhere in a line. */
export function inertJson(json: string): string {
  return `${json.trimEnd().replaceAll("##[", String.raw`#\u0023[`)}\n`;
}

function escapeMessage(text: string): string {
  return text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A").replaceAll("##[", "## [");
}

function escapeProperty(text: string): string {
  return escapeMessage(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

export function annotationCommand({ level, title, message, place }: Annotation): string {
  const properties = [
    ...(place ? [`file=${escapeProperty(place.file)}`, `line=${place.line}`] : []),
    `title=${escapeProperty(clip(oneLine(title), LONGEST_TITLE))}`,
  ];
  return `::${level} ${properties.join(",")}::${escapeMessage(clip(printable(message), LONGEST_MESSAGE))}\n`;
}
