import { existsSync, readFileSync, statSync } from "node:fs";
import { strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { kitManifest } from "../../support/kit.js";
import { UserError } from "../../support/user-error.js";
import { writeWhole } from "../../support/write-whole.js";
import { runtimeFiles } from "./runtime.js";
import { RUN_ENTRY, RUN_SCRIPT, SELF_CHECK_ENTRY, setupScript } from "./scripts.js";
import { SETTINGS_FILE, type Settings } from "./settings.js";

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755 * 2 ** 16;
const ORDINARY_FILE = 0o100644 * 2 ** 16;
/** No autograder comes near this, so a larger file need not be opened to know that it is something else. */
const LARGEST_AUTOGRADER = 100 * 2 ** 20;

async function autograderZip({ assignment, hiddenChecks }: Settings): Promise<Uint8Array> {
  const files = await runtimeFiles([RUN_ENTRY, SELF_CHECK_ENTRY]);
  const entries: Zippable = {
    ...Object.fromEntries(files),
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
  const zip = await autograderZip(settings);
  try {
    writeWhole(file, zip);
  } catch (error) {
    throw new UserError(`Could not write ${file}: ${(error as Error).message}`);
  }
}
