import type { SubmittedItem } from "../../intake/download/format.js";
import type { TreeNode } from "../../intake/tree/node.js";
import { flag } from "../../model/flag.js";
import { groupBy } from "../../support/group-by.js";
import { quizItems, quizOwner } from "./quiz.js";

/** One way to split a name such as `ashann_LATE_4101_88001_game.ts`: the student, their id, the file's id and its name. */
export interface CanvasName {
  id: string;
  name?: string;
  late: boolean;
  /** Absent for typed text and links. */
  fileId?: number;
  fileName: string;
}

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const FROM_USER_ID = /^_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;

function readFrom(name: string, at: number): CanvasName | undefined {
  const [, id, fileId, fileName, typed] = FROM_USER_ID.exec(name.slice(at)) ?? [];
  if (id === undefined) return undefined;
  const before = name.slice(0, at);
  const person = before.replace(/_(?:LATE|late)$/, "");
  const rest = { fileId: fileId ? Number(fileId) : undefined, fileName: fileName ?? typed };
  return { id, name: person || undefined, late: person !== before, ...rest };
}

/** The first split, and the next as well where the person's name might end in a number, as `team_12` does. */
export function readCanvasName(name: string, rosterIds: ReadonlySet<string>): CanvasName[] {
  const [, late, anonymous, fileId, fileName, typed] = ANONYMOUS.exec(name) ?? [];
  if (anonymous !== undefined && !rosterIds.has(anonymous)) {
    const rest = { fileId: fileId ? Number(fileId) : undefined, fileName: fileName ?? typed };
    return [{ id: `anon_${anonymous}`, late: late !== undefined, ...rest }];
  }
  const at = name.search(/_\d+_(?:\d+_.|(?:text|link)\.html$)/s);
  const first = at === -1 ? undefined : readFrom(name, at);
  if (!first) return [];
  const second = first.late ? undefined : readFrom(name, at + first.id.length + 1);
  return second ? [first, second] : [first];
}

function medianMagnitude(numbers: readonly number[]): number | undefined {
  const sorted = numbers.filter((number) => number > 0).sort((a, b) => a - b);
  return sorted.length > 0 ? Math.log(sorted[sorted.length >> 1]) : undefined;
}

/** Chooses between two splits by which has numbers more like the rest of the class's. */
function likeTheRest(plain: readonly CanvasName[]): (first: CanvasName, second: CanvasName) => CanvasName {
  const usualId = medianMagnitude(plain.map(({ id }) => Number(id)));
  const usualFileId = medianMagnitude(plain.map(({ fileId }) => fileId ?? 0));
  return (first, second) => {
    if (usualId === undefined) return first.id.length <= 2 ? second : first;
    const oddness = ({ id, fileId }: CanvasName): number =>
      Math.abs(Math.log(Number(id)) - usualId) + (fileId && usualFileId ? Math.abs(Math.log(fileId) - usualFileId) : 0);
    return oddness(second) < oddness(first) ? second : first;
  };
}

function itemOf(node: TreeNode, { id, name, late, fileId, fileName }: CanvasName): SubmittedItem {
  if (fileId !== undefined) {
    const lms = node.kind === "file" ? { returnAs: node.name } : undefined;
    return { node, id, name, late, ownName: fileName, upload: fileId, lms };
  }
  const what = fileName === "link.html" ? "a link" : "typed text";
  return { node, id, name, late, whyNoWork: `Only ${what} was handed in` };
}

/** In `ann_20261001_0905_game.ts`, a date and a time stand where Canvas has a user's id and a file's. */
function isTimeStamp({ id, upload }: SubmittedItem): boolean {
  return upload !== undefined && upload < 240_000 && /^20\d\d[01]\d[0-3]\d$/.test(id);
}

export function identify(nodes: readonly TreeNode[], rosterIds: ReadonlySet<string>): SubmittedItem[] {
  // A folder of such a name is an archive that the teacher unpacked. It is somebody's work, but proves nothing.
  if (!nodes.some(({ kind, name }) => kind !== "folder" && readCanvasName(name, new Set()).length > 0)) return [];
  const read = nodes
    .filter(({ name }) => !quizOwner(name))
    .map((node) => ({ node, splits: readCanvasName(node.name.normalize("NFC"), rosterIds) }));
  const choose = likeTheRest(read.flatMap(({ splits }) => (splits.length === 1 ? splits : [])));
  const inAssignment = read.flatMap(({ node, splits }): SubmittedItem[] => {
    const [first, second] = splits;
    const settled = second ? splits.find(({ id }) => rosterIds.has(id)) : first;
    if (!second || settled) return settled ? [itemOf(node, settled)] : [];
    const doubt = `The user id in ${node.name} could be ${first.id} or ${second.id}; a roster would settle it.`;
    return [{ ...itemOf(node, choose(first, second)), flag: flag("whose-work", doubt) }];
  });
  const all = [...inAssignment, ...quizItems(nodes, rosterIds)];
  if (all.every(isTimeStamp)) return [];
  // Loose files such as ana_2026_10_01.ts and ben_2026_10_02.ts look like Canvas's, but an id there has one name.
  const shared = [...groupBy(all, ({ id }) => id).values()].filter((own) =>
    own.some(({ name }) => name !== own[0].name),
  );
  if (shared.flat().length * 2 > all.length) return [];
  // So do hw_1_01_ana.ts and hw_1_02_ben.ts, which would all be one student's.
  const hasSmallNumbers = all.every(({ id, upload = 0 }) => id.length < 3 || upload < 1000);
  if (all.length > 1 && hasSmallNumbers && all.every(({ id }) => id === all[0].id)) return [];
  for (const item of shared.flat())
    item.flag = flag("whose-work", `Files under different names bear the user id ${item.id}.`);
  return all;
}
