import { unzipSync } from "fflate";
import { MAX_SOURCE_CHARACTERS, MAX_SOURCE_FILES } from "../../../intake/collect.js";
import { endingOf, withoutEnding } from "../../../model/language.js";
import { decodeSource } from "../../../support/decode.js";
import { posix } from "../../../support/posix.js";
import { listed, someOf } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import type { Work } from "../messages.js";
import { assignment, READ_ONLY, STARTER } from "./assignment.js";
import { state, update } from "./state.js";
import { replaceWork } from "./work.js";

type Found = [path: string, bytes: Uint8Array];

const ASKED = Object.keys(STARTER);
const MOST_ZIP_MEGABYTES = 200;
const MOST_BYTES = 4 * MAX_SOURCE_CHARACTERS;
/** A zip of a whole handout has code in it that is not the student's. */
const NOT_THEIRS = /(^|\/)(\.|node_modules\/|__MACOSX\/)|\.(d|config)\.[cm]?[jt]s$/;

const isCode = (path: string): boolean => !!endingOf(path) && !NOT_THEIRS.test(path);

function tooLong(name: string): UserError {
  const limit = MAX_SOURCE_CHARACTERS.toLocaleString("en");
  return new UserError(`${name} is too long: your work may have ${limit} characters, in ${MAX_SOURCE_FILES} files.`);
}

/** The code in the folder that holds one of the assignment's files, and is nearest the top. */
async function codeInZip(zip: File): Promise<Found[]> {
  if (zip.size > MOST_ZIP_MEGABYTES * 1e6) throw new UserError(`${zip.name} is larger than ${MOST_ZIP_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const sizes = new Map<string, number>();
  const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^\.\//, "");
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(pathOf(name), originalSize) });
  const paths = [...sizes.keys()].filter(isCode).sort((a, b) => a.split("/").length - b.split("/").length);
  const first = paths.find((path) => ASKED.includes(posix.basename(path)));
  if (first === undefined) throw new UserError(`${zip.name} holds no ${listed(ASKED, "or")}.`);
  const folder = first.slice(0, -posix.basename(first).length);
  const wanted = paths.filter((path) => path.startsWith(folder));
  const size = wanted.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0);
  if (size > MOST_BYTES) throw tooLong(zip.name);
  const files = unzipSync(bytes, { filter: ({ name }) => wanted.includes(pathOf(name)) });
  return Object.entries(files).map(([name, content]) => [pathOf(name).slice(folder.length), content]);
}

/** A browser numbers a second download, as in `sums (1).ts`. A lone file may have any name, if only one is asked for. */
function nameFor(picked: string, isAlone: boolean): string {
  const known = [...Object.keys(state.work), ...Object.keys(READ_ONLY)];
  const stemOf = (name: string): string => withoutEnding(name.replace(/ ?\(\d+\)|[- ]\d+(?=\.\w+$)/, "")).toLowerCase();
  const meant = known.includes(picked) ? picked : known.find((name) => stemOf(name) === stemOf(picked));
  const isImported = Object.values(state.work).some((text) => text.includes(`./${withoutEnding(picked)}`));
  return meant ?? (isAlone && ASKED.length === 1 && !isImported ? assignment.mainFile : picked);
}

async function codeIn(file: File, isAlone: boolean): Promise<Found[]> {
  if (/\.zip$/i.test(file.name)) {
    return codeInZip(file).catch((error) => {
      throw error instanceof UserError ? error : new UserError(`${file.name} is damaged, or is no zip.`);
    });
  }
  const name = file.name.replace(/\.txt$/i, "");
  if (!endingOf(name))
    throw new UserError(`${file.name} is not code. Choose ${listed(ASKED)}, or a zip with your work.`);
  if (file.size > MOST_BYTES) throw tooLong(file.name);
  return [[nameFor(name, isAlone), new Uint8Array(await file.arrayBuffer())]];
}

async function workAmong(files: File[]): Promise<Work> {
  const found = (await Promise.all(files.map((file) => codeIn(file, files.length === 1)))).flat();
  const own = found.filter(([name]) => !(name in READ_ONLY)).map(([name, bytes]) => [name, decodeSource(bytes)]);
  const names = someOf(files.map(({ name }) => name));
  if (own.length === 0) throw new UserError(`${names} came with the task. Choose ${listed(ASKED)}.`);
  for (const [name, text] of own) if (text.includes("\0")) throw new UserError(`${name} is not text.`);
  const characters = own.reduce((sum, [, text]) => sum + text.length, 0);
  if (own.length > MAX_SOURCE_FILES || characters > MAX_SOURCE_CHARACTERS) throw tooLong(names);
  return Object.fromEntries(own);
}

/** Takes these files, or those in a zip, in place of the ones of the same name. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    const opened = await workAmong(files);
    const names = Object.keys(opened);
    const picked = someOf(files.map(({ name }) => name));
    const done = someOf(names) === picked ? `Opened ${picked}.` : `Opened ${picked}, as ${someOf(names)}.`;
    replaceWork({ ...state.work, ...opened }, `opening ${picked}`, done);
    if (!names.includes(state.file)) update({ file: names[0] });
  } catch (error) {
    update({ notice: { text: `Nothing was opened. ${(error as Error).message}`, isBad: true } });
  }
}
