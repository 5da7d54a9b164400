import { z } from "zod";
import { nameOfFlag } from "../../model/flag.js";
import { flagOfSentence } from "./flags.js";

const version1 = z.looseObject({
  version: z.literal(1),
  id: z.string(),
  changes: z.array(z.looseObject({ kind: z.string(), name: z.string(), value: z.looseObject({}).nullable() })),
  names: z.array(z.tuple([z.string(), z.string()])).optional(),
});

type Version1 = z.infer<typeof version1>;

/** A mark had one change at a time, and to set the total made it final, even with parts still to be marked by hand. */
function migratedChange(change: Version1["changes"][number], id: string): object {
  if (change.kind === "cleared") return { ...change, name: nameOfFlag(flagOfSentence(change.name)) };
  if (change.kind !== "mark" || !change.value) return change;
  const { mark, reason, hash } = change.value;
  return { ...change, value: { steps: [{ id, mark, reason }], hash } };
}

/** A line of a marking file as version 2 has it. Anything but an action of version 1 comes back as it is. */
export function fromVersion1(line: unknown): unknown {
  const { data } = version1.safeParse(line);
  if (!data) return line;
  const { names = [], changes, ...action } = data;
  return {
    ...action,
    version: 2,
    changes: changes.map((change) => migratedChange(change, action.id)),
    students: names.map(([id, name]) => ({ id, names: [name] })),
  };
}
