import { isFunction, isReference, type Source, specifierOf, ts } from "../source.js";

/**
 * Test frameworks have many names for one thing, and each can be global, imported or required. An origin is the one name
 * for it: `xit`, `it.skip` and `require("mocha").it.skip` are all "it.skip", and `jest.fn` is "vi.fn".
 */

/** "" is a package that holds the same names as the globals. */
const PACKAGES: Record<string, string | undefined> = {
  vitest: "",
  mocha: "",
  "@jest/globals": "",
  "node:test": "test",
  expect: "expect",
  chai: "chai",
  "chai-spies": "plugin",
  "sinon-chai": "plugin",
  "chai-as-promised": "plugin",
  "chai/register-should": "plugin",
  "chai/register-expect": "plugin",
  "chai/register-assert": "plugin",
  should: "should",
  sinon: "sinon",
};

const SYNONYMS: [RegExp, string][] = [
  [/^(chai|sinon|test)\.default\b/, "$1"],
  [/^context\.(?=test|mock|before|after)/, ""],
  [/^test\.(?=test|it|describe|suite|mock|before|after)/, ""],
  [/^chai\.(?=expect|assert|should)/, ""],
  [/^(jest|vitest)\b/, "vi"],
  [/^suite\b/, "describe"],
  [/^(before|after)$/, "$1All"],
];

const GLOBALS: Record<string, string | undefined> = {
  ...Object.fromEntries(
    "describe suite it test before after beforeAll afterAll beforeEach afterEach expect assert should jest vi chai sinon"
      .split(" ")
      .map((name) => [name, name]),
  ),
  context: "describe",
  fdescribe: "describe",
  xdescribe: "describe.skip",
  xcontext: "describe.skip",
  specify: "it",
  fit: "it",
  xit: "it.skip",
  xspecify: "it.skip",
  xtest: "test.skip",
  suiteSetup: "beforeAll",
  suiteTeardown: "afterAll",
  setup: "beforeEach",
  teardown: "afterEach",
};

/** Calls that only set a framework up, with the origin of what they give. */
const SETTING_UP: Record<string, string | undefined> = {
  should: "should",
  "chai.use": "chai",
  "chai.spy.sandbox": "chai.spy",
  "sinon.createSandbox": "sinon",
  "sinon.sandbox.create": "sinon",
};

export function packageOrigin(specifier: string): string | undefined {
  const name = specifier.replace(/\.js$/, "");
  return Object.hasOwn(PACKAGES, name) ? PACKAGES[name] : undefined;
}

function globalOrigin(name: string): string | undefined {
  return Object.hasOwn(GLOBALS, name) ? GLOBALS[name] : undefined;
}

function plainest(origin: string): string {
  return SYNONYMS.reduce((name, [synonym, plain]) => name.replace(synonym, plain), origin);
}

function memberOf(owner: string | undefined, member: string): string | undefined {
  if (owner === undefined) return undefined;
  return plainest(owner === "" ? (globalOrigin(member) ?? member) : `${owner}.${member}`);
}

/** Says which expressions of a file are a test framework's. */
export class Origins {
  /** With `node:test` and vitest, a test's first parameter is its context. With Jest and Mocha it is `done`. */
  readonly framework: "node:test" | "vitest" | undefined;
  private readonly declared = new Map<ts.Node, string | undefined>();

  constructor(private readonly source: Source) {
    const imported = source.nodes.map((node) => specifierOf(node)?.text);
    this.framework = (["node:test", "vitest"] as const).find((name) => imported.includes(name));
  }

  of(node: ts.Node): string | undefined {
    const specifier = specifierOf(node);
    if (specifier) return packageOrigin(specifier.text);
    if (ts.isPropertyAccessExpression(node)) return memberOf(this.of(node.expression), node.name.text);
    if (ts.isParenthesizedExpression(node) || ts.isAwaitExpression(node)) return this.of(node.expression);
    if (ts.isCallExpression(node)) return SETTING_UP[this.of(node.expression) ?? ""];
    if (!isReference(node)) return undefined;
    const declaration = this.source.declarationOf(node);
    if (declaration) return this.ofDeclared(declaration);
    const global = globalOrigin(node.text);
    return global && plainest(global);
  }

  /** The origin of what a variable, a parameter or an import holds. */
  ofDeclared(declaration: ts.Node): string | undefined {
    // Noted first as unknown, since a variable may be given a value that is made from itself.
    if (!this.declared.has(declaration))
      this.declared.set(declaration, undefined).set(declaration, this.find(declaration));
    return this.declared.get(declaration);
  }

  private find(declaration: ts.Node): string | undefined {
    if (ts.isImportEqualsDeclaration(declaration)) return this.of(declaration.moduleReference);
    if (ts.isImportSpecifier(declaration) || ts.isBindingElement(declaration)) {
      const owner = this.ofDeclared(declaration.parent.parent);
      return memberOf(owner, (declaration.propertyName ?? declaration.name).getText());
    }
    if (ts.isNamespaceImport(declaration)) return this.ofDeclared(declaration.parent);
    if (ts.isImportClause(declaration)) return this.of(declaration.parent);
    if (ts.isParameter(declaration)) return this.isContext(declaration) ? "context" : undefined;
    if (!ts.isVariableDeclaration(declaration)) return undefined;
    const value = declaration.initializer ?? this.source.assignmentsTo(declaration)[0]?.right;
    return value && this.of(value);
  }

  private isContext(parameter: ts.ParameterDeclaration): boolean {
    const body = parameter.parent;
    if (this.framework !== "node:test" || !isFunction(body) || body.parameters[0] !== parameter) return false;
    return (
      ts.isCallExpression(body.parent) && /^(it|test|describe|before|after)/.test(this.of(body.parent.expression) ?? "")
    );
  }
}
