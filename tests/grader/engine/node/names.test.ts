import { execFileSync } from "node:child_process";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lacksModule } from "../../../../grader/engine/node/lacking.js";
import { LACKING } from "../../../../grader/engine/node/lacking-names.js";
import { ts } from "../../../../grader/engine/read/compiler.js";
import { context, inSandbox } from "../../../support/in-sandbox.js";
import { scratchFolder } from "../../../support/scratch.js";

/** These reach the network, other programs or the machine. To use one is the student's mistake, as the handout says. A beginner's `File` is Java's. */
const NOT_ALLOWED =
  /^(_.*|child_process|cluster|dgram|dns.*|domain|http.*|inspector.*|net|repl|sea|sqlite|test.*|tls|trace_events|v8|vm|wasi|worker_threads)$/;
const NOT_ALLOWED_NAMES =
  /^(_.*|length|name|prototype|File|fetch|WebSocket|binding|dlopen|execve|kill|abort|mainModule|moduleLoadList)$/;

const MODULES = builtinModules.map((name) => name.replace("node:", "")).filter((name) => !NOT_ALLOWED.test(name));
const LANGUAGE =
  "Array String Number BigInt Object Map Set Date RegExp Promise Symbol Error Uint8Array ArrayBuffer Buffer URL";
const OWNERS = [
  ..."globalThis console performance crypto Intl Atomics Math JSON Reflect process.stdout process.stdin".split(" "),
  ...LANGUAGE.split(" ").flatMap((name) => [name, `${name}.prototype`]),
  ...MODULES.filter((name) => !lacksModule(name)).map((name) => `require("${name}")`),
  ...["createWriteStream('f')", "createReadStream('.')?.on('error', () => {})", "statSync('.')"].map(
    (call) => `require("fs").${call}`,
  ),
  "new TextEncoder()",
  "new TextDecoder()",
  "await require('fs/promises').open('g', 'w')",
  "require('readline').createInterface({ input: process.stdin })",
];

function namesInNode() {
  const source = `const namesOf = (owner) => owner && owner !== Object.prototype && owner !== Function.prototype
      ? [...Object.getOwnPropertyNames(owner), ...namesOf(Object.getPrototypeOf(owner))] : [];
    (async () => { process.stdout.write(JSON.stringify([${OWNERS.map((owner) => `namesOf(${owner})`)}]), () => process.exit()); })();`;
  const cwd = scratchFolder({ "names.cjs": source });
  const names = JSON.parse(
    execFileSync(process.execPath, ["--no-warnings", join(cwd, "names.cjs")], { cwd, encoding: "utf8" }),
  );
  return OWNERS.map((owner, at) => [owner, names[at].filter((name) => !NOT_ALLOWED_NAMES.test(name))]);
}

/** For each owner, those of its names that `isThere` is not true of in the sandbox. */
function missingAmong(owners, isThere) {
  const each = owners.map(
    ([owner, names]) => `[${JSON.stringify(owner)}, ${JSON.stringify(names)}.filter(lacks(${owner})).join(" ")]`,
  );
  const { output, fault } = inSandbox(`RegExp.$1; const lacks = (owner) => (name) => !(${isThere});
    console.log(JSON.stringify([${each}].filter(([, names]) => names))); process.exit();`);
  return fault ?? Object.fromEntries(JSON.parse(output));
}

// A later Node has names that nobody could list yet.
test.runIf(Number.parseInt(process.versions.node, 10) <= 24)(
  "whatever Node has, the sandbox has or owns up to lacking",
  () => {
    expect(missingAmong(namesInNode(), "name in owner")).toEqual({});
  },
);

test("every name in the types that students get is in the sandbox, and works there", () => {
  const program = context.workspace.open({}, []);
  const checker = program.getTypeChecker();
  const globals = program.getSourceFile("/globals.d.ts");
  const isValue = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
  const namesOf = (symbols) =>
    symbols
      .filter(isValue)
      .map(({ name }) => name)
      .filter((name) => /^[\w$]+$/.test(name) && !/^(__|(default|prototype|stack|cause|errors|lastIndex)$)/.test(name));
  const values = checker
    .getSymbolsInScope(globals, ts.SymbolFlags.Value)
    .filter(({ name }) => /^(?!__|NodeJS)\w+$/.test(name));
  const membersOf = (type) => namesOf(checker.getPropertiesOfType(type));
  const ofEachFile = /^(require|module|exports)$/;
  const owners = [
    ["globalThis", values.map(({ name }) => name).filter((name) => !ofEachFile.test(name))],
    ...values
      .filter(({ name }) => !/^(NaN|Infinity|undefined|global.*|require|module|exports)$/.test(name))
      .flatMap((symbol) => {
        const type = checker.getTypeOfSymbol(symbol);
        const prototype = type.getProperty("prototype");
        return [
          [symbol.name, membersOf(type)],
          ...(prototype ? [[`${symbol.name}.prototype`, membersOf(checker.getTypeOfSymbol(prototype))]] : []),
        ];
      }),
    ...checker
      .getAmbientModules()
      .map((module) => [`require(${module.name})`, namesOf(checker.getExportsOfModule(module))]),
  ];
  expect(owners.length).toBeGreaterThan(100);
  // A stand-in has a setter and is not listed. So is each field of a URL, whose `hostname` is not that of `os`.
  const isLacking = `${JSON.stringify(` ${Object.values(LACKING).join(" ").replaceAll("\n", " ")} `)}.includes(" " + name + " ") && owner !== URL.prototype && !!Object.getOwnPropertyDescriptor(owner, name)?.set && !Object.keys(owner).includes(name)`;
  expect(missingAmong(owners, `name in owner && !(${isLacking})`)).toEqual({});
});
