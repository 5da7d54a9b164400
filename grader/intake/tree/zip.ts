import { fromRandomAccessReaderPromise, type Entry as IndexEntry } from "yauzl";
import { isOtherArchiveName, OtherArchive, otherArchiveKind, SIGNATURE_BYTES } from "./archive-kind.js";
import { type ArchiveLimits, inBytes, MAX_FOLDER_DEPTH, MAX_INNER_ARCHIVE_BYTES, MAX_NAME_LENGTH } from "./limits.js";
import { decodeName, isNeverSearched, isToolFolder } from "./names.js";
import { byName, type FileNode, type FolderNode, pathIn, type TreeNode, Unreadable } from "./node.js";
import { type OpenArchive, ZipReader, zippedFile } from "./zip-file.js";

const INDEX_ENTRY_SIGNATURE = Buffer.from("PK\x01\x02", "latin1");
const NAMES_A_COMMIT = /^\.git\/(?:HEAD$|packed-refs$|refs\/heads\/)/;

type Used = Pick<ArchiveLimits, "entries" | "unpackedBytes">;

class ZippedFolder implements FolderNode {
  readonly kind = "folder";
  readonly files: TreeNode[] = [];
  readonly folders = new Map<string, ZippedFolder>();
  /** For a hidden folder, how many of the archive's entries lie in it. */
  entriesSeen = 0;

  constructor(
    readonly name: string,
    readonly path: string,
  ) {}

  children(): TreeNode[] {
    return [...this.folders.values(), ...this.files].sort(byName);
  }
}

function whyRefused(name: string, depth: number): string | undefined {
  if (name === "..") return "points outside its folder";
  if (name.length > MAX_NAME_LENGTH) return `has a name of more than ${MAX_NAME_LENGTH} characters`;
  return depth === MAX_FOLDER_DEPTH ? `is more than ${MAX_FOLDER_DEPTH} folders deep` : undefined;
}

/** Counts one more entry of a hidden folder, and leaves a note in the folder when it is too full to list. */
function hasCapacity(hidden: ZippedFolder, { entriesOfHidden }: ArchiveLimits): boolean {
  if (hidden.entriesSeen === entriesOfHidden) {
    const why = "is too much to list in a folder whose name starts with a dot";
    hidden.files.push({ kind: "unusable", name: "the rest", path: pathIn(hidden.path, "the rest"), why });
  }
  return hidden.entriesSeen++ < entriesOfHidden;
}

/** Puts one entry in its place, and adds it to what is `used` of the limits. */
function addEntry(
  root: ZippedFolder,
  archive: OpenArchive,
  entry: IndexEntry,
  limits: ArchiveLimits,
  used: Used,
): void {
  const fullName = decodeName(entry.fileNameRaw, entry.extraFields).normalize("NFC");
  const parts = fullName.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const isFolder = /[/\\]$/.test(fullName);
  let folder = root;
  let counts = true;
  for (const [depth, name] of parts.entries()) {
    const path = pathIn(folder.path, name);
    const why = whyRefused(name, depth);
    if (why) {
      const rest = parts.slice(depth).join("/").slice(0, 200);
      folder.files.push({ kind: "unusable", name: rest, path: pathIn(folder.path, rest), why });
      used.entries += Number(counts);
      return;
    }
    if (depth === parts.length - 1 && !isFolder) {
      folder.files.push(zippedFile(archive, entry, name, path));
      used.entries += Number(counts);
      used.unpackedBytes += counts ? entry.uncompressedSize : 0;
      return;
    }
    const known = folder.folders.get(name);
    const child = known ?? new ZippedFolder(name, path);
    if (!known) {
      folder.folders.set(name, child);
      used.entries += Number(counts);
    }
    folder = child;
    if (!isNeverSearched(name)) continue;
    const isKept = isToolFolder(name) ? NAMES_A_COMMIT.test(parts.slice(depth).join("/")) : hasCapacity(folder, limits);
    if (!isKept) return;
    // Nothing else bounds the memory that a clone's branches take, so those few still count.
    counts &&= isToolFolder(name);
  }
}

async function readIndex(file: FileNode, reader: ZipReader, limits: ArchiveLimits): Promise<FolderNode> {
  // Left to itself, yauzl refuses a whole archive for one entry's odd name or size.
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  const zip = await fromRandomAccessReaderPromise(reader, file.size, options);
  const archive = { zip, reader };
  const root = new ZippedFolder(file.name, file.path);
  const used: Used = { entries: 0, unpackedBytes: 0 };
  for await (const entry of zip.eachEntry()) {
    addEntry(root, archive, entry, limits, used);
    if (used.entries > limits.entries) {
      throw new Unreadable(`has more than ${limits.entries.toLocaleString("en")} entries, which is the limit`);
    }
    if (used.unpackedBytes > limits.unpackedBytes) {
      throw new Unreadable(`unpacks to more than ${inBytes(limits.unpackedBytes)}, which is the limit`);
    }
    // macOS lets the count of entries wrap round at 65,536, so the index can go on past its stated end.
    const atEnd = zip.entriesRead === zip.entryCount;
    if (atEnd && reader.bytesAt(Number(zip.readEntryCursor), 4).equals(INDEX_ENTRY_SIGNATURE)) zip.entryCount += 1;
  }
  return root;
}

/** An archive as a folder. Only its index is read, and nothing is ever written to disk. Throws `Unreadable`. */
export async function openZip(file: FileNode, limits: ArchiveLimits): Promise<FolderNode> {
  if (!file.readAt && file.size > MAX_INNER_ARCHIVE_BYTES) {
    throw new Unreadable(`is over ${inBytes(MAX_INNER_ARCHIVE_BYTES)}, the limit for an archive inside another`);
  }
  const reader = await ZipReader.of(file);
  const otherKind = otherArchiveKind(reader.bytesAt(0, SIGNATURE_BYTES));
  if (otherKind) throw new OtherArchive(otherKind);
  try {
    return await readIndex(file, reader, limits);
  } catch (error) {
    if (error instanceof Unreadable || (error as NodeJS.ErrnoException).syscall) throw error;
    if (isOtherArchiveName(file.name)) throw new OtherArchive();
    throw new Unreadable("is not a zip archive, or is damaged or cut short");
  }
}
