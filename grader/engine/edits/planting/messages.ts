import { numbersIn } from "../../../api/conversation/numbers.js";
import { ts } from "../../read/compiler.js";
import { allIn } from "../../read/syntax.js";
import { changeTo } from "../edit.js";
import { isOnlyPrinted } from "./printed.js";
import type { Solution } from "./solution.js";
import { type Variant, variantAt } from "./variant.js";

const LOREM = "lorem ipsum dolor consectetur adipiscing eiusmod tempor labore aliqua veniam nostrud ullamco".split(" ");

/** A word, or else what only looks like one: an escape, a colour code, or a blank for `console.log` to fill. */
const WORD = /\\(?:x1b|u001b|u\{1b\})\[[\d;]*[a-z]|\\(?:u\{\w+\}|u\w{4}|x\w\w|.)|%[sdifjoc]|(\p{L}[\p{L}\p{M}]*)/giu;

export type Message = ts.StringLiteralLike | ts.TemplateExpression;

function isText(node: ts.Node): node is Message {
  return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
}

/** The strings and templates of the solution whose wording is a student's own to choose. */
export function messagesIn(solution: Solution): Message[] {
  return solution.files.flatMap((file) => allIn(file, isText).filter((text) => isOnlyPrinted(text, solution)));
}

/** A template's own text, without the expressions in it. */
export function piecesOf(message: Message): ts.LiteralLikeNode[] {
  if (!ts.isTemplateExpression(message)) return [message];
  return [message.head, ...message.templateSpans.map(({ literal }) => literal)];
}

function inventedWord(index: number): string {
  return (index < LOREM.length ? "" : inventedWord(Math.floor(index / LOREM.length) - 1)) + LOREM[index % LOREM.length];
}

/** Translates word for word, so that messages which differ still do. Numbers stay, in digits or in words. */
function translator(): (source: string) => string {
  const dictionary = new Map<string, string>();
  return (source) =>
    source.replace(WORD, (found, word?: string) => {
      if (!word || numbersIn(word).length > 0) return found;
      const plain = word.toLowerCase();
      const invented = dictionary.get(plain) ?? inventedWord(dictionary.size);
      dictionary.set(plain, invented);
      return word === plain ? invented : invented[0].toUpperCase() + invented.slice(1);
    });
}

/** One variant for each message that has words. Their changes can also be made together. */
export function rewordings(messages: readonly Message[]): Variant[] {
  const translate = translator();
  return messages.flatMap((message) => {
    const changes = piecesOf(message)
      .filter((piece) => translate(piece.getText()) !== piece.getText())
      .map((piece) => changeTo(piece, translate(piece.getText())));
    return changes.length > 0 ? [variantAt(message, changes, "other words")] : [];
  });
}
