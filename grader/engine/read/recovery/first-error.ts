import { ts } from "../compiler.js";
import { firstParseError, isExported, isLoop, type ParseError, parse, walk } from "../syntax.js";
import { lexemesOf } from "../tokens.js";
import { CAUSES } from "./cause.js";

export interface SyntaxFault extends ParseError {
  /** Where the top-level statement that holds it starts, or the fault's own place if it lies between statements. */
  start: number;
}

/** A note such as "Finally," parses, and makes the function below it part of an expression. */
const NOTE_BEFORE_FUNCTION = /^[^\n({[.]{1,200}\n\s{0,200}function\s+[\w$]/;

/** A brace too few here and one too many further on parse well, but leave exports inside a function. */
function nestedExport(statement: ts.Statement): ts.Node | undefined {
  let found: ts.Node | undefined;
  if (!ts.isModuleDeclaration(statement) && statement.getText().includes("export", 1)) {
    walk(statement, (node) => {
      if (node !== statement && isExported(node)) found ??= node;
      return !found;
    });
  }
  return found;
}

function misplacedCode(statement: ts.Statement, next: ts.Statement | undefined): SyntaxFault | undefined {
  const start = statement.getStart();
  if (ts.isFunctionDeclaration(statement) && !statement.body && next && ts.isBlock(next))
    return { start, position: statement.end - 1, message: CAUSES.semicolon };
  const isLabel = ts.isLabeledStatement(statement) && !isLoop(statement.statement);
  const runsOn = ts.isExpressionStatement(statement) && NOTE_BEFORE_FUNCTION.test(statement.getText());
  if (isLabel || runsOn) return { start, position: start, message: CAUSES.note };
  const nested = nestedExport(statement);
  return nested && { start, position: nested.pos, message: CAUSES.openBrace };
}

function parsesAlone(statement: ts.Statement): boolean {
  return !firstParseError(parse(statement.getText(), statement.getSourceFile().fileName));
}

function isUnfinished(statement: ts.Statement, next: ts.Statement | undefined, errorAt: number): boolean {
  if (!parsesAlone(statement) || (ts.isFunctionDeclaration(statement) && !statement.body)) return true;
  return next?.getStart() === errorAt && (isExported(next) || ts.isFunctionDeclaration(next)) && parsesAlone(next);
}

/** The first thing in a file that does not parse. */
export function firstSyntaxFault(file: ts.SourceFile): SyntaxFault | undefined {
  const error = firstParseError(file);
  const { position = Number.POSITIVE_INFINITY, message = "" } = error ?? {};
  for (const [index, statement] of file.statements.entries()) {
    const start = statement.getStart();
    if (position < start) break;
    if (position < statement.end) return { start, position, message };
    // What is missing at the end of a statement is reported at the start of the next.
    const next = file.statements[index + 1];
    if (position <= (next?.getStart() ?? file.end) && isUnfinished(statement, next, position))
      return { start, position, message };
    const misplaced = misplacedCode(statement, next);
    if (misplaced) return misplaced;
  }
  if (!error) return undefined;
  const unclosedComment = position === file.end ? lexemesOf(file.text).find(({ text }) => text === "/*") : undefined;
  return { start: unclosedComment?.start ?? position, position, message };
}
