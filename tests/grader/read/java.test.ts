import { expect, test } from "vitest";
import { isJavaFile, isJavaLine } from "../../../grader/read/java.js";
import { PLAIN } from "../../support/submissions.js";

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
