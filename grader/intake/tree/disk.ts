import {
  closeSync,
  type Dirent,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, sep } from "node:path";
import { byName, type Entry, type FileEntry, type FolderEntry, pathIn, whyUnreadable } from "./entry.js";
import { decodeName } from "./names.js";

/** Places on disk are bytes, because an unpacked archive can leave names that are not valid UTF-8. */
type Place = Buffer;

interface Rules {
  /** No link may lead out of this folder. */
  fence: Place;
  leaveOut?: Place;
  /** The links directly in the folder that the teacher named are the teacher's own. */
  followsFolderLinks?: boolean;
}

const SEPARATOR = Buffer.from(sep);

function realPlace(place: Place | string): Place {
  return realpathSync.native(place, "buffer");
}

function isBelow(place: Place, folder: Place): boolean {
  return place[folder.length] === SEPARATOR[0] && folder.equals(place.subarray(0, folder.length));
}

function fileAt(place: Place, name: string, path: string, size: number): FileEntry {
  const readAt = (position: number, length: number): Buffer => {
    const descriptor = openSync(place, "r");
    try {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
    } finally {
      closeSync(descriptor);
    }
  };
  return { kind: "file", name, path, size, read: async () => readFileSync(place), readAt };
}

function entryAt(place: Place, name: string, path: string, isLink: boolean, rules: Rules): Entry {
  const unusable = (why: string): Entry => ({ kind: "unusable", name, path, why });
  try {
    const target = isLink ? realPlace(place) : place;
    const stats = statSync(target);
    if (isLink && stats.isDirectory()) {
      if (!rules.followsFolderLinks) return unusable("is a link to a folder, which is not followed");
      return { ...folderAt(target, name, path, { ...rules, fence: target }, false), isLink };
    }
    if (isLink && !isBelow(target, rules.fence)) return unusable("is a link that leads out of its folder");
    return stats.isFile() ? fileAt(target, name, path, stats.size) : unusable("is not an ordinary file");
  } catch (error) {
    return unusable(isLink ? "is a link that leads nowhere" : whyUnreadable(error));
  }
}

/** A listing on Windows calls OneDrive's files and folders links too. Asking about each one gives the truth. */
function trueKind(item: Dirent<Buffer>, place: Place): Pick<Dirent, "isDirectory" | "isSymbolicLink"> {
  try {
    return item.isSymbolicLink() ? lstatSync(place) : item;
  } catch {
    return item;
  }
}

function list(folder: Place, folderPath: string, rules: Rules): Entry[] {
  const entries = readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).flatMap((item): Entry[] => {
    const place = Buffer.concat([folder, SEPARATOR, item.name]);
    const name = decodeName(item.name);
    const path = pathIn(folderPath, name);
    if (rules.leaveOut?.equals(place)) return [];
    const kind = trueKind(item, place);
    if (!kind.isDirectory()) return [entryAt(place, name, path, kind.isSymbolicLink(), rules)];
    const child = folderAt(place, name, path, rules, false);
    const onlyLeadsToLeftOut = rules.leaveOut && isBelow(rules.leaveOut, place) && child.children().length === 0;
    return onlyLeadsToLeftOut ? [] : [child];
  });
  return entries.sort(byName);
}

function folderAt(place: Place, name: string, path: string, rules: Rules, followsFolderLinks: boolean): FolderEntry {
  return {
    kind: "folder",
    name,
    path,
    children: () => list(place, path, { ...rules, followsFolderLinks }),
    fenced: () => folderAt(place, name, path, { ...rules, fence: place }, false),
  };
}

/** The file or folder at `path`, as the top of a tree that leaves out the folder `leaveOut`. */
export function openDisk(path: string, leaveOut?: string): Entry {
  const place = realPlace(path);
  const name = basename(place.toString());
  if (!statSync(place).isDirectory()) return entryAt(place, name, "", false, { fence: place });
  const exists = leaveOut !== undefined && statSync(leaveOut, { throwIfNoEntry: false }) !== undefined;
  return folderAt(place, name, "", { fence: place, leaveOut: exists ? realPlace(leaveOut) : undefined }, true);
}
