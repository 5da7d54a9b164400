import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtFile } from "../../support/kit.js";
import type { Files } from "../../support/write-new.js";

/** The runtime, and the programs that start it in one place. They belong in one folder, by these names. */
export function runtimeFiles(place: "handout" | "classroom50" | "gradescope"): Files {
  const folders = ["runtime", `programs/${place}`].map(builtFile);
  return new Map(
    folders.flatMap((folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
  );
}
