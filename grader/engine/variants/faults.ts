import { Node } from "ts-morph";
import { withChanges } from "../../model/change.js";
import { fileNameOf } from "../read/project.js";
import { DROPPED, slipsAt } from "./slips.js";
import type { Solution } from "./solution.js";
import { plainText, replacing, type Variant, variantAt } from "./variant.js";

/** What a dropped statement `becomes`. */
const NOTHING = "nothing";

function isNeverRun(node: Node): boolean {
  return (
    (Node.isTypeNode(node) && !Node.isExpressionWithTypeArguments(node)) ||
    Node.isImportDeclaration(node) ||
    Node.isExportDeclaration(node) ||
    Node.isInterfaceDeclaration(node)
  );
}

function isPropertyName(node: Node): boolean {
  const parent = node.getParent();
  return Node.isPropertyNamed(parent) && parent.getNameNode() === node;
}

/** The choice between "1 life" and "2 lives" is wording too. */
function choosesPlural(node: Node, messages: readonly Node[]): boolean {
  if (!Node.isConditionalExpression(node)) return false;
  const choosesWords = messages.includes(node.getWhenTrue()) && messages.includes(node.getWhenFalse());
  const isWord = (branch: Node): boolean => /^.\p{L}*.$/u.test(branch.getText());
  return choosesWords && /[=>]\s*1\)?$/.test(node.getCondition().getText()) && isWord(node.getWhenTrue());
}

/** Every small fault that can be planted, in the order of the source. The wording of `messages` is left alone. */
export function plantFaults({ files, submission }: Solution, messages: readonly Node[]): Variant[] {
  const faults: Variant[] = [];
  for (const source of files) {
    const file = fileNameOf(source);
    const tried = new Set([submission.files[file]]);
    source.forEachDescendant((node, traversal) => {
      if (isNeverRun(node) || choosesPlural(node, messages)) return void traversal.skip();
      if (messages.includes(node) || isPropertyName(node)) return;
      for (const { text, slip } of slipsAt(node).filter((one) => one.text !== plainText(node))) {
        const changes = [replacing(node, text)];
        const faulty = withChanges(submission, changes).files[file];
        if (!tried.has(faulty))
          faults.push({ ...variantAt(node, changes, text === DROPPED ? NOTHING : undefined), slip });
        tried.add(faulty);
      }
    });
  }
  return faults;
}
