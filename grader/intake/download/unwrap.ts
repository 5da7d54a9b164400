import type { Assignment } from "../../model/assignment.js";
import { namesNobody, readAttemptName } from "../pick/attempts/attempt-name.js";
import { containerStem } from "../pick/attempts/series.js";
import { anySourceName, Likeness, languageAskedBy, likeness, sourceName } from "../pick/file-name.js";
import { returnedFolder } from "../pick/returned-names.js";
import type { TreeNode } from "../tree/node.js";
import {
  holdsCode,
  isCode,
  isContainer,
  isEarlierOutput,
  lookInside,
  MAX_WRAPPERS,
  SURELY_A_CLASS,
  withoutClutter,
} from "./contents.js";
import { functionsIn } from "./plain.js";
import { withoutAssignment } from "./versions.js";

const PROJECT_FILE = /^(?:package\.json|tsconfig\.json|\.git)$/;
const PROJECT_FOLDER =
  /^(?:src|source|lib|app|code|dist|build|out|tests?|docs?|notes|images|assets|starter|solution|template|old|new|final|draft|backup|copy|submission attachment\(s\))$/i;
const CLASS_FOLDER = /^(?:class|students|clones|repos|downloads?)$|(?:submissions|export)$/i;

/** Leaves out what is named as an attempt and nothing more. Bare numbers are so only if they are few and start at 1. */
function withoutAttempts(children: readonly TreeNode[], assignment: Assignment, isNamedAsClass: boolean): TreeNode[] {
  const names = children.map((child) => readAttemptName(withoutAssignment(containerStem(child), assignment)));
  const startsAtOne = children.some((child) => /(?<!\d)1$/.test(containerStem(child)));
  const numbersAreAttempts = !isNamedAsClass && startsAtOne && names.filter(Boolean).length <= SURELY_A_CLASS;
  return children.filter((_, at) => {
    const { kind, label = "" } = names[at] ?? {};
    if (kind === "word") return !namesNobody(label);
    return label !== "" || !(kind === "time" ? !isNamedAsClass : kind === "number" && numbersAreAttempts);
  });
}

/** How many of a folder's children look like the work of different students. */
async function studentsIn(children: readonly TreeNode[], assignment: Assignment, isZipped: boolean): Promise<number> {
  const isNamedAfterAssignment = ({ name }: TreeNode): boolean =>
    likeness(sourceName(name)?.stem ?? name.replace(/\.zip$/i, ""), assignment.id) === Likeness.Same;
  const others = withoutClutter(children).filter((child) => !isNamedAfterAssignment(child));
  const folders = others.filter(
    (child) => isContainer(child) && !PROJECT_FOLDER.test(child.name) && !returnedFolder(child.name),
  );
  // A lone folder in a zip is most often a wrapper, so there the students who handed in no code count too.
  const withCode = folders.filter((folder) => holdsCode(folder, languageAskedBy(assignment)));
  let students = isZipped && withCode.length > 0 ? folders.length : withCode.length;
  for (const file of others.filter(({ name }) => anySourceName(name)?.language === languageAskedBy(assignment))) {
    if (students > SURELY_A_CLASS) break;
    students += Number((await functionsIn(file, assignment)) === Math.max(1, assignment.graded.length));
  }
  const isProject = children.some((child) => PROJECT_FILE.test(child.name) || isNamedAfterAssignment(child));
  return isProject && students <= SURELY_A_CLASS ? 0 : students;
}

/**
 * Goes down through folders and archives that only wrap the class. A lone folder is one student's unless it holds
 * several students' work, or is named as a class is. `archiveName` is that of the archive that `nodes` came from.
 */
export async function unwrap(
  nodes: TreeNode[],
  assignment: Assignment,
  archiveName?: string,
  depth: number = 0,
): Promise<TreeNode[]> {
  const language = languageAskedBy(assignment);
  const containers = nodes.filter(isContainer);
  const [lone, ...others] =
    containers.length > 3 ? containers : containers.filter((node) => !isEarlierOutput(node, language));
  if (!lone || others.length > 0 || nodes.some((node) => isCode(node, language)) || depth === MAX_WRAPPERS)
    return nodes;
  const children = await lookInside(lone);
  const kept = withoutClutter(children);
  const inner = await unwrap(kept, assignment, lone.kind === "file" ? lone.name : undefined, depth + 1);
  if (inner !== kept) return inner;
  const isNamedAsClass =
    CLASS_FOLDER.test(lone.name) ||
    `${lone.name}.zip` === archiveName ||
    likeness(lone.name, assignment.id) === Likeness.Same;
  const mayBeStudents = withoutAttempts(children, assignment, isNamedAsClass);
  const students = await studentsIn(mayBeStudents, assignment, archiveName !== undefined);
  return students >= (isNamedAsClass ? 1 : 2) ? kept : nodes;
}
