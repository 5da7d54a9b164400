import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives all test files one folder, which they find with `inject("sharedFolder")`, and which goes when the run ends. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "gradekit-shared-"));
  provide("sharedFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
