import { DEFAULT_LIMITS } from "../../../../api/definition.js";
import { splice } from "../../../../model/change.js";
import type { Submission } from "../../../../model/submission.js";
import type { GuestModule } from "../../../compile/module.js";
import { ts } from "../../../read/compiler.js";
import { parse, walk } from "../../../read/syntax.js";
import { diskFor, type GradingContext, solutionModules } from "../../../run/context.js";
import { Stopped } from "../../../sandbox/fault.js";
import { SOLUTION_MODULE } from "../../../sandbox/protocol.js";
import { Session } from "../../../sandbox/session.js";
import { type CodeUnderTest, evaluated } from "./suite.js";
import type { CodeLinks } from "./test-files.js";

/** Sends a test's import of a file that was asked for, or of one of the student's `homes`, to the teacher's code instead. */
export function linksToVersion(homes: string[]): CodeLinks {
  return {
    moduleFor: (asked, path) =>
      asked || (path && homes.includes(path)) ? (asked ? `solution/${asked}` : SOLUTION_MODULE) : undefined,
    globals: SOLUTION_MODULE,
  };
}

/** The solution, or a faulty version. All have the same names for their modules, so that no stack trace says which it is. */
export function versionUnderTest(context: GradingContext, version: Submission): CodeUnderTest {
  let modules: GuestModule[] | undefined;
  return (withTests) => {
    modules ??= solutionModules(version, context.assignment, context.awaiting).modules;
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
    session.tell({ topic: "load", modules: [SOLUTION_MODULE], graded: [], entries: [], swaps: {}, builtIns: [] });
    return true;
  } catch (error) {
    if (error instanceof Stopped || error instanceof SyntaxError) return false;
    throw error;
  }
}

/** The same code at other lines and columns. Only a test that reads stack traces can tell it from the original. */
export function relaid({ main, files }: Submission): Submission {
  const spaced = (source: string): string => {
    const starts = new Set<number>();
    walk(parse(source), (node) => !!starts.add(node.getStart()) && !ts.isTemplateLiteral(node));
    return `\n${splice(
      source,
      [...starts].map((start) => ({ start, end: start, text: " " })),
    )}`;
  };
  return { main, files: Object.fromEntries(Object.entries(files).map(([name, source]) => [name, spaced(source)])) };
}
