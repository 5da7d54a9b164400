import { chainOf, ts } from "../source.js";
import { assertsTruth, expectationIn } from "./assertions.js";
import type { Conversion, Rule } from "./conversion.js";

/** Turns the spies and fake timers of sinon, chai-spies and `node:test` into those of `vi`. */

type Library = "sinon" | "chai.spy" | "mock";
/** Gives the new text from those of the arguments. */
type Translation = (args: string[]) => string;

const spyOn: Translation = ([owner, name, body]) =>
  `vi.spyOn(${owner}, ${name})${body ? `.mockImplementation(${body})` : ""}`;
const restoreAll: Translation = () => "vi.restoreAllMocks().useRealTimers()";
const calling =
  (name: string): Translation =>
  (args) =>
    `${name}(${args.join(", ")})`;

/** By origin. */
const FUNCTIONS: Record<string, Translation | undefined> = {
  "sinon.spy": (args) => (args.length > 1 ? spyOn(args) : `vi.fn(${args})`),
  "sinon.stub": (args) => (args.length > 1 ? spyOn([...args, "() => {}"]) : "vi.fn()"),
  "sinon.fake": calling("vi.fn"),
  "sinon.fake.returns": calling("vi.fn().mockReturnValue"),
  "sinon.restore": restoreAll,
  "sinon.useFakeTimers": ([now = "0"]) => `vi.useFakeTimers(${now.startsWith("{") ? now : `{ now: ${now} }`})`,
  "chai.spy": (args) => `vi.fn(${args.at(-1) ?? ""})`,
  "chai.spy.on": spyOn,
  "chai.spy.returns": calling("vi.fn().mockReturnValue"),
  "chai.spy.restore": () => "vi.restoreAllMocks()",
  "mock.fn": (args) => `vi.fn(${args.at(-1) ?? ""})`,
  "mock.method": spyOn,
  "mock.reset": restoreAll,
  "mock.restoreAll": () => "vi.restoreAllMocks()",
  "mock.timers.enable": ([options]) =>
    `vi.useFakeTimers({ now: ${options?.includes("now") ? `(${options}).now` : 0} })`,
  "mock.timers.tick": calling("vi.advanceTimersByTime"),
  "mock.timers.runAll": () => "vi.runOnlyPendingTimers()",
  "mock.timers.setTime": calling("vi.setSystemTime"),
  "mock.timers.reset": () => "vi.useRealTimers()",
};

const PLACES = ["first", "second", "third"];
const TIMES: Record<string, number | undefined> = {
  notCalled: 0,
  once: 1,
  twice: 2,
  calledOnce: 1,
  calledTwice: 2,
  calledThrice: 3,
};

/**
 * What can follow a spy, or sinon's clock, which becomes `vi` itself. `$` stands for the spy, `#` for the arguments, and
 * a name with brackets is one that is called.
 */
const MEMBERS: Partial<Record<Library, Record<string, string | undefined>>> = {
  sinon: {
    called: "($.mock.calls.length > 0)",
    ...Object.fromEntries(
      ["notCalled", "calledOnce", "calledTwice", "calledThrice"].map((name) => [
        name,
        `($.mock.calls.length === ${TIMES[name]})`,
      ]),
    ),
    callCount: "$.mock.calls.length",
    args: "$.mock.calls",
    ...Object.fromEntries(PLACES.map((place, at) => [`${place}Call.args`, `$.mock.calls[${at}]`])),
    "lastCall.args": "$.mock.lastCall",
    "getCall().args": "$.mock.calls.at(#)",
    ...Object.fromEntries(
      ["", "First", "Second", "Third"].map((place) => [`on${place}Call().returns()`, "$.mockReturnValueOnce(#)"]),
    ),
    "returns()": "$.mockReturnValue(#)",
    "resolves()": "$.mockResolvedValue(#)",
    "rejects()": "$.mockRejectedValue(#)",
    "callsFake()": "$.mockImplementation(#)",
    "resetHistory()": "$.mockClear()",
    // After `mockRestore`, a spy would have forgotten its calls too.
    "restore()": "vi.restoreAllMocks()",
    "tick()": "$.advanceTimersByTime(#)",
    "tickAsync()": "$.advanceTimersByTimeAsync(#)",
    "runAll()": "$.runAllTimers()",
    "runAllAsync()": "$.runAllTimersAsync()",
  },
  mock: {
    "mock.callCount()": "$.mock.calls.length",
    "mock.restore()": "vi.restoreAllMocks()",
    "mock.resetCalls()": "$.mockClear()",
    "mock.mockImplementation()": "$.mockImplementation(#)",
    // A call is the list of its arguments in vitest.
    arguments: "$",
  },
};

const librariesOf = new WeakMap<Conversion, Library[]>();

function uses(library: Library, conversion: Conversion): boolean {
  if (!librariesOf.has(conversion)) {
    const origins = conversion.source.nodes.map((node) => conversion.origins.of(node));
    librariesOf.set(
      conversion,
      (["sinon", "chai.spy", "mock"] as const).filter((one) => origins.includes(one)),
    );
  }
  return !!librariesOf.get(conversion)?.includes(library);
}

const functions: Rule = (node, conversion) => {
  const translate = ts.isCallExpression(node) && FUNCTIONS[conversion.origins.of(node.expression) ?? ""];
  if (!translate) return undefined;
  const { start } = chainOf(node);
  // `node:test` undoes, when a test ends, what was done through its context.
  if (conversion.origins.of(start) === "context")
    conversion.addPreamble(`${conversion.use("afterEach")}(() => void ${restoreAll([])});`);
  conversion.use("vi");
  return translate(node.arguments.map((one) => conversion.text(one)));
};

/** Whether some statement gives this expression the clock of `sinon.useFakeTimers()`. */
function isClock(node: ts.Node, { source, origins }: Conversion): boolean {
  return source.nodes.some((call) => {
    if (!ts.isCallExpression(call) || origins.of(call.expression) !== "sinon.useFakeTimers") return false;
    return call.parent.getChildAt(0).getText() === node.getText();
  });
}

/** What lies before the last links of a chain. */
function ownerOf(node: ts.Node, links: number): ts.Node {
  if (links === 0) return node;
  return ownerOf(
    ((ts.isCallExpression(node) ? node.expression : node) as ts.PropertyAccessExpression).expression,
    links - 1,
  );
}

const members: Rule = (node, conversion) => {
  const { links } = chainOf(node);
  if (links.length === 0 || expectationIn(node, conversion)) return undefined;
  for (const library of (["sinon", "mock"] as const).filter((one) => uses(one, conversion))) {
    for (const last of [links.slice(-2), links.slice(-1)]) {
      const key = last.map(({ name, args }) => name + (args ? "()" : "")).join(".");
      const template = Object.hasOwn(MEMBERS[library] ?? {}, key) && MEMBERS[library]?.[key];
      if (!template) continue;
      const owner = ownerOf(node, last.length);
      if (key === "restore()" && isClock(owner, conversion)) return `${conversion.use("vi")}.useRealTimers()`;
      if (template.startsWith("vi.")) conversion.use("vi");
      const args = conversion.list(last.findLast((link) => link.args)?.args ?? []);
      return template.replace(/[$#]/g, (blank) => (blank === "$" ? conversion.text(owner) : args));
    }
  }
  return undefined;
};

/** A claim of sinon's about a spy, such as "calledWith", as an `expect` that can show the calls that were made. */
function sinonClaim(
  spy: ts.Node,
  claim: string,
  given: readonly ts.Node[],
  holds: boolean,
  conversion: Conversion,
): string | undefined {
  const not = holds ? "" : ".not";
  const args = conversion.list(given);
  const { links } = chainOf(spy);
  const place = PLACES.indexOf(links.at(-1)?.name.replace(/Call$/, "") ?? "");
  const which =
    links.at(-1)?.name === "getCall"
      ? conversion.list(links.at(-1)?.args ?? [])
      : links.at(-1)?.name === "lastCall"
        ? -1
        : place < 0
          ? undefined
          : place;
  const subject = conversion.text(which === undefined ? spy : ownerOf(spy, 1));
  // Sinon lets more arguments follow those that are named, unless it is told "exactly".
  const first = claim.endsWith("Exactly") ? "" : `.slice(0, ${given.length})`;
  const calls = `${subject}.mock.calls${first && `.map((args) => args${first})`}`;
  const expect = conversion.use("expect");
  if (claim === "called") return `${expect}(${subject})${not}.toHaveBeenCalled()`;
  if (claim === "callCount" || Object.hasOwn(TIMES, claim))
    return `${expect}(${subject})${not}.toHaveBeenCalledTimes(${TIMES[claim] ?? args})`;
  if (/^calledOnceWith(Exactly)?$/.test(claim)) return `${expect}(${calls}, "the calls")${not}.toEqual([[${args}]])`;
  if (!/^calledWith(Exactly)?$/.test(claim)) return undefined;
  if (which === undefined && !first) return `${expect}(${subject})${not}.toHaveBeenCalledWith(${args})`;
  if (which !== undefined)
    return `${expect}(${subject}.mock.calls.at(${which})${first && `?${first}`}, "the arguments")${not}.toEqual([${args}])`;
  return `${expect}(${calls}, "the calls")${not}.toContainEqual([${args}])`;
}

/** What `assert(x)`, `expect(x).to.be.true` and the like say of `x`. */
function truthIn(node: ts.Node, conversion: Conversion): [claim: ts.Node, holds: boolean] | undefined {
  if (assertsTruth(node, conversion)) return [node.arguments[0], true];
  const { subject, links = [] } = expectationIn(node, conversion) ?? {};
  const last = links.at(-1);
  const value = last?.args?.[0]?.getText() ?? last?.name ?? "";
  if (!subject || !/^(true|ok|false)$/.test(value)) return undefined;
  return [subject, (value !== "false") !== links.some(({ name }) => name === "not")];
}

const sinonClaims: Rule = (node, conversion) => {
  if (!uses("sinon", conversion)) return undefined;
  const asserted =
    ts.isCallExpression(node) && /^sinon\.assert\.(\w+)$/.exec(conversion.origins.of(node.expression) ?? "");
  if (asserted) return sinonClaim(node.arguments[0], asserted[1], node.arguments.slice(1), true, conversion);
  const [claim, holds = true] = truthIn(node, conversion) ?? [];
  const stated = claim && chainOf(claim).links.at(-1);
  if (stated) return sinonClaim(ownerOf(claim, 1), stated.name, stated.args ?? [], holds, conversion);
  const { subject, links = [] } = expectationIn(node, conversion) ?? {};
  const last = links.at(-1);
  if (!subject || !last?.name.startsWith("call")) return undefined;
  return sinonClaim(subject, last.name, last.args ?? [], !links.some(({ name }) => name === "not"), conversion);
};

const BOUNDS: Record<string, string | undefined> = {
  min: "toBeGreaterThanOrEqual",
  least: "toBeGreaterThanOrEqual",
  max: "toBeLessThanOrEqual",
  most: "toBeLessThanOrEqual",
  above: "toBeGreaterThan",
  gt: "toBeGreaterThan",
  below: "toBeLessThan",
  lt: "toBeLessThan",
};

/** `expect(spy).to.have.been.called.once.with(1)`. A chain of chai-spies can make several claims. */
const chaiSpyClaims: Rule = (node, conversion) => {
  const { subject, links = [] } = (uses("chai.spy", conversion) && expectationIn(node, conversion)) || {};
  const words = links.map(({ name }) => name);
  if (!subject || !words.includes("called")) return undefined;
  const [spy, expect] = [conversion.text(subject), conversion.use("expect")];
  const not = words.includes("not") ? ".not" : "";
  const nth = links.find(({ name }) => name === "nth")?.args;
  const place = nth ? `${conversion.list(nth)} - 1` : PLACES.findIndex((one) => words.includes(one));
  const claims = links.flatMap(({ name, args }, at) => {
    const given = conversion.list(args ?? []);
    const isExact = name === "exactly" && words[at - 1] === "with";
    if (name === "once" || name === "twice" || (name === "exactly" && !isExact))
      return `${expect}(${spy})${not}.toHaveBeenCalledTimes(${TIMES[name] ?? given})`;
    if (Object.hasOwn(BOUNDS, name))
      return `${expect}(${spy}.mock.calls.length, "the number of calls")${not}.${BOUNDS[name]}(${given})`;
    if (!isExact && !(name === "with" && args)) return [];
    // A plain `with` asks only that these are among the arguments.
    const wanted = isExact ? `[${given}]` : `${expect}.arrayContaining([${given}])`;
    if (place !== -1 && !isExact)
      return `${expect}(${spy}.mock.calls[${place}] ?? [], "the arguments")${not}.to.include.deep.members([${given}])`;
    if (place !== -1) return `${expect}(${spy}.mock.calls[${place}], "the arguments")${not}.toEqual(${wanted})`;
    if (words.includes("always"))
      return `${expect}(${spy}.mock.calls, "the calls")${not}.toEqual(${spy}.mock.calls.map(() => ${wanted}))`;
    return `${expect}(${spy}.mock.calls, "the calls")${not}.toContainEqual(${wanted})`;
  });
  if (claims.length < 2) return claims[0] ?? `${expect}(${spy})${not}.toHaveBeenCalled()`;
  const { line, character } = conversion.source.tree.getLineAndCharacterOfPosition(node.getStart());
  const beginsLine = conversion.source.text.split("\n")[line].slice(0, character).trim() === "";
  return beginsLine && ts.isExpressionStatement(node.parent)
    ? claims.join(`;\n${" ".repeat(character)}`)
    : `(${claims.join(", ")})`;
};

/** The student's code has its own copy of each module, which the tests cannot reach. */
const unreachable: Rule = (node, { origins, source }) => {
  const origin = (ts.isCallExpression(node) && origins.of(node.expression)) || "";
  if (!/^(vi\.(mock|doMock|unstable_mockModule|requireActual|importActual)|mock\.module)$/.test(origin))
    return undefined;
  throw source.refusal(
    node,
    "the tests replace a module, which cannot be done while grading. Use answerWith for what a provided function gives: see docs/api.md.",
  );
};

/** `({ arguments: values }) => …` takes apart a call of `node:test`, which in vitest is that list itself. */
const argumentsOfCalls: Rule = (node, conversion) => {
  const [only, ...others] = ts.isObjectBindingPattern(node) ? node.elements : [];
  const isOne = only?.propertyName?.getText() === "arguments" && others.length === 0;
  return isOne && uses("mock", conversion) ? only.name.getText() : undefined;
};

export const SPY_RULES: Rule[] = [argumentsOfCalls, unreachable, functions, sinonClaims, chaiSpyClaims, members];
