import type { Links } from "../sandbox/protocol.js";
import type { ModuleForm } from "./code.js";
import { ts } from "./compiler.js";
import { awaitsAtTopLevel, isExported } from "./syntax.js";

function importsOrExports(statement: ts.Statement): statement is ts.ImportDeclaration | ts.ExportDeclaration {
  return ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement);
}

/** How one of a submission's `files` has to be run, for it to mean what it means in Node. */
export function formOf(
  file: ts.SourceFile,
  links: Links,
  files: readonly ts.SourceFile[],
  isJavaScript: boolean,
): ModuleForm {
  const isModule = file.statements.some(
    (one) => importsOrExports(one) || isExported(one) || ts.isExportAssignment(one),
  );
  const awaitsItself = awaitsAtTopLevel(file);
  if (isJavaScript && !isModule && !awaitsItself) return { isCommonJs: true };
  const imported = file.statements.filter(importsOrExports).flatMap(({ moduleSpecifier }) => {
    const name = moduleSpecifier && ts.isStringLiteral(moduleSpecifier) ? links[moduleSpecifier.text] : undefined;
    return name?.startsWith("student/") ? name : [];
  });
  return awaitsItself || (imported.length > 0 && files.some(awaitsAtTopLevel)) ? { awaits: imported } : {};
}
