import { DEFAULT_LIMITS } from "../../../../api/definition.js";
import type { Submission } from "../../../../model/submission.js";
import { ts } from "../../../read/compiler.js";
import { type GuestModule, guestModule, linksOf } from "../../../read/emit.js";
import { parse, walk } from "../../../read/syntax.js";
import { diskFor, type GradingContext } from "../../../run/context.js";
import { Stopped } from "../../../sandbox/fault.js";
import { Session } from "../../../sandbox/session.js";
import { type CodeUnderTest, evaluated } from "./suite.js";
import type { CodeLinks } from "./test-files.js";

/** A module that passes on all that the solution exports, from whichever file. */
const ALL = "<all>.ts";

/** Sends a test's import of a file that was asked for, or of one of the student's `homes`, to the teacher's code instead. */
export function linksToVersion(homes: string[]): CodeLinks {
  return {
    moduleFor: (asked, path) => (asked || (path && homes.includes(path)) ? `solution/${asked ?? ALL}` : undefined),
    globals: `solution/${ALL}`,
  };
}

function modulesOf({ assignment }: GradingContext, version: Submission): GuestModule[] {
  const passedOn = [...new Set(Object.values(assignment.exports).map(({ file }) => file))]
    .filter((name) => name in version.files)
    .map((name) => `export * from "./${name}";`);
  const files = { ...version.files, [ALL]: passedOn.join("") };
  return Object.entries(files).map(([name, source]) =>
    guestModule(`solution/${name}`, source, linksOf("solution", name, files, assignment)),
  );
}

/** The solution, or a faulty version. All have the same names for their modules, so that no stack trace says which it is. */
export function versionUnderTest(context: GradingContext, version: Submission): CodeUnderTest {
  let modules: GuestModule[] | undefined;
  return (withTests) => {
    modules ??= modulesOf(context, version);
    return evaluated(context, withTests, modules);
  };
}

/** A version that does not even load would be caught by any test at all. */
export function loads(context: GradingContext, version: CodeUnderTest): boolean {
  try {
    const session = new Session(context.engine, version(context.withProvided), {
      ...DEFAULT_LIMITS,
      disk: diskFor(context.assignment),
    });
    session.tell({ topic: "load", modules: [`solution/${ALL}`], graded: [], entries: [], swaps: {}, builtIns: [] });
    return true;
  } catch (error) {
    if (error instanceof Stopped || error instanceof SyntaxError) return false;
    throw error;
  }
}

/** The same code at other lines and columns. Only a test that reads stack traces can tell it from the original. */
export function relaid({ main, files }: Submission): Submission {
  const spaced = (source: string): string => {
    let text = source;
    const starts = new Set<number>();
    walk(parse(source), (node) => !!starts.add(node.getStart()) && !ts.isTemplateLiteral(node));
    for (const start of [...starts].sort((a, b) => b - a)) text = `${text.slice(0, start)} ${text.slice(start)}`;
    return `\n${text}`;
  };
  return { main, files: Object.fromEntries(Object.entries(files).map(([name, source]) => [name, spaced(source)])) };
}
