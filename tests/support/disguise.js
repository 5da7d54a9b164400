import { Project, SyntaxKind } from "ts-morph";

/** Mechanical ways to hide a copy. Each takes source and gives source. */

function editing(edit) {
  return (source) => {
    const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
    const file = project.createSourceFile("copy.ts", source);
    edit(file);
    return file.getFullText();
  };
}

export const renamed = editing((file) => {
  const kinds = [SyntaxKind.VariableDeclaration, SyntaxKind.Parameter, SyntaxKind.FunctionDeclaration];
  const own = kinds.flatMap((kind) => file.getDescendantsOfKind(kind)).filter((node) => !node.isExported?.());
  for (const [at, node] of own.entries()) node.getNameNode().rename?.(`other${at}`);
});

export const reworded = editing((file) => {
  const messages = file.getDescendantsOfKind(SyntaxKind.StringLiteral).filter((node) => node.getText().includes(" "));
  for (const [at, node] of messages.entries()) node.setLiteralValue(`Message ${at}`);
  const bare = file.print({ removeComments: true });
  file.replaceWithText(bare.replace(/^ +/gm, "\t").replace(/^export/gm, "// All my own work\nexport"));
});

/** Turns round the functions, and each run of simple statements. The result need not work. */
export const reordered = editing((file) => {
  const isSimple = (node) => node.isKind(SyntaxKind.ExpressionStatement) || node.isKind(SyntaxKind.VariableStatement);
  const textOf = (node) => {
    if (!node.isKind(SyntaxKind.Block))
      return (
        node
          .getChildren()
          .map((child) => textOf(child))
          .join("") || node.getFullText()
      );
    const runs = [[]];
    for (const statement of node.getStatements()) {
      if (isSimple(statement)) runs.at(-1).unshift(statement);
      else runs.push([statement], []);
    }
    return `{${runs.flat().map(textOf).join("\n")}\n}`;
  };
  file.replaceWithText(file.getStatements().map(textOf).reverse().join("\n"));
});

export const disguised = (source) => reordered(reworded(renamed(source)));
