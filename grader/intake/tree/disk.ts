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
import { decodeName } from "./names.js";
import { byName, type FileNode, type FolderNode, pathIn, type TreeNode, whyUnreadable } from "./node.js";

/** Paths on disk are bytes, because an unpacked archive can leave names that are not valid UTF-8. */
type DiskPath = Buffer;

interface LinkRules {
  /** No link may lead out of this folder. */
  boundary: DiskPath;
  leaveOut?: DiskPath;
  /** The links directly in the folder that the teacher named are the teacher's own. */
  followsFolderLinks?: boolean;
}

const SEPARATOR = Buffer.from(sep);

function realPlace(place: DiskPath | string): DiskPath {
  return realpathSync.native(place, "buffer");
}

function isBelow(place: DiskPath, folder: DiskPath): boolean {
  return place[folder.length] === SEPARATOR[0] && folder.equals(place.subarray(0, folder.length));
}

function fileAt(place: DiskPath, name: string, path: string, size: number): FileNode {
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

function nodeAt(place: DiskPath, name: string, path: string, isLink: boolean, rules: LinkRules): TreeNode {
  const unusable = (why: string): TreeNode => ({ kind: "unusable", name, path, why });
  try {
    const target = isLink ? realPlace(place) : place;
    const stats = statSync(target);
    if (isLink && stats.isDirectory()) {
      if (!rules.followsFolderLinks) return unusable("is a link to a folder, which is not followed");
      return { ...folderAt(target, name, path, { leaveOut: rules.leaveOut, boundary: target }), isLink };
    }
    if (isLink && !isBelow(target, rules.boundary)) return unusable("is a link that leads out of its folder");
    return stats.isFile() ? fileAt(target, name, path, stats.size) : unusable("is not an ordinary file");
  } catch (error) {
    return unusable(isLink ? "is a link that leads nowhere" : whyUnreadable(error));
  }
}

/** A listing on Windows calls OneDrive's files and folders links too. Asking about each one gives the truth. */
function trueKind(item: Dirent<Buffer>, place: DiskPath): Pick<Dirent, "isDirectory" | "isSymbolicLink"> {
  try {
    return item.isSymbolicLink() ? lstatSync(place) : item;
  } catch {
    return item;
  }
}

function list(folder: DiskPath, folderPath: string, rules: LinkRules): TreeNode[] {
  const nodes = readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).flatMap((item): TreeNode[] => {
    const place = Buffer.concat([folder, SEPARATOR, item.name]);
    const name = decodeName(item.name);
    const path = pathIn(folderPath, name);
    if (rules.leaveOut?.equals(place)) return [];
    const kind = trueKind(item, place);
    if (!kind.isDirectory()) return [nodeAt(place, name, path, kind.isSymbolicLink(), rules)];
    const child = folderAt(place, name, path, { ...rules, followsFolderLinks: false });
    const onlyLeadsToLeftOut = rules.leaveOut && isBelow(rules.leaveOut, place) && child.children().length === 0;
    return onlyLeadsToLeftOut ? [] : [child];
  });
  return nodes.sort(byName);
}

function folderAt(place: DiskPath, name: string, path: string, rules: LinkRules): FolderNode {
  const confined = (): FolderNode => folderAt(place, name, path, { leaveOut: rules.leaveOut, boundary: place });
  return { kind: "folder", name, path, children: () => list(place, path, rules), confined };
}

/** The file or folder at `path`, as the top of a tree that leaves out the folder `leaveOut`. */
export function openDisk(path: string, leaveOut?: string): TreeNode {
  const place = realPlace(path);
  const name = basename(place.toString());
  if (!statSync(place).isDirectory()) return nodeAt(place, name, "", false, { boundary: place });
  const exists = leaveOut !== undefined && statSync(leaveOut, { throwIfNoEntry: false }) !== undefined;
  const rules = { boundary: place, leaveOut: exists ? realPlace(leaveOut) : undefined, followsFolderLinks: true };
  return folderAt(place, name, "", rules);
}
