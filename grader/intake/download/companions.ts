import { posix } from "node:path";
import type { Assignment } from "../../model/assignment.js";
import { RELATIVE_IMPORT } from "../../model/submission.js";
import { groupBy } from "../../support/group-by.js";
import { namesNobody } from "../pick/attempts/attempt-name.js";
import { contentOf, subjectsIn } from "../pick/content.js";
import { anySourceName, earlierStems, Likeness, likeness } from "../pick/file-name.js";
import { type TreeNode, textIfAny } from "../tree/node.js";
import { ADDRESS_AND_VERSION, withoutAssignment } from "./versions.js";

/**
 * Among loose files, one student may have several, each with the same words before its own name: `ann_game.ts` and
 * `ann_util.ts`. The words alone prove nothing, since `ann_lee.ts` is somebody else. An import does, or the assignment's
 * own names for its files.
 */

export interface SharedName {
  /** The file's name without what the student's files share. */
  ownName: string;
  /** The file that it goes with, unless it is itself the one to grade. */
  goesWith?: TreeNode;
}

interface LooseFile {
  node: TreeNode;
  /** The email address that its name starts with, which settles whose it is. */
  address: string;
  /** Its name, and that without the extension, after any address and version. */
  name: string;
  stem: string;
  text: string;
}

interface Claim {
  by: LooseFile;
  on: LooseFile;
  prefix: string;
}

async function looseFile(node: TreeNode): Promise<LooseFile | undefined> {
  const [start = "", address = ""] = ADDRESS_AND_VERSION.exec(node.name) ?? [];
  const name = node.name.slice(start.length).normalize("NFC");
  const source = anySourceName(name);
  if (!source || source.language === "text") return undefined;
  return { node, address, name, stem: source.stem, text: (await textIfAny(node)) ?? "" };
}

/** The longest first. */
function prefixesOf({ stem, address }: LooseFile): string[] {
  const within = [...stem.matchAll(/[-_ .]+/g)].map(({ index, 0: gap }) => stem.slice(0, index + gap.length));
  return [`${stem}_`, `${stem}-`, ...within.reverse(), ...(address ? [""] : [])];
}

function stemOf(path: string): string {
  return posix.basename(path).replace(/\.[cm]?[jt]s$/, "");
}

function isNamed(names: readonly string[], { stem }: LooseFile, prefix: string): boolean {
  return names.some((name) => likeness(stem.slice(prefix.length), stemOf(name)) === Likeness.Same);
}

function claimsAmong(files: readonly LooseFile[], assignment: Assignment): Claim[] {
  const keyOf = (address: string, stem: string): string => `${address}/${stem}`.toLowerCase();
  const named = files.flatMap((file) => earlierStems(file.stem).map((stem) => ({ file, stem })));
  const byStem = groupBy(named, ({ file, stem }) => keyOf(file.address, stem));
  const given = Object.keys(assignment.files);
  const isWholeWork = ({ text }: LooseFile): boolean =>
    subjectsIn([contentOf(text)], assignment) === Math.max(1, assignment.graded.length);
  return files.flatMap((by) => {
    const imported = [...by.text.matchAll(RELATIVE_IMPORT)].map(([, specifier]) => specifier);
    const claimsUnder = (prefix: string): Claim[] => {
      const isSure = isNamed(given, by, prefix);
      if (!by.address && namesNobody(withoutAssignment(prefix, assignment))) return [];
      return [...new Set([...imported, ...(isSure ? given : [])].map(stemOf))]
        .flatMap((stem) => byStem.get(keyOf(by.address, prefix + stem)) ?? [])
        .flatMap(({ file: on }) => (on !== by && (isSure || by.address || !isWholeWork(on)) ? { by, on, prefix } : []));
    };
    return (
      prefixesOf(by)
        .map(claimsUnder)
        .find(({ length }) => length > 0) ?? []
    );
  });
}

/** Of several files that import one, it goes with those that have the assignment's names. Without any, it may be anybody's. */
function withoutRivals(claims: readonly Claim[], assignment: Assignment): Claim[] {
  const companions = new Set(claims.map(({ on }) => on));
  return [...groupBy(claims, ({ on }) => on.node.name).values()].flatMap((all) => {
    const rivals = all.filter(({ by }) => !by.address && !companions.has(by));
    const sure = all.filter(({ by, prefix }) => isNamed(Object.keys(assignment.files), by, prefix));
    return sure.length > 0 ? sure : rivals.length > 1 ? [] : all;
  });
}

/** The loose files that are one of several from the same student. */
export async function sharedNamesAmong(
  nodes: readonly TreeNode[],
  assignment: Assignment,
): Promise<Map<TreeNode, SharedName>> {
  const files = (await Promise.all(nodes.map(looseFile))).filter((file) => file !== undefined);
  const claims = withoutRivals(claimsAmong(files, assignment), assignment);
  const shared = new Map<TreeNode, SharedName>();
  for (const own of groupBy(claims, ({ by, prefix }) => `${by.address}/${prefix}`.toLowerCase()).values()) {
    const [{ prefix }] = own;
    const all = [...new Set(own.flatMap(({ by, on }) => [by, on]))];
    const mains = all.filter(
      (file) => isNamed([assignment.mainFile], file, prefix) || !own.some(({ on }) => on === file),
    );
    const lead = mains.find((file) => isNamed([assignment.mainFile], file, prefix)) ?? mains[0] ?? all[0];
    for (const file of all) {
      const ownName = file.stem.length > prefix.length ? file.name.slice(prefix.length) : file.name;
      shared.set(file.node, { ownName, goesWith: file === lead || mains.includes(file) ? undefined : lead.node });
    }
  }
  return shared;
}
