import { rmSync } from "node:fs";
import { lockedPackages } from "./locked-packages.js";

/** Our code that may reach students, by its path in `grader/`. The build fails if a bundle holds any other. */
const ALLOWED = [
  /^(api|engine|model|support)\//,
  /^course\/(bundle|provided-classes|spec-timers)\.ts$/,
  /^intake\/(collect|edited-copy|folder-store|read-submission)\.ts$/,
  /^report\/(ci\/|(fit|mark-steps|output-result|problem-text|standing|terminal|trace-text|wording)\.ts$)/,
  /^targets\/(handout\/student|classroom50\/(run|result)\b)/,
];
/** The packages that may be bundled, along with those that they depend on. */
const ALLOWED_PACKAGES = [
  "@exodus/bytes",
  "@jitl/quickjs-wasmfile-release-sync",
  "@vitest/expect",
  "@vitest/runner",
  "fastest-levenshtein",
  "js-tokens",
  "@noble/hashes",
  "buffer",
  "node-inspect-extracted",
  "path-browserify",
  "sucrase",
  "zod",
];

/** `code` and `packages` are what one place may hold besides. */
export function requireFitForStudents(inputs, { code = [], packages = [] } = {}) {
  const packageOf = (path) => /node_modules\/(?:@[^/]+\/)?[^/]+(?!.*\/node_modules\/)(?=\/)/.exec(path)?.[0];
  const mayBeBundled = Object.keys(lockedPackages([...ALLOWED_PACKAGES, ...packages]).packages).map((path) =>
    packageOf(`${path}/`),
  );
  const isAllowed = (path) =>
    packageOf(path)
      ? mayBeBundled.includes(packageOf(path))
      : [...ALLOWED, ...code].some((one) => one.test(path.replace("grader/", "")));
  const stray = inputs.filter((path) => !isAllowed(path));
  if (stray.length === 0) return;
  for (const folder of ["dist/runtime", "dist/programs", "dist/page"]) rmSync(folder, { recursive: true, force: true });
  throw new Error(
    `A handout or page would hold ${stray.join(", ")}. If students may have that, list it in ${import.meta.url}.`,
  );
}
