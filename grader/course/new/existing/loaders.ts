import { Origins } from "./convert/origins.js";
import { registrationIn } from "./convert/structure.js";
import { withPlainPaths } from "./paths.js";
import { isAssignment, isFunction, isReference, nodesIn, type Source, specifierOf, ts } from "./source.js";
import { without } from "./student-code.js";

/**
 * Where the student's file exports nothing, tests often read its text and run that in a pretend page. The grader loads the
 * file itself, so those lines go. What a test still needs of them stays, and is refused with its reason.
 */

const RUNS_TEXT = /jsdom|babel|^(node:)?vm$/;
const FINDS_FILES = /^(node:)?(fs|path|url)$/;

function runsText(node: ts.Node): boolean {
  return RUNS_TEXT.test(specifierOf(node)?.text ?? "") || (isReference(node) && node.text === "eval");
}

function isOwnFolder(node: ts.Node): boolean {
  return ts.isMetaProperty(node) || (isReference(node) && node.text === "__dirname");
}

/** Those at the top, and in the body of a `describe`. */
function statementsOutsideTests({ nodes, tree }: Source, origins: Origins): ts.Statement[] {
  const inDescribes = nodes.flatMap((node) => {
    const { name, body } = registrationIn(node, origins) ?? {};
    return name === "describe" && isFunction(body) && ts.isBlock(body.body) ? [...body.body.statements] : [];
  });
  const isTest = (node: ts.Node): boolean => /^(it|test|describe)$/.test(registrationIn(node, origins)?.name ?? "");
  return [...tree.statements, ...inDescribes].filter((statement) => !nodesIn(statement).some(isTest));
}

export function withoutLoaders(written: Source): Source {
  const source = withPlainPaths(written);
  if (source === written && !source.nodes.some(runsText)) return source;
  const candidates = statementsOutsideTests(source, new Origins(source));
  const holderOf = (node: ts.Node | undefined) => candidates.find((one) => ts.findAncestor(node, (at) => at === one));
  const declaring = (node: ts.Node) => (isReference(node) ? holderOf(source.declarationOf(node)) : undefined);
  const going = new Set(
    candidates.filter((one) =>
      nodesIn(one).some(
        (node) => runsText(node) || isOwnFolder(node) || FINDS_FILES.test(specifierOf(node)?.text ?? ""),
      ),
    ),
  );
  const links = source.nodes.flatMap((node) => {
    const used = declaring(node);
    // A statement that gives a variable its value is needed wherever the variable is.
    const isWrite = used && isAssignment(node.parent) && node.parent.left === node;
    return used ? [{ user: holderOf(node), used, isWrite }] : [];
  });
  for (const gone of going) for (const { user, used } of links) if (user && used === gone) going.add(user);
  const isNeeded = (statement: ts.Statement): boolean =>
    links.some(({ user, used }) => used === statement && !going.has(user as ts.Statement));
  const mustStay = (statement: ts.Statement): boolean =>
    isNeeded(statement) || links.some(({ user, used, isWrite }) => user === statement && isWrite && isNeeded(used));
  for (let stays = [...going].find(mustStay); stays; stays = [...going].find(mustStay)) going.delete(stays);
  return without(source, [...going]);
}
