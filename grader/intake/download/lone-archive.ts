import { isOtherArchiveName } from "../pick/file-name.js";
import type { Entry } from "../tree/entry.js";
import { CLASS_ARCHIVE } from "../tree/limits.js";
import { OtherArchive } from "../tree/other-archive.js";
import { openZip } from "../tree/zip.js";
import { isCode, isContainer, withoutClutter } from "./contents.js";
import { MAX_WRAPPERS } from "./find-lms.js";
import { childrenIfAny } from "./glance.js";

/** Where `entry` is or only wraps an archive that is not a zip, which may well be the whole class, says so. */
export async function loneOtherArchive(entry: Entry, depth: number = 0): Promise<string | undefined> {
  try {
    if (entry.kind === "file" && isOtherArchiveName(entry.name)) throw new OtherArchive();
    if (!isContainer(entry) || depth === MAX_WRAPPERS) return undefined;
    const children = withoutClutter(childrenIfAny(entry.kind === "file" ? await openZip(entry, CLASS_ARCHIVE) : entry));
    const mayBeWork = children.filter((child) => isContainer(child) || isCode(child) || isOtherArchiveName(child.name));
    return mayBeWork.length === 1 ? await loneOtherArchive(mayBeWork[0], depth + 1) : undefined;
  } catch (error) {
    return error instanceof OtherArchive ? `${entry.path}, which ${error.message}` : undefined;
  }
}
