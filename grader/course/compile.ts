import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { pathsOf } from "../model/course-paths.js";
import { isJavaScript, withoutEnding } from "../model/language.js";
import { decodeSource } from "../support/decode.js";
import { withForwardSlashes } from "../support/slashes.js";
import { withoutComments } from "../support/source-text.js";
import { compareText } from "../support/text.js";
import { UserError } from "../support/user-error.js";
import { STUDENT_MODULE, studentModuleFor } from "./bundle.js";
import { DEFAULT, declaredBy, outline } from "./outline.js";

export interface Compiled {
  code: string;
  /** Relative to the course. */
  inputs: string[];
  /** Throws if a spec imports a file of the solution that is not one of these, which the student writes. */
  requireImportsAmong(studentFiles: string[]): void;
}

const MEANT_AS_SPEC = /(\.spec|(^|[/.])(public|hidden)\.test)\.[cm]?[jt]s$/;

/** Any other spec is hidden, so that a typo in a name gives nothing away. */
export function isPublicSpec(file: string): boolean {
  return /(^|[/.])public\.spec\.ts$/.test(file);
}

export function specFilesOf(course: string, id: string): string[] {
  const { specs } = pathsOf(id);
  const folder = join(course, specs);
  const found = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const paths = found.map(withForwardSlashes).filter((name) => !/(^|\/)(\.|node_modules\/)/.test(name));
  const names = paths.filter((name) => /^[^/]+\.spec\.ts$/.test(name));
  const stray = paths.find((name) => !names.includes(name) && MEANT_AS_SPEC.test(name));
  if (stray)
    throw new UserError(`${specs}/${stray} would not be graded. A spec lies in ${specs} itself, and ends in .spec.ts.`);
  const files = names.map((name) => `${specs}/${name}`);
  if (files.length === 0) throw new UserError(`${specs} holds no specs. Add public.spec.ts and hidden.spec.ts there.`);
  return files.sort((a, b) => Number(isPublicSpec(b)) - Number(isPublicSpec(a)) || compareText(a, b));
}

/** `name` is the file's path in the assignment's folder. */
function withClassesKnown(source: string, file: string, name: string): string {
  if (!/\bclass\b/.test(source)) return source;
  const declared = outline(source, file).flatMap(declaredBy);
  const classes = declared.filter(
    ({ callable }) => callable && "type" in callable && callable.type === "ClassDeclaration",
  );
  const origin = JSON.stringify({
    file: name,
    hidesState: /#[\w$]|\bWeak(Map|Set)\b/.test(withoutComments(source)),
  });
  const named = classes.filter(({ name }) => name !== DEFAULT);
  return source + named.map(({ name }) => `\n;${name} = asProvided(${name}, "${name}", ${origin});`).join("");
}

function importAdvice(id: string): string {
  return `Import the student's functions from ${pathsOf(id).solution} or the file of another part, or move this file to tests/`;
}

function redirections(course: string, id: string): Plugin {
  const { solutionFolder, folder } = pathsOf(id);
  const inCourse = (path: string): string => withForwardSlashes(relative(course, path));
  return {
    name: "gradekit",
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind, importer }) => {
        const whole = resolve(resolveDir, path);
        const target = `${withoutEnding(inCourse(whole))}.ts`;
        if (dirname(target) === solutionFolder) return { path: studentModuleFor(basename(target)), external: true };
        if (/^(solution|starter)\//.test(target)) return { errors: [{ text: importAdvice(id) }] };
        // Found in this way, a provided file may be CommonJS, whatever the course's package.json says.
        const provided =
          target.startsWith(`${folder}/`) &&
          [whole, `${whole}.js`].find((one) => one.endsWith(".js") && existsSync(one));
        if (provided) return { path: provided };
        const importsSpec = target.endsWith(".spec.ts") && kind === "import-statement" && importer.endsWith(".ts");
        return importsSpec
          ? { errors: [{ text: "A spec cannot be imported. Move what is shared to a file of its own" }] }
          : undefined;
      });
      bundler.onResolve({ filter: /^(node:test|@jest\/globals)$/ }, () => ({
        errors: [{ text: 'Import describe, test and expect from "vitest"' }],
      }));
      bundler.onLoad({ filter: /\.(ts|[cm]?js)$/ }, ({ path }) => {
        const source = decodeSource(readFileSync(path));
        const file = inCourse(path);
        const isProvided = file.startsWith(`${folder}/`);
        const contents = isProvided ? withClassesKnown(source, file, file.slice(folder.length + 1)) : source;
        return { contents, loader: isJavaScript(file) ? "js" : "ts" };
      });
    },
  };
}

/** Compiles the definition and these specs to the code of a `Bundle`. */
export async function compileBundle(course: string, id: string, specFiles: string[]): Promise<Compiled> {
  const load = (file: string): string => `require(${JSON.stringify(`./${file}`)})`;
  const specs = specFiles.map(
    (file) => `{ file: ${JSON.stringify(file)}, hidden: ${!isPublicSpec(file)}, load: () => ${load(file)} }`,
  );
  const contents = `exports.definition = () => ${load(pathsOf(id).definition)}.default;\nexports.specs = [${specs.join(",")}];`;
  try {
    const { outputFiles, metafile } = await build({
      stdin: { contents, resolveDir: course },
      absWorkingDir: course,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      logLevel: "silent",
      tsconfigRaw: { compilerOptions: { strict: true } },
      external: ["vitest", "gradekit", "ts-morph"],
      plugins: [redirections(course, id)],
    });
    const inputs = Object.keys(metafile.inputs).filter((input) => input !== "<stdin>");
    const requireImportsAmong = (studentFiles: string[]): void => {
      const isStray = ({ path }: { path: string }): boolean =>
        path.startsWith(STUDENT_MODULE) && !studentFiles.some((file) => studentModuleFor(file) === path);
      const importer = inputs.find((input) => metafile.inputs[input].imports.some(isStray));
      if (importer) throw new UserError(`${importer}: ${importAdvice(id)}.`);
    };
    return { code: outputFiles[0].text, inputs, requireImportsAmong };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    if (first.detail instanceof UserError) throw first.detail;
    throw new UserError(`${first.location?.file}:${first.location?.line}: ${first.text}. Fix that, and try again.`);
  }
}
