import { type Assignment, filesWithRole, pathIn, providedFiles } from "../../../../model/assignment.js";
import type { Location } from "../../../../model/result.js";
import { ownFileFor, providedFileFor, type Submission } from "../../../../model/submission.js";
import { blanked } from "../../../../support/text.js";
import { type EventChoice, reporting, type Sites } from "../../../compile/events.js";
import { linksIn } from "../../../compile/links.js";
import { compileModule, type GuestModule } from "../../../compile/module.js";
import type { Code } from "../../../read/code.js";
import { ts } from "../../../read/compiler.js";
import { lineAt, parse } from "../../../read/syntax.js";
import type { Links } from "../../../sandbox/protocol.js";
import { RUNNER, TESTS_FOLDER } from "./protocol.js";
import { recoverTests, type TestSyntaxError, titleIn } from "./recover.js";

/** The modules of the code under test, as the tests' imports reach them. */
export interface CodeLinks {
  /** `asked` is the assignment's name for an imported file, and `path` the student's. A helper of the tests gives nothing. */
  moduleFor(asked: string | undefined, path: string | undefined): string | undefined;
  /** The module whose exports a test may use without importing them. */
  globals?: string;
}

/** A statement outside any test, which can be left out. Each test is declared by one. */
export interface Outside extends Location {
  lastLine: number;
  start: number;
  end: number;
}

/** The student's files that hold a graded function, which need not be the files that were asked for. */
export function homesIn({ declarations }: Code): string[] {
  return Object.values(declarations).flatMap((one) => one?.location.file ?? []);
}

function isOutsideTests(statement: ts.Node): boolean {
  const { parent } = statement;
  if (ts.isEmptyStatement(statement)) return false;
  if (ts.isSourceFile(parent)) return !ts.isImportDeclaration(statement);
  const call = ts.isBlock(parent) && ts.isFunctionLike(parent.parent) && parent.parent.parent;
  return !!call && ts.isCallExpression(call) && /^(\w+\.)?(describe|suite)\b/.test(call.expression.getText());
}

function placeOf(node: ts.Node, file: string): Outside {
  const [tree, start, { end }] = [node.getSourceFile(), node.getStart(), node];
  return { file, start, end, line: lineAt(tree, start), lastLine: lineAt(tree, end) };
}

function guardsAThrow(node: ts.Node): node is ts.IfStatement {
  const branches = ts.isIfStatement(node) ? [node.thenStatement, node.elseStatement ?? []].flat() : [];
  return branches
    .flatMap((branch) => (ts.isBlock(branch) ? [...branch.statements] : [branch]))
    .some(ts.isThrowStatement);
}

/** A student's test file and the helper files that it imports, made ready for the sandbox. */
export class TestFiles {
  readonly syntaxErrors: (TestSyntaxError & Location)[] = [];
  /** By the number that each reports before it runs. */
  outside: Outside[] = [];
  private readonly texts = new Map<string, string>();
  private readonly links = new Map<string, Links>();

  /** Throws a `UserError` if a file is nested too deeply to be read. */
  constructor(
    readonly entry: string,
    submission: Submission,
    assignment: Assignment,
    readonly codeLinks: CodeLinks,
  ) {
    const asked = Object.keys(filesWithRole(assignment, "student"));
    const wanted = new Set([entry]);
    const linkOf = (specifier: string, from: string): string | undefined => {
      const own = ownFileFor(specifier, from, (path) => Object.hasOwn(submission.files, path));
      const name =
        asked.find((one) => own && pathIn(submission, one, assignment) === own) ?? providedFileFor(specifier, asked);
      const code = codeLinks.moduleFor(name, name ? pathIn(submission, name, assignment) : own);
      if (code || name) return code;
      if (own) wanted.add(own);
      const provided = providedFileFor(specifier, Object.keys(providedFiles(assignment)), from);
      return own ? TESTS_FOLDER + own : provided && `provided/${provided}`;
    };
    for (const file of wanted) {
      const { text, syntaxErrors } = recoverTests(file.replace(/.*\//, ""), submission.files[file]);
      this.syntaxErrors.push(...syntaxErrors.map((error) => ({ ...error, file })));
      this.texts.set(file, text);
      this.links.set(
        file,
        linksIn(text, (specifier) => linkOf(specifier, file)),
      );
    }
  }

  get names(): string[] {
    return [...this.texts.keys()];
  }

  leaveOut({ file, start, end }: Outside): void {
    const text = this.texts.get(file) as string;
    this.texts.set(file, `${text.slice(0, start)};${blanked(text.slice(start, end)).slice(1)}${text.slice(end)}`);
  }

  /** For a line that does not compile: leaves out the smallest statement around it, or else the line. */
  leaveOutAround({ file, line }: Location, message: string): void {
    const lines = (this.texts.get(file) as string).split("\n");
    const around = this.outside.findLast((one) => one.file === file && one.line <= line && line <= one.lastLine);
    if (around) this.leaveOut(around);
    else this.texts.set(file, lines.fill("", line - 1, line).join("\n"));
    if (!this.syntaxErrors.some((error) => error.file === file && error.line === line))
      this.syntaxErrors.push({ file, line, message, title: around && titleIn(lines[around.line - 1]) });
  }

  /** Throws where the file does not compile. */
  compile(file: string, awaiting: ReadonlySet<string>): GuestModule {
    const tree = parse(this.texts.get(file) as string);
    const first = this.outside.length;
    // The numbers go on from those of the files before.
    const sites: Sites = new Array(first);
    const statements = (isChosen: (node: ts.Node) => boolean): EventChoice => ({
      selects: (kind, node) => kind === "statement" && isChosen(node),
    });
    const rules = [
      ...reporting(statements(isOutsideTests), tree, `${RUNNER}.outsideTests`, sites),
      // A test that throws when it sees a wrong answer asserts as much as one that uses `expect`.
      ...reporting(
        statements((node) => ts.isThrowStatement(node) || guardsAThrow(node)),
        tree,
        `${RUNNER}.assertions`,
        [],
      ),
    ];
    const source = { name: TESTS_FOLDER + file, tree, links: this.links.get(file) as Links };
    try {
      const { name, script } = compileModule(source, { awaiting, isScript: file === this.entry, rules });
      return { name, script: `{const defineModule = ${RUNNER}.defineTests;${script}}` };
    } finally {
      this.outside.push(...sites.slice(first).map((node) => placeOf(node, file)));
    }
  }

  /** The lines of these files in a stack trace, the innermost first. */
  placesIn(stack: string = ""): Location[] {
    return [...stack.slice(0, 20_000).matchAll(/\btests\/([^\n]+?):(\d+)(?::\d+)?\)?$/gm)].flatMap(([, file, line]) => {
      const lines = this.texts.get(file)?.split("\n").length;
      return lines ? [{ file, line: Math.max(1, Math.min(Number(line), lines)) }] : [];
    });
  }
}
