import { blanked } from "../../support/lexer.js";
import { callsIn } from "./placeholder.js";
import { bareCode, parse, parseErrorsOf } from "./syntax.js";

const CLASS_START = /^(?:(?:export|default|abstract)\s+)*class\s/;
const MODIFIERS = "(?:(?:public|private|protected|static|override|async|get|set)[ \\t]+)*";
const NOT_A_METHOD = "(?!(?:if|for|while|switch|catch|function|return|super)\\b)";
const METHOD_START = new RegExp(
  `(?<=^[ \\t]*)(${MODIFIERS})\\*?[ \\t]*${NOT_A_METHOD}([#\\w$]+|\\[[\\w.]+\\])[ \\t]*(?:<[\\w, ]+>)?\\([^;\\n]*(?:\\{|\\)[^;\\n]*\\n[ \\t]*\\{)`,
  "gm",
);
const MOST_METHODS = 100;

/** A method that does not parse. Positions count from the start of its class. */
export interface BrokenMethod {
  start: number;
  source: string;
  /** The parser's complaint, and its position within `source`. */
  said: { message: string; position: number };
  /** A method of the same name that calls the same functions, with as many lines. Its body starts at the first `{`. */
  placeholder: string;
}

const WRAPPER = "class A extends B {";

function complaintAbout(members: string): BrokenMethod["said"] | undefined {
  const [error] = parseErrorsOf(parse(`${WRAPPER}${members}\n}`));
  const message = typeof error?.messageText === "object" ? error.messageText.messageText : error?.messageText;
  return error && { message, position: Math.max(0, error.start - WRAPPER.length) };
}

/** Fields may stand between one method and the next, and are not to be cut out with it. */
function withoutFields(stretch: string): string {
  const end = bareCode(stretch).lastIndexOf("}") + 1;
  return end > 0 && !complaintAbout(stretch.slice(end)) ? stretch.slice(0, end) : stretch.trimEnd();
}

/** The methods that keep a class from parsing. There are none if `source` is no class, or its fault lies elsewhere. */
export function brokenMethodsIn(source: string): BrokenMethod[] {
  const code = bareCode(source);
  const closing = code.lastIndexOf("}");
  const starts = CLASS_START.test(code) ? [...code.slice(0, closing).matchAll(METHOD_START)] : [];
  if (starts.length > MOST_METHODS) return [];
  const broken = starts.flatMap(({ index: start, 1: modifiers, 2: name }, at): BrokenMethod[] => {
    const stretch = source.slice(start, starts[at + 1]?.index ?? closing);
    const said = complaintAbout(stretch);
    if (!said) return [];
    const own = withoutFields(stretch);
    const parameters = /\bget\b/.test(modifiers) ? "" : /\bset\b/.test(modifiers) ? "_: any" : "..._: any[]";
    const calls = callsIn(own.slice(own.indexOf("(")));
    const placeholder = `${modifiers}${name}(${parameters}) { return [${calls}] as any; }${blanked(own).replaceAll(" ", "")}`;
    return [{ start, source: own, said, placeholder }];
  });
  const mended = broken.reduceRight(
    (text, one) => text.slice(0, one.start) + one.placeholder + text.slice(one.start + one.source.length),
    source.slice(0, closing + 1),
  );
  return broken.length > 0 && parseErrorsOf(parse(mended)).length === 0 ? broken : [];
}
