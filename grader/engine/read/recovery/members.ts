import { memberOf } from "../../sandbox/values/keys.js";
import { ts } from "../compiler.js";
import { firstParseError, type ParseError, parse } from "../syntax.js";
import { matchAt, matchesAt, textOf } from "../token-pattern.js";
import { excessOf, lineAround, type Range, type Token, tokensOf, within } from "../tokens.js";
import { CAUSES, causeOf } from "./cause.js";
import { stubBody, type Unit } from "./cut.js";
import { type Broken, nextDeclaration } from "./declarations.js";
import { earlyErrorIn } from "./early-errors.js";

const MOST_BROKEN = 10;
const LONGEST_CLASS = 50_000;
const STARTS_STATEMENT = /^(if|for|while|do|else|try|switch|catch|finally|return|super|this)$/;
const WRAPPER = "class A extends B {";

/** What is wrong with a stretch of a class's body, taken by itself. */
function errorIn(text: string, start: number, end: number): ParseError | undefined {
  const file = parse(`${WRAPPER}${text.slice(start, end)}\n}`);
  const error = firstParseError(file);
  if (error) return { ...error, position: start + Math.max(0, error.position - WRAPPER.length) };
  // A first line without its { parses too.
  const { members } = file.statements[0] as ts.ClassDeclaration;
  const lacksBody = members.some((member) => ts.isFunctionLike(member) && !/[;}]$/.test(member.getText()));
  return lacksBody ? { message: CAUSES.header, position: start } : undefined;
}

/** Whether a line begins a member for sure, even after one that never ended: not a call, nor a method of an object. */
function startsMember(token: Token): boolean {
  const { startsLine, previous } = token;
  const isInObject =
    previous?.text === "," || (previous?.text === "{" && /^([=(:]|return)$/.test(previous.previous?.text ?? ""));
  if (!startsLine || isInObject) return false;
  if (matchAt(token, "public|private|protected|static|override|readonly SPACE")) return true;
  const parameters = matchAt(token, "MODIFIERS *? #? NAME|delete GENERIC? «(»", "MODIFIERS *? [ ITEMS ] «(»")?.after;
  return !!parameters && !!matchAt(parameters, "CODE? ) {", "CODE? ) : CODE {");
}

/** A method becomes one of the same name. A field becomes an accessor, and so stops only the code that reads it. */
function memberUnit(node: ts.ClassDeclaration, range: Range, said: ParseError): Unit | undefined {
  const { text } = node.getSourceFile();
  const source = text.slice(range.start, range.end);
  const [first] = tokensOf(source);
  const heads = [
    "let|const? MODIFIERS function? *|**|[ ANY «Symbol . NAME»",
    "let|const? MODIFIERS «Symbol . NAME»",
    "let|const? MODIFIERS function? *|**? [? «#? WORD»",
  ];
  const head = heads.flatMap((pattern) => matchesAt(first, pattern).sort((a, b) => b.first.start - a.first.start))[0];
  if (!head || STARTS_STATEMENT.test(head.first.text)) return undefined;
  const name = textOf(head, source).replace(/^Symbol\..*/, "[$&]");
  const modifiers = textOf(head.items[1], source).replace(/\b(readonly|export|default|abstract)\b|\s/g, " ");
  const isMethod = /^([^=;\n]*[(){]|.*=>|.*\)[^;=]*\{)/.test(source);
  const parameters = /\bget\b/.test(modifiers) ? "" : /\bset\b/.test(modifiers) ? "_: any" : "..._: any[]";
  const stub = isMethod
    ? `${modifiers} ${name}(${parameters}) ${stubBody(source.slice(source.indexOf("(")))}`
    : `${modifiers} get ${name}(): any { return []; } ${modifiers} set ${name}(_: any) {}`;
  const own = {
    start: range.start,
    end: isMethod ? range.end : Math.min(range.end, lineAround(text, range.start).end),
  };
  const method = node.name ? memberOf(node.name.text, name) : name;
  return { ...own, stub: stub.trim(), stopsInBody: true, error: causeOf(text, own, true, said), details: { method } };
}

/** The token after the member that starts at `first`, if that member parses. */
function afterSound(text: string, first: Token, closing: Token): Token | undefined {
  for (let [token, tries] = [first.next, 0]; token.start <= closing.start && tries < 3; token = token.next) {
    const mayStart = token.opener === first.opener && matchAt(token, "STATEMENT WORD|*|**|[|#");
    if (!mayStart && token !== closing) continue;
    if (!errorIn(text, first.start, token.start)) return token;
    tries++;
  }
  return undefined;
}

/** Where a broken member ends. The fields between it and the next method are not to go with it. */
function endOfBroken(text: string, rest: Token[], closing: Token): number {
  const next = rest.slice(1).find(startsMember) ?? closing;
  const ends = within(rest, 0, next.start).flatMap((token) => matchAt(token, "} ;? EDGE")?.after.previous?.end ?? []);
  return ends.slice(-MOST_BROKEN).find((end) => !errorIn(text, end, next.start)) ?? (next.previous as Token).end;
}

/** There are none if the class's fault does not lie in its members. */
function brokenMembersOf(node: ts.ClassDeclaration, tokens: Token[]): Unit[] {
  const { text } = node.getSourceFile();
  const opening = tokens.find((token) => token.text === "{");
  // In code that is indented, the class's own } is the first at the start of a line after its last member.
  const lastMember = tokens.findLast(startsMember);
  const closers = tokens.filter((token) => token.text === "}");
  const isOutdented = (token: Token): boolean =>
    token.startsLine && token.indent === 0 && token.start > (lastMember?.start ?? 0);
  const closing = (lastMember?.indent ? closers.find(isOutdented) : undefined) ?? closers.at(-1);
  if (!opening || !closing) return [];
  const units: Unit[] = [];
  let sound: Token | undefined;
  for (let first = opening.next; first.start < closing.start; ) {
    const after = afterSound(text, first, closing);
    if (after) {
      [sound, first] = [first, after];
      continue;
    }
    const { start } = first;
    const end = endOfBroken(text, within(tokens, start, closing.start), closing);
    // A } too many, or a { too few, ends a method early. What is left over belongs to it.
    const isHeader =
      sound &&
      first.startsLine &&
      first.indent <= sound.indent &&
      matchAt(first, "MODIFIERS *|**? NAME|[ ANY (|)|{") &&
      !matchAt(first.next, "ANY ) ;");
    const said = errorIn(text, start, end);
    const unit =
      sound && !isHeader && excessOf(within(tokens, start, end), "{}") < 0
        ? memberUnit(node, { start: sound.start, end }, { message: CAUSES.closedEarly, position: start })
        : said && memberUnit(node, { start, end }, said);
    if (!unit || unit.end <= start || units.push(unit) > MOST_BROKEN) return [];
    sound = undefined;
    while (first.start < unit.end) first = first.next;
  }
  return units;
}

/** The members that do not parse, where the fault lies in a class, or in what was meant to be the rest of one. */
export function brokenMembers(broken: Broken): Unit[] {
  const { file, fault, tokens } = broken;
  const node = file.statements.filter(ts.isClassDeclaration).findLast((one) => one.getStart() <= fault.start);
  if (!node) return [];
  const start = node.getStart();
  for (const sureOnly of [false, true]) {
    const end = nextDeclaration(broken, start, sureOnly);
    const own = within(tokens, start, end);
    const isStrayBrace =
      file.text[node.end - 2] === "\n" && within(own, node.end, end).every(({ text }) => text === "}");
    const wasClosedEarly = fault.start < end && excessOf(own, "{}") < 0 && !isStrayBrace;
    const units =
      (start === fault.start || wasClosedEarly) && end - start <= LONGEST_CLASS ? brokenMembersOf(node, own) : [];
    if (units.length > 0) return units;
  }
  return [];
}

/** The members of classes that parse, but would not compile. */
export function uncompilableMembers(file: ts.SourceFile): Unit[] {
  return file.statements.filter(ts.isClassDeclaration).flatMap((node) =>
    node.members.flatMap((member) => {
      const said = earlyErrorIn(member);
      return (said && memberUnit(node, { start: member.getStart(), end: member.end }, said)) ?? [];
    }),
  );
}
