import { ts } from "../../read/compiler.js";
import type { Solution } from "./solution.js";

function innermostAt(position: number, node: ts.Node): ts.Node {
  const holds = (child: ts.Node): boolean => child.getStart() <= position && position < child.end;
  return ts.forEachChild(node, (child) => holds(child) && innermostAt(position, child)) || node;
}

/** Every other place that means what `name` declares. For a mention in a comment, it is the node around the comment. */
export function referencesTo(name: ts.Node, { service, program }: Solution): ts.Node[] {
  const found = service.findReferences(name.getSourceFile().fileName, name.getStart()) ?? [];
  return found
    .flatMap(({ references }) => references)
    .map(({ fileName, textSpan }) => innermostAt(textSpan.start, program.getSourceFile(fileName) as ts.Node))
    .filter((node) => node !== name);
}
