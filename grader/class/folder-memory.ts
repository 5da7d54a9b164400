import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readInputFile, unusableFile } from "../support/input-file.js";
import { identitySchema } from "./identity/identity.js";
import { MEMORY } from "./output/names.js";

const WHAT = "file";
const MOST_MEGABYTES = 100;

/** What an output folder remembers of the overrides and the policy, which hold only what they say now. */
const memorySchema = z.object({
  version: z.literal(1),
  /** The print of each setting that they have ever had. It tells a marker's edit from what the teacher has changed since. */
  seen: z.array(z.string()),
  meanings: z.record(z.string(), identitySchema),
});

export type FolderMemory = z.infer<typeof memorySchema>;

export function readMemory(folder: string): FolderMemory {
  const path = join(folder, MEMORY);
  if (!existsSync(path)) return { version: 1, seen: [], meanings: {} };
  const text = readInputFile(path, WHAT, MOST_MEGABYTES).toString();
  try {
    return memorySchema.parse(JSON.parse(text));
  } catch {
    throw unusableFile(
      path,
      WHAT,
      "it is damaged, or a later gradekit wrote it. It holds no marks, so you may delete it.",
    );
  }
}
