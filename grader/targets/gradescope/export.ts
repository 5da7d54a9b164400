import { existsSync, readFileSync, statSync } from "node:fs";
import { strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { kitManifest } from "../../support/kit.js";
import { UserError } from "../../support/user-error.js";
import { writeWhole } from "../../support/write-whole.js";
import { packageForChecksAlone } from "../handout/install.js";
import { runtimeFiles } from "../handout/runtime-files.js";
import { RUN_SCRIPT, RUNTIME_FOLDER, setupScript } from "./scripts.js";
import { SETTINGS_FILE, type Settings } from "./settings.js";

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755 * 2 ** 16;
const ORDINARY_FILE = 0o100644 * 2 ** 16;
/** No autograder comes near this, so a larger file need not be opened to know that it is something else. */
const LARGEST_AUTOGRADER = 100 * 2 ** 20;

function autograderZip({ assignment, hiddenChecks }: Settings): Uint8Array {
  const runtime = [...runtimeFiles("gradescope")].map(
    ([name, content]) => [`${RUNTIME_FOLDER}/${name}`, content] as const,
  );
  const files = [...runtime, ...packageForChecksAlone()];
  const entries: Zippable = {
    ...Object.fromEntries(files.map(([path, content]) => [path, Buffer.from(content)])),
    // Where the course is on the teacher's disk is no business of Gradescope's.
    [SETTINGS_FILE]: strToU8(JSON.stringify({ assignment: { ...assignment, course: "." }, hiddenChecks })),
    "setup.sh": [strToU8(setupScript(kitManifest().engines.node)), { attrs: EXECUTABLE_FILE }],
    run_autograder: [strToU8(RUN_SCRIPT), { attrs: EXECUTABLE_FILE }],
  };
  return zipSync(entries, { os: UNIX, attrs: ORDINARY_FILE });
}

function isEarlierExport(file: string): boolean {
  try {
    if (statSync(file).size > LARGEST_AUTOGRADER) return false;
    return SETTINGS_FILE in unzipSync(readFileSync(file), { filter: ({ name }) => name === SETTINGS_FILE });
  } catch {
    return false;
  }
}

/** Writes the autograder zip, whole or not at all. It replaces an earlier export, and nothing else. */
export async function exportAutograder(settings: Settings, file: string): Promise<void> {
  if (existsSync(file) && !isEarlierExport(file)) {
    throw new UserError(`${file} is there already, and is not an exported autograder. Name another file with --out.`);
  }
  const zip = autograderZip(settings);
  try {
    writeWhole(file, zip);
  } catch (error) {
    throw new UserError(`Could not write ${file}: ${(error as Error).message}`);
  }
}
