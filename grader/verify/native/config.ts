import { join, relative } from "node:path";
import type { Plugin, ViteUserConfig } from "vitest/config";
import { builtFile } from "../../support/kit.js";
import { withForwardSlashes } from "../../support/slashes.js";
import { gradekit } from "../../targets/vitest/plugin.js";

export interface NativeSettings {
  /** The folder that holds a copy of the assignment, and gets all that vitest writes. */
  root: string;
  course: string;
  specs: string[];
  solution: string[];
}

const OF_THE_KIT: Record<string, string> = {
  gradekit: "targets/vitest/gradekit.js",
  "gradekit/scanner": "api/console/scanner.js",
};
const TEST_MILLISECONDS = 120_000;

/** The copy has no node_modules. It gets this very kit, and anything else from where the original would. */
function importsOfTheCopy({ root, course }: NativeSettings): Plugin {
  return {
    name: "gradekit-verify",
    resolveId(specifier, importer) {
      if (Object.hasOwn(OF_THE_KIT, specifier)) return withForwardSlashes(builtFile(OF_THE_KIT[specifier]));
      if (specifier === "ts-morph") return this.resolve(specifier, builtFile("api/index.js"));
      return importer ? this.resolve(specifier, join(course, relative(root, importer))) : undefined;
    },
  };
}

export function nativeConfig(settings: NativeSettings): ViteUserConfig {
  const { root, specs, solution } = settings;
  return {
    root,
    cacheDir: join(root, "cache"),
    plugins: [gradekit(), importsOfTheCopy(settings)],
    test: {
      include: specs,
      testTimeout: TEST_MILLISECONDS,
      hookTimeout: TEST_MILLISECONDS,
      maxWorkers: 1,
      passWithNoTests: true,
      reporters: [["json", { outputFile: "tests.json" }]],
      // Left to Node, the kit is loaded once, so that `converse` and `Scanner` share their input.
      server: { deps: { external: [/\/dist\/(targets\/vitest\/gradekit|api\/console\/scanner)\.js$/] } },
      coverage: { enabled: true, provider: "v8", include: solution, reporter: ["json"], reportOnFailure: true },
    },
  };
}
