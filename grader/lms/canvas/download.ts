import type { Claim, Form } from "../../intake/download/form.js";
import type { Entry } from "../../intake/tree/entry.js";
import { groupBy } from "../../support/group-by.js";
import { quizClaims, quizOwner } from "./quiz.js";

/** One way to split a name in a Canvas download. */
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

function claimOf(entry: Entry, { id, name, late, fileId, fileName }: CanvasName): Claim {
  if (fileId !== undefined) {
    const lms = entry.kind === "file" ? { returnAs: entry.name } : undefined;
    return { entry, id, name, late, ownName: fileName, upload: fileId, lms };
  }
  return { entry, id, name, late, ifAlone: `Only ${fileName === "link.html" ? "a link" : "typed text"} was handed in` };
}

function claims(entries: readonly Entry[], rosterIds: ReadonlySet<string>): Claim[] {
  const read = entries
    .filter(({ name }) => !quizOwner(name))
    .map((entry) => ({ entry, splits: readCanvasName(entry.name.normalize("NFC"), rosterIds) }));
  const choose = likeTheRest(read.flatMap(({ splits }) => (splits.length === 1 ? splits : [])));
  const inAssignment = read.flatMap(({ entry, splits }): Claim[] => {
    const [first, second] = splits;
    const settled = second ? splits.find(({ id }) => rosterIds.has(id)) : first;
    if (!second || settled) return settled ? [claimOf(entry, settled)] : [];
    const doubt = `The user id in ${entry.name} could be ${first.id} or ${second.id}; a roster would settle it.`;
    return [{ ...claimOf(entry, choose(first, second)), doubt }];
  });
  const all = [...inAssignment, ...quizClaims(entries, rosterIds)];
  // Loose files such as ana_2026_10_01.ts and ben_2026_10_02.ts look like Canvas's, but an id there has one name.
  const shared = [...groupBy(all, ({ id }) => id).values()].filter((own) =>
    own.some(({ name }) => name !== own[0].name),
  );
  if (shared.flat().length * 2 > all.length) return [];
  // So do hw_1_01_ana.ts and hw_1_02_ben.ts, which would all be one student's.
  const hasSmallNumbers = all.every(({ id, upload = 0 }) => id.length < 3 || upload < 1000);
  if (all.length > 1 && hasSmallNumbers && all.every(({ id }) => id === all[0].id)) return [];
  for (const claim of shared.flat()) claim.doubt = `Files under different names bear the user id ${claim.id}.`;
  return all;
}

export const canvas: Form = {
  platform: "canvas",
  title: "Canvas",
  // A folder of this name is an archive that the teacher unpacked. It is claimed, but proves nothing.
  matches: (entry) => entry.kind !== "folder" && readCanvasName(entry.name, new Set()).length > 0,
  claims,
};
