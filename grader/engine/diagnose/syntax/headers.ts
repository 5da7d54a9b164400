import { ts } from "../../read/compiler.js";
import { parse, walk } from "../../read/syntax.js";
import { type Draft, type Repair, spliced } from "./draft.js";

/** An await or a yield needs a mark on the first line of the function that it is in. */
export function* headerRepairs({ text, errorAt }: Draft): Generator<Repair> {
  const [word] = /^(await|yield)\b/.exec(text.slice(errorAt)) ?? [];
  if (!word) return;
  let owner: ts.SignatureDeclaration | undefined;
  walk(parse(text), (node) => {
    const holdsError = node.pos <= errorAt && errorAt < node.end;
    if (holdsError && ts.isFunctionLike(node)) owner = node;
    return holdsError;
  });
  // A function that is given to forEach or the like cannot pause its caller, whatever its first line says.
  if (!owner || ts.isCallExpression(owner.parent)) return;
  const isAwait = word === "await";
  const afterModifiers = (owner as ts.FunctionDeclaration).modifiers?.end;
  const at = isAwait ? (afterModifiers ?? owner.getStart()) : (owner.name?.getStart() ?? owner.getStart());
  const wording = {
    id: "unmarked-function",
    title: "await or yield in an ordinary function",
    idea: `${word} works only inside ${isAwait ? "an async function" : "a generator"}, and this function is an ordinary one.`,
    question: `Which ${isAwait ? "word" : "sign"} is missing on the function's first line?`,
  };
  const caret = { start: errorAt, end: errorAt + word.length };
  yield { wording, caret, text: spliced(text, at, at, isAwait ? " async " : "*"), cost: 0.3 };
}
