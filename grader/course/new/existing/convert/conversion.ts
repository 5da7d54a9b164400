import { splice } from "../../../../model/change.js";
import { type Source, ts } from "../source.js";
import { Origins } from "./origins.js";

/** Gives the text that takes a node's place, or nothing if the node is not of its concern. */
export type Rule = (node: ts.Node, conversion: Conversion) => string | undefined;

/** A file that tests import, as the specs will find it. */
export interface Module {
  specifier: string;
  /** Its named exports. */
  names: string[];
  hasDefault: boolean;
  /** Its default export is then all that `require` gives. */
  isCommonJs: boolean;
  /** It exported a list, of these names. */
  listed?: string[];
  /** It only set a framework up, so nothing is left of it. */
  isEmpty?: boolean;
}

export interface Surroundings {
  /** Finds what a relative import means. */
  moduleAt(specifier: ts.StringLiteralLike): Module;
  /** The student's file. */
  student: Module;
  /** Its name. */
  mainFile: string;
  /** It exports nothing. */
  isScript: boolean;
  /** Tests that are to stay skipped. */
  tooHeavy: ReadonlySet<ts.Node>;
}

/** A test as the teacher wrote it. */
export interface WrittenTest {
  call: ts.CallExpression;
  wasSkipped: boolean;
}

/** Stands where a statement was taken out, until its line has gone too. */
export const REMOVED = "\0";

/** One file on its way to becoming vitest. What no rule changes stays as it was written, with its comments. */
export class Conversion {
  readonly origins: Origins;
  readonly tests: WrittenTest[] = [];
  private readonly named = new Map<string, Set<string>>();
  private readonly imports = new Set<string>();
  private readonly preamble = new Set<string>();

  constructor(
    readonly source: Source,
    readonly around: Surroundings,
    private readonly rules: Rule[],
  ) {
    this.origins = new Origins(source);
  }

  /** The node's new text. */
  text(node: ts.Node): string {
    for (const rule of this.rules) {
      const text = rule(node, this);
      if (text !== undefined) return text;
    }
    return this.inside(node);
  }

  /** The node's text, with only what lies inside it converted. */
  inside(node: ts.Node): string {
    const offset = ts.isSourceFile(node) ? 0 : node.getStart();
    const children: ts.Node[] = [];
    node.forEachChild((child) => void children.push(child));
    const edits = children.map((child) => ({
      start: child.getStart() - offset,
      end: child.end - offset,
      text: this.text(child),
    }));
    return splice(this.source.text.slice(offset, node.end), edits);
  }

  list(nodes: readonly ts.Node[]): string {
    return nodes.map((node) => this.text(node)).join(", ");
  }

  /** Imports a name, and gives what it is called here. That differs where the file has, say, Node's `assert` too. */
  use(name: string, from: string = "vitest"): string {
    const own = this.source.declarationAt(this.source.tree, name);
    const local = own && this.origins.ofDeclared(own) === undefined ? this.unusedName(name) : name;
    this.named.set(
      from,
      (this.named.get(from) ?? new Set<string>()).add(local === name ? name : `${name} as ${local}`),
    );
    return local;
  }

  addImport(line: string): void {
    this.imports.add(line);
  }

  /** Adds a statement between the imports and the tests, once. */
  addPreamble(statement: string): void {
    this.preamble.add(statement);
  }

  /** A name that the file does not have yet. */
  unusedName(wanted: string): string {
    const isMember = (node: ts.Node): boolean =>
      ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    const isTaken = this.source.nodes.some((node) => ts.isIdentifier(node) && node.text === wanted && !isMember(node));
    return isTaken ? this.unusedName(`${wanted}_`) : wanted;
  }

  /** The whole of the new file. */
  result(): string {
    const body = this.inside(this.source.tree)
      .replace(new RegExp(`^[ \\t${REMOVED}]*${REMOVED}[ \\t]*(\\n|$)`, "gm"), "")
      .replaceAll(REMOVED, "")
      .replace(/^#!.*\n|^\/\/ *@ts-(no)?check.*\n/gm, "");
    const named = [...this.named].map(([from, names]) => `import { ${[...names].sort().join(", ")} } from "${from}";`);
    const untyped = this.source.isTypeScript ? [] : ["// @ts-nocheck: this was written as JavaScript."];
    const blocks = [[...untyped, ...named, ...this.imports].join("\n"), [...this.preamble].join("\n"), body.trim()];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  }
}
