import { expect, test } from "vitest";
import { isJavaFile, isJavaLine } from "../../../../grader/engine/read/recovery/java.js";
import { PLAIN } from "../../../support/submissions.js";

test.for([
  ["import java.util.Scanner;", true],
  ["int[] marks = new int[7];", true],
  ["System.out.println(word);", true],
  ["const input: Scanner = new Scanner();", false],
  ['console.log("int x = 0;"); // String word = "";', false],
])("is %s Java? %s", ([line, isJava]) => {
  expect(isJavaLine(line)).toBe(isJava);
});

test("TypeScript with a line of Java in it is not a file of Java", () => {
  expect(isJavaFile("public class Game {\n}")).toBe(true);
  expect(isJavaFile(`${PLAIN}int lives = 10;`)).toBe(false);
});

test.for([
  "class Till {\n  public static get count() { return 1; }\n}",
  "class Till {\n  public static async load() {}\n}",
  "export class Till {\n  add() {\n    int cents = 0;\n  }\n}",
])("a class of TypeScript is not a file of Java: %j", (source) => {
  expect(isJavaFile(source)).toBe(false);
});
