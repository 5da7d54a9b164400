import type { Assignment } from "../../model/assignment.js";
import { flag } from "../../model/flag.js";
import { endingOf } from "../../model/language.js";
import { contentOf, fingerprint, hasStatements, subjectsIn } from "../pick/content.js";
import { anySourceName, languageAskedBy, seemsAuxiliary } from "../pick/file-name.js";
import { returnedFolder } from "../pick/returned-names.js";
import { isOtherArchiveName, isZipName } from "../tree/archive-kind.js";
import { type TreeNode, textIfAny } from "../tree/node.js";
import { sharedNamesAmong } from "./companions.js";
import type { SubmittedItem } from "./format.js";
import { ADDRESS_AND_VERSION } from "./versions.js";

/** Not code of ours, but what a student who hands in the wrong thing hands in. */
const WRONG_KIND = /\.(?:java|py|pdf|docx?|odt|rtf|pages|png|jpe?g|heic)$/i;

/** How many of the graded functions a loose file declares. */
export async function functionsIn(node: TreeNode, assignment: Assignment): Promise<number> {
  const source = anySourceName(node.name);
  if (!source) return 0;
  const content = contentOf((await textIfAny(node)) ?? "");
  if (seemsAuxiliary(source) && !hasStatements(content)) return 0;
  return subjectsIn([content], assignment);
}

async function isTheStarter(node: TreeNode, { files }: Assignment): Promise<boolean> {
  if (files[node.name]?.role !== "student" && files[node.name]?.role !== "tests") return false;
  return fingerprint(contentOf((await textIfAny(node)) ?? "")) === fingerprint(contentOf(files[node.name].text));
}

function folderItem(node: TreeNode): SubmittedItem {
  const item = { node, id: node.name, ownName: "", isStudentFolder: true };
  if (node.kind === "folder" && node.isLink)
    return { ...item, flag: flag("linked-folder", "This folder is a link to another folder.") };
  // It cannot be left out: `marked` may be Mark Ed's user name.
  return returnedFolder(node.name)
    ? {
        ...item,
        flag: flag("returned-feedback", "This folder may hold a teacher's feedback, and not a student's work."),
      }
    : item;
}

function idOfFile({ name }: TreeNode): string {
  return (anySourceName(name)?.stem ?? name.replace(/(?:\.tar)?\.[^.]*$/i, "")) || name;
}

/** `amongFiles` is whether the class is mostly loose files. Among folders, a file has to prove that it is work. */
async function fileItem(
  node: TreeNode,
  assignment: Assignment,
  amongFiles: boolean,
): Promise<SubmittedItem | undefined> {
  const source = anySourceName(node.name);
  const item = { node, id: idOfFile(node), ownName: node.name };
  if (isZipName(node.name) || isOtherArchiveName(node.name) || node.kind === "unusable") return item;
  if (!source) return amongFiles && WRONG_KIND.test(node.name) ? item : undefined;
  if (await isTheStarter(node, assignment)) return undefined;
  const isCode = source.language === languageAskedBy(assignment);
  const isSurelyWork =
    amongFiles && isCode && !seemsAuxiliary(source) && assignment.files[node.name]?.role !== "provided";
  if (!isSurelyWork && (await functionsIn(node, assignment)) === 0) return undefined;
  // It is named after the student, so it is the file to grade although it lacks the assignment's name.
  return { ...item, isMain: isCode };
}

/** A class laid out by hand: a folder, an archive or a file for each student, named after them. */
export async function plainItems(nodes: readonly TreeNode[], assignment: Assignment): Promise<SubmittedItem[]> {
  const visible = nodes.filter(({ name }) => !name.startsWith(".") && returnedFolder(name) !== "surely");
  const folders = visible.filter(({ kind }) => kind === "folder");
  const files = visible.filter(({ kind }) => kind !== "folder");
  const endings = [endingOf(assignment.mainFile), ".zip"];
  const amongFiles =
    files.filter(({ name }) => endings.some((one) => name.toLowerCase().endsWith(one))).length > folders.length;
  const items = folders.map(folderItem);
  const shared = await sharedNamesAmong(files, assignment);
  for (const node of files) {
    const { ownName, goesWith } = shared.get(node) ?? {};
    // After an address comes the file's own version, which may differ from that of the file that it goes with.
    const id = idOfFile(goesWith && !ADDRESS_AND_VERSION.test(node.name) ? goesWith : node);
    const item = ownName
      ? { node, id, ownName, isMain: !goesWith, isCompanion: !!goesWith }
      : await fileItem(node, assignment, amongFiles || folders.length === 0);
    if (item) items.push(item);
  }
  return items;
}
