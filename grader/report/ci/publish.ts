import { appendFileSync } from "node:fs";
import type { Result } from "../../model/result.js";
import { annotationsOf } from "./annotations.js";
import { renderSummary } from "./summary.js";
import { annotationCommand, inertJson, inertLog, isOnGitHubActions } from "./workflow-commands.js";

export interface PublishOptions {
  /** The feedback, as it should appear on standard output. */
  text: string;
  /** The absolute folder that the submission's paths are relative to. */
  folder: string;
  /** `text` is JSON, and standard output holds nothing else. */
  json?: boolean;
  /** The result comes from a handout, so the summary says that it is not the mark of record. */
  feedbackOnly?: boolean;
}

function feedbackNotice({ parts }: Result): string {
  const notice = "**This is feedback, not the mark of record.**";
  const hasHiddenChecks = parts.some(({ checks }) => checks.some(({ hidden }) => hidden));
  return hasHiddenChecks ? notice : `${notice} It covers the public checks only. Your teacher also runs hidden ones.`;
}

/** Does nothing outside GitHub Actions. A summary that cannot be written must not change the verdict. */
export function appendToJobSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!isOnGitHubActions() || !file) return;
  try {
    appendFileSync(file, `\n${markdown}`);
  } catch (error) {
    process.stderr.write(`The job summary could not be written: ${(error as Error).message}\n`);
  }
}

/** Prints the feedback. On GitHub Actions it also annotates the student's lines and writes the job summary. */
export function publishToCi(result: Result, { text, folder, json, feedbackOnly }: PublishOptions): void {
  process.stdout.write(json ? inertJson(text) : inertLog(text));
  if (!isOnGitHubActions()) return;
  const annotations = annotationsOf(result, { folder, workspace: process.env.GITHUB_WORKSPACE || process.cwd() });
  // The runner takes commands from either stream. Otherwise one stream keeps them after the end of the inert text.
  (json ? process.stderr : process.stdout).write(annotations.map(annotationCommand).join(""));
  appendToJobSummary(renderSummary(result, feedbackOnly ? [feedbackNotice(result)] : []));
}
