import { isUtf8 } from "node:buffer";
import { type ExtraField, getFileNameLowLevel } from "yauzl";

const UTF8_FLAG = 0x800;
const TOOL_FOLDER = /^(?:node_modules|__MACOSX|__pycache__|venv|\.git|\.gradekit)$/i;
const SYSTEM_FILE = /^(?:\._|~\$|\.~lock\.)|^(?:\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$|:Zone\.Identifier$/i;

/** A folder that a tool filled. It can be huge, and holds nobody's work. */
export function isToolFolder(name: string): boolean {
  return TOOL_FOLDER.test(name);
}

/** A folder in which nobody's work is looked for. */
export function isNeverSearched(name: string): boolean {
  // A path that climbs out with ".." is not hidden, and has to be reported.
  return /^\.(?!\.(?:\/|$))/.test(name) || isToolFolder(name);
}

/** Left by a tool or an operating system, and not worth a mention. */
export function isClutter(name: string): boolean {
  return isToolFolder(name) || SYSTEM_FILE.test(name);
}

/** Many tools write UTF-8 without saying so, and text in the older CP437 is hardly ever valid UTF-8 by chance. */
export function decodeName(bytes: Buffer, extraFields: ExtraField[] = []): string {
  return getFileNameLowLevel(isUtf8(bytes) ? UTF8_FLAG : 0, bytes, extraFields, true);
}
