import { readFileSync } from "node:fs";
import { PACKAGE_TYPES } from "../../engine/node/types/input.js";
import { builtFile } from "../../support/kit.js";

/** A handout runs a student's tests without vitest, so it installs only the small packages that have its types. */
const VITEST_TYPES = `
  export { afterAll, afterEach, beforeAll, beforeEach, describe, it, onTestFinished, suite, test } from "@vitest/runner";
  export { assert } from "chai";
  export const expect: import("@vitest/expect").ExpectStatic & {
    soft: import("@vitest/expect").ExpectStatic;
    assertions(count: number): void;
    hasAssertions(): void;
    unreachable(message?: string): never;
  };
  export const expectTypeOf: (value?: unknown) => any;
  export const vi: typeof import("@vitest/spy");`;

/** For the student's editor: the declarations of all that they may import without installing it. */
export function editorTypes(hasOwnTests: boolean): string {
  const scanner = readFileSync(builtFile("api/console/shared-scanner.d.ts"), "utf8").replace(
    "export declare",
    "export",
  );
  const modules = {
    "gradekit/scanner": `\n${scanner}`,
    ...PACKAGE_TYPES,
    ...(hasOwnTests && { vitest: VITEST_TYPES }),
  };
  return Object.entries(modules)
    .map(([name, types]) => `declare module "${name}" {${types}\n}\n`)
    .join("\n");
}
