import type { Edit } from "./code.js";
import { ts } from "./compiler.js";
import { insert } from "./edits.js";
import { isLoop, withLabels } from "./syntax.js";

/** Gives each loop and function a number, by which the sandbox reports it. */
export interface Numbering {
  loop(node: ts.Node): number;
  function(): number;
}

/** What goes around a loop or a function's body, if `node` is one of those. */
function wrappingOf(node: ts.Node, hooks: string, numbering: Numbering): [ts.Node, string, string] | undefined {
  if (isLoop(node)) return [withLabels(node), `{${hooks}.loop(${numbering.loop(node)});`, "}"];
  const body = ts.isFunctionLike(node) && "body" in node ? node.body : undefined;
  if (!body) return undefined;
  const id = numbering.function();
  const [before, after] = [`{if(${hooks}.enter(${id}))return;try`, `finally{${hooks}.leave(${id})}}`];
  return ts.isBlock(body) ? [body, before, after] : [body, `${before}{return(`, `)}${after}`];
}

/** Has each loop say that it is reached, and each function count how many of its calls are under way. */
export function approachEdits(node: ts.Node, hooks: string, numbering: Numbering): Edit[] {
  const wrapping = wrappingOf(node, hooks, numbering);
  const inner: Edit[] = [];
  ts.forEachChild(node, (child) => void inner.push(...approachEdits(child, hooks, numbering)));
  if (!wrapping) return inner;
  // Edits at one place are made in the order of this list, so the inner ones close first.
  const [wrapped, before, after] = wrapping;
  return [insert(wrapped.getStart(), before), ...inner, insert(wrapped.end, after)];
}
