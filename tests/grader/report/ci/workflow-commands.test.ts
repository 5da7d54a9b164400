import { expect, test } from "vitest";
import { annotationCommand } from "../../../../grader/report/ci/workflow-commands.js";

test("properties and the message are escaped as GitHub documents", () => {
  const place = { file: "a,b:c%.ts", line: 3 };
  expect(annotationCommand({ level: "error", title: "f(1, 2): no", message: "100%0A\nsure: a, b", place })).toBe(
    "::error file=a%2Cb%3Ac%25.ts,line=3,title=f(1%2C 2)%3A no::100%250A%0Asure: a, b\n",
  );
});

test("a long message says that it was cut, before GitHub would cut it", () => {
  const command = annotationCommand({ level: "notice", title: "T", message: "x".repeat(9000) });
  expect(command.length).toBeLessThan(4096);
  expect(command).toContain("5000 more characters");
});
