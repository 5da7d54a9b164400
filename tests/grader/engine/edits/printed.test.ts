import { expect, test } from "vitest";
import { messagesIn } from "../../../../grader/engine/edits/planting/messages.js";
import { solutionOf } from "../../../support/verify-course.js";

const PROVIDED = { "ask.ts": "export function ask(question: string) { process.stdout.write(question); }" };

function isMessage(source) {
  return messagesIn(solutionOf(source, ["f", "C"], PROVIDED)).some((node) => node.getText().includes("Hi"));
}

test.for([
  ['console.log("Hi" + 1);'],
  ['function f(n) { process.stdout.write(n ? "Hi".padEnd(9) : ""); }'],
  ['function f() { let text = ""; text += "Hi"; console.error(text); }'],
  ['const TEXT = { hello: "Hi" }; function f() { console.log(TEXT.hello); }'],
  ['function say(text = "Hi") { console.log(text); }'],
  ['const greeting = () => "Hi"; function f() { console.log(greeting()); }'],
  ['function f() { const lines: string[] = []; lines.push("Hi"); for (const line of lines) console.log(line); }'],
  ['function f(all: string[]) { console.log(all.map((one) => "Hi" + one).join()); }'],
  ['import { ask } from "./ask.js"; ask("Hi");'],
  ['function f() { throw new RangeError("Hi"); }'],
  ['const TEXT: Record<"a" | "b", string> = { a: "Hi", b: "" }; console.log(TEXT.a);'],
  ['class Oops extends Error { constructor() { super("Hi"); } }'],
])("is a message: %s", ([source]) => expect(isMessage(source)).toBe(true));

test.for([
  ['function f() { return "Hi"; } console.log(f());'],
  ['class C { label() { return "Hi"; } show() { console.log(this.label()); } }'],
  ['const WORD = "Hi"; function f(line) { console.log(WORD); return line === WORD; }'],
  ['function f(line: string) { console.log(line.includes("Hi")); }'],
  ['function f() { const made = { text: "Hi" }; console.log(made.text); return made; }'],
  ['function f(all: string[]) { all.push("Hi"); }'],
  ['const text = "Hi"; function f() { console.log(text); return { text }; }'],
  ['function f(all: string[]) { all.push("Hi"); console.log(all.join()); }'],
  ['function shout(text) { console.log(text); return text; } function f() { return shout("Hi"); }'],
])("is a value: %s", ([source]) => expect(isMessage(source)).toBe(false));
