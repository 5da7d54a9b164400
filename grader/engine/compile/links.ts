import { type Assignment, filesWithRole, jsonFiles } from "../../model/assignment.js";
import { importedFile, providedFileFor } from "../../model/submission.js";
import { ts } from "../read/compiler.js";
import { awaitsAtTopLevel } from "../read/syntax.js";
import { GRADED_MODULE, type Links, type Owner } from "../sandbox/protocol.js";

/** A file on its way into the sandbox. */
export interface Source {
  /** `<owner>/<path>`. */
  name: string;
  tree: ts.SourceFile;
  links: Links;
}

/** Finds more than the real imports, which does no harm: a link is followed only when it is imported. */
const RELATIVE_PATH = /["'](\.{1,2}\/[^"'\n]{1,300})["']/g;

/** What `moduleFor` makes of each relative path in the text. */
export function linksIn(text: string, moduleFor: (specifier: string) => string | undefined): Links {
  return Object.fromEntries(
    [...text.matchAll(RELATIVE_PATH)].map(([, specifier]) => [specifier, moduleFor(specifier)]),
  );
}

/**
 * One owner's files. A relative import means another of them, or a provided file. One of the student's files that is not
 * among them is stood in for by the graded functions, wherever those are.
 */
export function sourcesOf(owner: Owner, trees: Record<string, ts.SourceFile>, assignment: Assignment): Source[] {
  const [provided, asked] = (["provided", "student"] as const).map((role) =>
    Object.keys(filesWithRole(assignment, role)),
  );
  return Object.entries(trees).map(([file, tree]) => ({
    name: `${owner}/${file}`,
    tree,
    links: linksIn(tree.text, (specifier) => {
      const imported = importedFile(specifier, file, trees, [...provided, ...jsonFiles(assignment)]);
      if (imported) return `${imported.isProvided ? "provided" : owner}/${imported.name}`;
      const home = providedFileFor(specifier, asked);
      const whole = Object.entries(assignment.exports).find(([, one]) => one.isDefault && one.file === home)?.[0];
      return home && (whole ? `${GRADED_MODULE}${whole}` : GRADED_MODULE);
    }),
  }));
}

export function specifierOf(node: ts.Node): string | undefined {
  const specifier = (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier;
  return specifier && ts.isStringLiteral(specifier) ? specifier.text : undefined;
}

/** The modules that await at their top level, and all that import them. `known` are others of that kind. */
export function awaitingAmong(sources: Source[], known: Iterable<string> = []): Set<string> {
  const awaiting = new Set([...known, ...sources.flatMap(({ name, tree }) => (awaitsAtTopLevel(tree) ? name : []))]);
  for (const slow of awaiting) {
    for (const { name, tree, links } of sources)
      if (tree.statements.some((one) => links[specifierOf(one) ?? ""] === slow)) awaiting.add(name);
  }
  return awaiting;
}
