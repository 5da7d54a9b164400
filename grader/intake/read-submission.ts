import { lstatSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { type Assignment, studentFiles } from "../model/assignment.js";
import { ENDINGS, endingOf, languageOf } from "../model/language.js";
import type { Submission } from "../model/submission.js";
import { namesIn } from "../support/input-file.js";
import { likelyMeaning } from "../support/spelling.js";
import { listed } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { collectSubmission, readUsualPlace, withAnyEnding } from "./collect.js";
import { folderStore } from "./folder-store.js";

const MOST_NAMES_LISTED = 8;
const NOT_SOURCE = /\.(zip|gz|tgz|rar|7z|pdf|docx?|odt|rtf|png|jpe?g|class|jar)$/i;

function shownIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort();
}

function summary(names: string[]): string {
  const more = names.length > MOST_NAMES_LISTED ? [`${names.length - MOST_NAMES_LISTED} more`] : [];
  return listed([...names.slice(0, MOST_NAMES_LISTED), ...more]) || "nothing";
}

function missingPath(path: string): UserError {
  const meant = likelyMeaning(basename(path), shownIn(dirname(path)));
  const advice = meant && meant !== basename(path) ? ` Did you mean ${join(dirname(path), meant)}?` : "";
  return new UserError(`There is no file or folder ${path}.${advice}`);
}

function adviceFor(folder: string, names: string[], { id, mainFile }: Assignment): string {
  if (names.includes(mainFile)) return " That is not an ordinary file, or it is a link that leads out of the folder.";
  const holders = names.filter((name) => shownIn(join(folder, name)).includes(mainFile));
  if (holders.length > 1) return ` This looks like a class: try gradekit batch ${id} ${folder} --out marks`;
  if (holders.length === 1) return ` Did you mean ${join(folder, holders[0])}?`;
  const meant = names.find(
    (name) => !NOT_SOURCE.test(name) && likelyMeaning(name.replace(/( ?\(\d+\)|-\d+)?(\.\w+)+$/, ""), [id]),
  );
  if (meant) return ` Is ${meant} the one? Then rename it to ${mainFile}.`;
  return names.some((name) => name.endsWith(".zip")) ? " Is it inside the zip? Then unpack that first." : "";
}

function readFile(path: string, assignment: Assignment): Promise<Submission> {
  const advice = `Name ${assignment.mainFile} or its folder; a class's zip is for gradekit batch.`;
  if (NOT_SOURCE.test(path)) throw new UserError(`${path} is not source code. ${advice}`);
  const [store, name] = [folderStore(dirname(path)), basename(path)];
  const { mainFile } = assignment;
  const isInLanguage = ENDINGS.includes(endingOf(name)) && languageOf(name) === languageOf(mainFile);
  const asked = studentFiles(assignment).find((one) => parse(one).name === parse(name).name);
  const key = isInLanguage && !asked ? name : parse(name).name + endingOf(asked ?? mainFile);
  if (store.size(name) !== undefined) return collectSubmission(key, withAnyEnding(store, key, name), assignment);
  throw new UserError(`${path} is not an ordinary file, or it is a link that leads out of its folder.`);
}

async function readAt(path: string, assignment: Assignment): Promise<Submission & { folder: string }> {
  const stats = lstatSync(path, { throwIfNoEntry: false }) && statSync(path, { throwIfNoEntry: false });
  if (!stats) throw missingPath(path);
  if (!stats.isDirectory()) return { ...(await readFile(path, assignment)), folder: resolve(dirname(path)) };
  const submission = await readUsualPlace(withAnyEnding(folderStore(path)), assignment);
  if (submission) return { ...submission, folder: resolve(path) };
  const names = shownIn(path);
  const advice = adviceFor(path, names, assignment);
  throw new UserError(`Looked for ${assignment.mainFile} in ${path}, and found ${summary(names)}.${advice}`);
}

/** Reads the file or folder that someone named. `folder` is absolute, and the submission's paths start from it. */
export async function readSubmission(path: string, assignment: Assignment): Promise<Submission & { folder: string }> {
  try {
    return await readAt(path, assignment);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOTDIR") throw missingPath(path);
    if (code) throw new UserError(`${path} cannot be read (${code}). Check that it is yours to read.`);
    throw error;
  }
}
