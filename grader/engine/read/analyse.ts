import { isVariable, pathIn, scriptsOf, studentFiles } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import type { Location } from "../../model/result.js";
import { UserError } from "../../support/user-error.js";
import type { Code, CodeFile, Declaration, Statement } from "./code.js";
import { ts } from "./compiler.js";
import { type Found, findDeclarations, ignoringTypes, watchedValueOf } from "./declarations.js";
import { memoriesIn } from "./memories.js";
import { requireFewStatements } from "./nesting.js";
import { type Reach, reachOfEach } from "./reach.js";
import type { Cut } from "./recovery/cut.js";
import { leftoversOf } from "./recovery/leftovers.js";
import { declaredNames, declaresFunction, importsNames, isExported, lineOf, topLevelOf, walk } from "./syntax.js";
import { TYPES_NOT_CHECKED, typeErrorsIn } from "./type-errors.js";
import { typeFlawsIn } from "./type-flaws.js";
import { STUDENT_FOLDER, type Workspace } from "./workspace.js";

/** After this many, types are not even used to find out what `a.b` means, and so can take no time. */
export const MOST_TYPE_OVERRUNS = 2;

export interface ReadOptions {
  /** Leaves out the type check, which costs no marks. */
  skipTypes?: boolean;
  /** How often this submission's types have overwhelmed the compiler. After once, they are not checked. */
  typeOverruns?: number;
}

/** A submission that parses, with the main file first. */
export interface Parsed {
  files: Record<string, string>;
  main: string;
  hash: string;
  cuts: Record<string, Cut[]>;
  trees: ts.SourceFile[];
  isJava: boolean;
  javascript: string[];
}

function returnsOutsideFunction(statement: ts.Statement): boolean {
  let found = false;
  walk(statement, (node) => {
    found ||= ts.isReturnStatement(node);
    return !ts.isFunctionLike(node);
  });
  return found;
}

function statementOf(node: ts.Statement, file: CodeFile): Statement {
  const isInert = ts.isFunctionDeclaration(node) || importsNames(node) || ts.isInterfaceDeclaration(node);
  const start = node.getStart();
  return {
    node,
    file: file.name,
    start,
    end: node.end,
    line: lineOf(node),
    names: declaredNames(node),
    declaresFunction: declaresFunction(node),
    isExported: isExported(node),
    runs: !isInert && !ts.isTypeAliasDeclaration(node),
    hasStrayReturn: returnsOutsideFunction(node),
    cut: file.cuts.find((cut) => cut.name && cut.start === start),
  };
}

function namesIn(sources: ts.SourceFile[]): string[] {
  const names = new Set<string>();
  for (const source of sources) {
    walk(source, (node) => {
      const isBinding = ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
      const isNamed =
        isBinding || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isImportSpecifier(node);
      if (isNamed && node.name && ts.isIdentifier(node.name)) names.add(node.name.text);
      return true;
    });
  }
  return [...names];
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Puts to the compiler every question that grading has, while this submission's program is open. */
export function analyse(workspace: Workspace, program: ts.Program, parsed: Parsed, options: ReadOptions): Code {
  const { assignment, marksTypes } = workspace;
  const { typeOverruns = 0 } = options;
  const skipTypes = options.skipTypes || isJavaScript(assignment.mainFile);
  const { graded } = assignment;
  if (marksTypes && typeOverruns > 0)
    throw new UserError("Its types count towards the mark, and took too long to check.");
  const checker =
    typeOverruns < MOST_TYPE_OVERRUNS ? program.getTypeChecker() : ignoringTypes(program.getTypeChecker());
  const names = [parsed.main, ...Object.keys(parsed.files).filter((name) => name !== parsed.main)];
  const sources = names.map((name) => program.getSourceFile(STUDENT_FOLDER + name) as ts.SourceFile);
  const files = names.map((name, at): CodeFile => {
    const tree = sources[at];
    return {
      name,
      text: tree.text,
      tree,
      cuts: parsed.cuts[name],
      isJavaScript: isJavaScript(name) || parsed.javascript.includes(name),
    };
  });
  const fileOf = (node: ts.Node): CodeFile => files[sources.indexOf(node.getSourceFile())];
  const locate = (node: ts.Node): Location => ({ file: fileOf(node).name, line: lineOf(node) });
  const nodes = sources.flatMap((source) => [...source.statements]);
  requireFewStatements(parsed.main, nodes.length);
  const statements = nodes.map((node) => statementOf(node, fileOf(node)));
  const idOf = (node: ts.Node): number => nodes.indexOf(topLevelOf(node) as ts.Statement);
  const leftovers = (node: ts.Node): { nodes: ts.Node[]; cuts: Cut[] } => {
    const found = leftoversOf(idOf(node), { statements, files });
    return { nodes: found.statements.map((id) => nodes[id]), cuts: found.cuts };
  };
  const typeErrors =
    !skipTypes && typeOverruns === 0 ? files.map((file, at) => typeErrorsIn(program, sources[at], file)) : [];

  const paths = Object.fromEntries(studentFiles(assignment).map((name) => [name, pathIn(parsed, name, assignment)]));
  const asked = new Map(
    Object.entries(paths).flatMap(([name, path]) => (path ? [[name, sources[names.indexOf(path)]] as const] : [])),
  );
  const scripts = [...asked].filter(([name]) => scriptsOf(assignment).includes(name));
  const declare = (name: string, { node, member, isMisspelled, isExported }: Found): Declaration => ({
    node,
    location: locate(node),
    statement: idOf(node),
    name: ts.getNameOfDeclaration(node)?.getText() ?? name,
    isMisspelled,
    isExported,
    isWatched: !!watchedValueOf(node) && !member,
    isVariable: isVariable(name, assignment),
  });
  const declarations = findDeclarations(checker, sources, asked, assignment);
  const roots = new Map<string, ts.Node>([
    ...[...declarations].map(([name, { node }]) => [name, node] as const),
    ...scripts,
  ]);
  const variables = graded.filter((name) => isVariable(name, assignment));
  const reach = reachOfEach({ checker, files: sources, graded, variables, declarations, roots, locate, leftovers });
  const ofEach = <Value>(find: (reach: Reach) => Value): Record<string, Value> =>
    Object.fromEntries(
      assignment.parts.map(({ subject }) => [subject, find(reach.get(subject) ?? { mentions: [], nodes: [] })]),
    );
  return {
    main: parsed.main,
    files,
    statements,
    declarations: Object.fromEntries([...declarations].map(([name, found]) => [name, declare(name, found)])),
    paths,
    reach: ofEach(({ mentions }) => mentions),
    extent: ofEach(({ nodes }) =>
      nodes.map((node) => ({ file: fileOf(node).name, start: node.getStart(), end: node.end })),
    ),
    memories: ofEach(({ nodes }) =>
      memoriesIn(nodes, checker).map(({ name, node }) => ({ name, location: locate(node) })),
    ),
    typeFlaws: marksTypes ? ofEach(({ nodes }) => typeFlawsIn(program, nodes, fileOf)) : {},
    typeErrors: !skipTypes && typeOverruns > 0 ? [TYPES_NOT_CHECKED] : typeErrors.flatMap(({ all }) => all),
    mismatches: typeErrors.flatMap(({ mismatches }) => mismatches),
    compiled: typeOverruns === 0 ? { program, sources } : undefined,
    names: once(() => namesIn(sources)),
    hooks: `$${parsed.hash}`,
    isJava: parsed.isJava,
  };
}
