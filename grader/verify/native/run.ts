import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import type { JsonTestResults } from "vitest/reporters";
import { type Assignment, withoutTests } from "../../model/assignment.js";
import { pathsOf } from "../../model/course-paths.js";
import { endingOf } from "../../model/language.js";
import { decodeSource } from "../../support/decode.js";
import { builtFile } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { clip, oneLine } from "../../support/text.js";
import type { NativeSettings } from "./config.js";
import type { FileCoverage } from "./gaps.js";

export interface NativeTest {
  file: string;
  /** The titles of the `describe`s around it, the outermost first. */
  suites: string[];
  title: string;
  failure?: string;
}

export interface NativeRun {
  tests: NativeTest[];
  /** The specs that failed outside their tests. */
  broken: { file: string; message: string }[];
  /** By path in the course. */
  coverage: Record<string, FileCoverage>;
}

const LONGEST_RUN_MILLISECONDS = 600_000;
const PASSED_ON = /^(PATH|SYSTEMROOT|TEMP|TMP|TMPDIR)$/i;

/** Vitest neither compiles nor measures what lies under node_modules, as a built-in assignment does. So it gets a copy. */
function copyTo(root: string, assignment: Assignment): void {
  const { id, course, sourceFiles, solution } = assignment;
  const own = sourceFiles.filter((file) => !/^\.\.\/|^node_modules\/|:/.test(file));
  for (const file of own) {
    const bytes = readFileSync(join(course, file));
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), endingOf(file) ? decodeSource(bytes) : bytes);
  }
  const settings: NativeSettings = {
    root,
    course,
    specs: own.filter((file) => file.endsWith(".spec.ts")),
    solution: Object.keys(solution ? withoutTests(solution, assignment).files : {}).map(
      (name) => `${pathsOf(id).solutionFolder}/${name}`,
    ),
  };
  const config = JSON.stringify(pathToFileURL(builtFile("verify/native/config.js")).href);
  writeFileSync(
    join(root, "vitest.config.js"),
    `import { nativeConfig } from ${config};\nexport default nativeConfig(${JSON.stringify(settings)});\n`,
  );
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  writeFileSync(join(root, "tsconfig.json"), '{ "compilerOptions": { "target": "es2023" } }');
}

function readRun(root: string, report: JsonTestResults, coverage: Record<string, FileCoverage>): NativeRun {
  const inCourse = (path: string): string => withForwardSlashes(relative(root, path));
  const firstLine = (message: string): string => message.split("\n")[0].replaceAll(root + sep, "");
  return {
    tests: report.testResults.flatMap(({ name, assertionResults }) =>
      assertionResults
        .filter(({ status }) => status === "passed" || status === "failed")
        .map(({ ancestorTitles, title, status, failureMessages }) => ({
          file: inCourse(name),
          suites: ancestorTitles,
          title,
          failure: status === "failed" ? firstLine(failureMessages?.[0] ?? "") : undefined,
        })),
    ),
    broken: report.testResults
      .filter(({ message }) => message)
      .map(({ name, message }) => ({ file: inCourse(name), message: firstLine(message) })),
    coverage: Object.fromEntries(Object.entries(coverage).map(([path, file]) => [inCourse(path), file])),
  };
}

/** Runs the specs on the solution under the kit's own vitest, outside the sandbox, and measures what they reach. */
export async function runNatively(assignment: Assignment): Promise<NativeRun> {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "gradekit-verify-")));
  try {
    copyTo(root, assignment);
    const vitest = join(dirname(createRequire(import.meta.url).resolve("vitest/package.json")), "vitest.mjs");
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
    const { stderr, shortMessage } = await execa(process.execPath, [vitest, "run", "--configLoader=native"], {
      cwd: root,
      env: { ...env, TZ: "UTC", NO_COLOR: "1", CI: "true" },
      extendEnv: false,
      stdin: "ignore",
      stdout: "ignore",
      reject: false,
      timeout: LONGEST_RUN_MILLISECONDS,
    });
    const outputs = [join(root, "tests.json"), join(root, "coverage", "coverage-final.json")];
    if (!outputs.every(existsSync)) {
      const message = clip(oneLine(stderr.trim() || `${shortMessage}`), 400);
      return { tests: [], broken: [{ file: pathsOf(assignment.id).specs, message }], coverage: {} };
    }
    const [report, coverage] = outputs.map((path) => JSON.parse(readFileSync(path, "utf8")));
    return readRun(root, report, coverage);
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
