import { gradekit } from "gradekit/vitest";
import { defaultExclude, defineConfig } from "vitest/config";

/** The README's example runs the real command, but needs no network and no browser. */
const EXAMPLE = "tests/e2e/example-class.test.ts";
const SLOW = "tests/grader/**/*.slow.test.ts";
/** These replace modules, which would reach any test that shared them. */
const WITH_MOCKS = ["tests/**/*.spec.ts", "tests/grader/**/*.mocked.test.ts"];

function project(name, include, exclude, more = {}) {
  const excluded = [...defaultExclude, "tests/released/**", ...exclude];
  return { extends: true, test: { name, include, exclude: excluded, ...more } };
}

export default defineConfig({
  plugins: [gradekit()],
  // Vite would leave the types in a `.cts` file.
  oxc: { include: /\.(c?ts|tsx)$/ },
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    unstubEnvs: true,
    // Test files share their modules, so that the compiler is loaded, and each grader made, once for each core.
    isolate: false,
    projects: [
      project("quick", ["tests/grader/**/*.test.ts", EXAMPLE], [SLOW, ...WITH_MOCKS]),
      project("quick-isolated", WITH_MOCKS, [], { isolate: true }),
      project("slow", ["tests/e2e/*.test.ts", SLOW], [EXAMPLE], { globalSetup: "tests/support/shared-folder.ts" }),
    ],
  },
});
