import { blanked, replaceCommentsAndStrings } from "../../support/lexer.js";
import { CAUSES } from "./cause.js";
import { ts } from "./compiler.js";
import { earlyErrorIn } from "./early-errors.js";
import { callsIn } from "./placeholder.js";
import { bareCode, firstParseError, type ParseError, parse } from "./syntax.js";

const CLASS_START = /^(?:(?:export|default|abstract)\s+)*class\s[^{]*\{/;
const MODIFIERS = "(?:(?:public|private|protected|static|override|readonly|async|get|set)[ \\t]+)*";
const NAME = "(?!(?:if|for|while|do|else|try|switch|catch|finally|return|super|this)\\b)(#?[\\w$]+|\\[[\\w.]+\\])";
/** The first line of a method, whatever is wrong with it. It may also be a field that holds a function. */
const METHOD = new RegExp(
  `^(?:(?:let|const)\\s+)?(${MODIFIERS})(?:function\\b)?[*\\s[]*?${NAME}(?:[^=;\\n]*[(){]|.*=>|.*\\)[^;=]*\\{)`,
);
/** A line that begins a member for sure, even after one that never ended: not a call, nor a method of an object. */
const NEXT_MEMBER = new RegExp(
  `(?<=^[ \\t]*)(?=\\S)(?<!(?:,|(?:return|[=(:])[ \\t]*\\{)\\s*)(?:(?:public|private|protected|static|override|readonly)\\s|${MODIFIERS}\\*?[ \\t]*${NAME}[ \\t]*(?:<[\\w, ]+>)?\\((?![^\\n]*(?:=>|function\\b[^\\n]*)[ \\t]*\\{$)[^;\\n]*(?:\\)[^;\\n]*\\{|\\)[^;\\n]*\\n[ \\t]*\\{))`,
  "gm",
);
const FIELD = new RegExp(`^(?:(?:let|const)\\s+)?(${MODIFIERS})${NAME}.*`);
const MOST_BROKEN = 10;
const LONGEST_CLASS = 50_000;
const WRAPPER = "class A extends B {";

/** A method that does not parse. Positions count from the start of its class. */
export interface BrokenMethod {
  name: string;
  start: number;
  source: string;
  /** The parser's complaint, and its position within `source`. */
  said: ParseError;
  /** A method of the same name that calls the same functions, with as many lines. Its body starts at the first `{`. */
  placeholder: string;
}

/** How many more braces the code closes than it opens. */
export function surplusBraces(code: string): number {
  return code.split("}").length - code.split("{").length;
}

function columnOf(code: string, position: number): number {
  return position - code.lastIndexOf("\n", position);
}

function complaintAbout(members: string): ParseError | undefined {
  const error = firstParseError(parse(`${WRAPPER}${members}\n}`));
  return error && { ...error, position: Math.max(0, error.position - WRAPPER.length) };
}

/** The members that parse from `from` on, as far as the first that does not. */
function soundMembers(body: string, from: number): { start: number; end: number }[] {
  const file = parse(`${WRAPPER}${body.slice(from)}\n}`);
  const { members } = file.statements[0] as ts.ClassDeclaration;
  const shift = from - WRAPPER.length;
  const errorAt = firstParseError(file)?.position ?? Number.POSITIVE_INFINITY;
  const spans = members.map((member) => ({ start: member.getStart() + shift, end: member.end + shift, member }));
  // A first line without its { parses as well, and so does any word on the way to an error in the same line.
  const unsound = spans.findIndex(
    ({ start, end, member }) =>
      end > Math.min(body.length, errorAt + shift) ||
      (ts.isFunctionLike(member) && !/[;}]$/.test(member.getText())) ||
      (!/[;}]$/.test(member.getText()) && !/^[ \t]*(\/\/.*)?$/m.test(body.slice(end).split("\n", 1)[0])) ||
      (!body.slice(end, errorAt + shift).trim() && complaintAbout(body.slice(start, end))),
  );
  return unsound < 0 ? spans : spans.slice(0, unsound);
}

/** Where the class's own } is. In code that is indented, that is the first at the start of a line after its last member. */
function closingIn(code: string): number {
  const lastMember = [...code.matchAll(NEXT_MEMBER)].at(-1)?.index ?? 0;
  const outdented = /[ \t]/.test(code[lastMember - 1]) ? code.indexOf("\n}", lastMember) : -1;
  return outdented < 0 ? code.lastIndexOf("}") : outdented + 1;
}

/** Where the member that starts at `start` ends. The fields between it and the next method are not to go with it. */
function endOfBroken(body: string, code: string, start: number): number {
  NEXT_MEMBER.lastIndex = start + 1;
  const next = NEXT_MEMBER.exec(code)?.index ?? body.length;
  NEXT_MEMBER.lastIndex = 0;
  const afterBraces = [...code.slice(start, next).matchAll(/\};?$/gm)].map(
    (brace) => start + brace.index + brace[0].length,
  );
  const end = afterBraces.slice(-MOST_BROKEN).find((at) => !complaintAbout(body.slice(at, next)));
  return end ?? start + body.slice(start, next).trimEnd().length;
}

function brokenMethod(start: number, source: string, said = complaintAbout(source)): BrokenMethod | undefined {
  const [found, modifiers, written] = METHOD.exec(source) ?? [];
  if (!found || !said) return undefined;
  const parameters = /\bget\b/.test(modifiers) ? "" : /\bset\b/.test(modifiers) ? "_: any" : "..._: any[]";
  const key = /^\W*Symbol\.(\w+)/.exec(source.slice(modifiers.length))?.[1];
  const name = key ? `[Symbol.${key}]` : written;
  const header = `${modifiers.replace("readonly", "")}${name}(${parameters})`;
  const calls = callsIn(source.slice(source.indexOf("(")));
  return {
    name,
    start,
    source,
    said,
    placeholder: `${header} { return [${calls}] as any; }${blanked(source).replaceAll(" ", "")}`,
  };
}

/** A field that does not parse becomes an accessor, and so stops only the code that reads it. */
function brokenField(start: number, rest: string): BrokenMethod | undefined {
  const [source, modifiers, name] = FIELD.exec(rest) ?? [];
  const said = source && complaintAbout(source);
  if (!source || !said) return undefined;
  const own = modifiers.replace("readonly", "");
  return {
    name,
    start,
    source,
    said,
    placeholder: `${own}get ${name}(): any { return []; } ${own}set ${name}(_: any) {}`,
  };
}

/** The methods of a class that parses, but would not compile. */
export function uncompilableMethodsIn(node: ts.ClassDeclaration): BrokenMethod[] {
  return node.members.flatMap((member) => {
    const said = earlyErrorIn(member);
    return (said && brokenMethod(member.getStart() - node.getStart(), member.getText(), said)) ?? [];
  });
}

/** The methods that keep a class from parsing. There are none if `source` is no class, or its fault lies elsewhere. */
export function brokenMethodsIn(source: string): BrokenMethod[] {
  // After a stray `, a template would hide the methods that follow.
  const whole = replaceCommentsAndStrings(source, ({ text }) => (/^`.*\n/.test(text) ? text : blanked(text)));
  const opening = source.length > LONGEST_CLASS ? undefined : CLASS_START.exec(whole)?.[0].length;
  const closing = opening ? closingIn(whole) : -1;
  if (!opening || closing < opening) return [];
  const [body, code] = [source.slice(0, closing), whole.slice(0, closing)];
  const broken: BrokenMethod[] = [];
  for (let from = opening; broken.length < MOST_BROKEN; ) {
    const previous = soundMembers(body, from).findLast(({ start, end }) => !/^\w+$/.test(body.slice(start, end)));
    const rest = code.slice(previous?.end ?? from);
    if (!rest.trim()) return broken;
    const start = closing - rest.trimStart().length;
    from = endOfBroken(body, code, start);
    const stretch = body.slice(start, from);
    const own = brokenMethod(start, stretch);
    // A } too many, or a { too few, ends a method early. What is left over belongs to it.
    const isHeader =
      own && previous && columnOf(code, start) <= columnOf(code, previous.start) && !/^[^{\n]*\);/.test(stretch);
    const isLeftOver = surplusBraces(bareCode(stretch)) > 0 && !isHeader;
    const method =
      previous && isLeftOver
        ? brokenMethod(previous.start, body.slice(previous.start, from), {
            message: CAUSES.closedEarly,
            position: start - previous.start,
          })
        : own;
    const member = method ?? brokenField(start, stretch);
    if (!member) return [];
    broken.push(member);
    if (!method) from = start + member.source.length;
  }
  return [];
}
