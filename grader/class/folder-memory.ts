import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readInputFile, unusableFile } from "../support/input-file.js";
import { identitySchema } from "./identity/identity.js";
import { MEMORY, RESULTS } from "./output/names.js";

const WHAT = "file";
const MOST_MEGABYTES = 100;

/** What an output folder remembers of the overrides and the policy, which hold only what they say now. */
const memorySchema = z.object({
  version: z.literal(1),
  /** The print of each setting that they have ever had. It tells a marker's edit from what the teacher has changed since. */
  seen: z.array(z.string()),
  /** Those that they had already when this memory began, in a folder that was there before. Anybody may have written them. */
  inherited: z.array(z.string()),
  meanings: z.record(z.string(), identitySchema),
});

export type FolderMemory = z.infer<typeof memorySchema>;

export function readMemory(folder: string): FolderMemory | undefined {
  const path = join(folder, MEMORY);
  if (!existsSync(path)) return undefined;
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

/** What a folder is to remember once its files have the settings with these prints. */
export function memoryAfter(
  folder: string,
  earlier: FolderMemory | undefined,
  prints: string[],
  meanings: FolderMemory["meanings"],
): FolderMemory {
  const inherited = earlier?.inherited ?? (existsSync(join(folder, RESULTS)) ? prints : []);
  return { version: 1, seen: [...new Set([...(earlier?.seen ?? []), ...prints])].sort(), inherited, meanings };
}
