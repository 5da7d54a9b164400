import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KIT_ROOT } from "../../support/kit.js";
import { asJson } from "../../support/text.js";

/** How an editor is to read the code, in a course and in a handout. */
export const EDITOR_OPTIONS = {
  target: "es2023",
  lib: ["es2023"],
  module: "preserve",
  types: ["node"],
  strict: true,
  noEmit: true,
  skipLibCheck: true,
};

const TSCONFIG = {
  compilerOptions: { ...EDITOR_OPTIONS, rootDirs: ["solution", "starter", "assignments"] },
  include: ["assignments", "solution", "starter", "tests"],
  // Its copy under starter/ is checked, which is where its imports lead somewhere.
  exclude: ["assignments/*/starter"],
};

const VITEST_CONFIG = `import { gradekit } from "gradekit/vitest";
import { defineConfig } from "vitest/config";

export default defineConfig({ plugins: [gradekit()], test: { include: ["tests/**/*.spec.ts"] } });
`;

/** The narrower "root" is no choice: some releases of npm 11 refuse even a course's own dependency under it. */
const NPMRC = `# Without this line, npm 12 refuses to install gradekit from its git URL.
allow-git=all
`;

const WORKFLOWS = [".github/workflows/mark-pull-request.yml", "templates/workflows/grade-class.yml"];

/** What a course needs besides its assignments. */
export function courseFiles(): [string, string][] {
  return [
    ["package.json", asJson({ private: true, type: "module", scripts: { test: "gradekit verify" } })],
    ["tsconfig.json", asJson(TSCONFIG)],
    ["vitest.config.mts", VITEST_CONFIG],
    [".npmrc", NPMRC],
    [".gitignore", "node_modules/\n/marks/\n"],
    ...WORKFLOWS.map((path): [string, string] => [
      `.github/workflows/${path.split("/").at(-1)}`,
      readFileSync(join(KIT_ROOT, path), "utf8"),
    ]),
  ];
}
