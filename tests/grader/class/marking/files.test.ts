import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { appendActions, markingFilesIn, newMarkingFile, readMarking } from "../../../../grader/class/marking/files.js";
import { scratchFolder } from "../../../support/scratch.js";

const ACTIONS = ["Très bien\u2028", "很好 👍"].map((text, at) => ({
  version: 2,
  id: `${at}`,
  assignment: "echo",
  marker: "Noor",
  at: "2026-11-01T10:00:00.000Z",
  did: "Wrote a comment",
  changes: [{ kind: "comment", of: "ann", name: "c", value: { text, hash: null }, replaces: [] }],
}));

function savedFile(edit = (text) => text) {
  const path = newMarkingFile(scratchFolder(), "Noor");
  appendActions(path, ACTIONS);
  writeFileSync(path, edit(readFileSync(path, "utf8")));
  return path;
}

test.for([
  ["as it was written", (text) => text],
  ["with a byte order mark and Windows line ends", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["with blank lines and no last line end", (text) => `\n${text.replace("\n", "\n \n").trimEnd()}`],
])("a file reads the same %s", ([, edit]) => {
  expect(readMarking([savedFile(edit)])).toEqual({ actions: ACTIONS, warnings: [] });
});

test("a last line that is cut anywhere loses only its own action, and is reported", () => {
  const path = savedFile();
  const bytes = readFileSync(path);
  for (let length = bytes.indexOf("\n") + 2; length < bytes.length - 1; length += 3) {
    writeFileSync(path, bytes.subarray(0, length));
    expect(readMarking([path])).toEqual({ actions: [ACTIONS[0]], warnings: [expect.stringContaining("cut short")] });
  }
});

test.for([
  [(text) => text.slice(5), "line 1 is damaged"],
  [(text) => `${text}{"version":1}\n`, "line 3 is damaged"],
  [(text) => `${text}{"version":3}\n`, "a later gradekit wrote it"],
])("other damage is refused %#", ([edit, message]) => {
  expect(() => readMarking([savedFile(edit)])).toThrow(message);
});

test("a marker's name cannot lead out of the folder, and other files there are left alone", () => {
  const folder = scratchFolder({ "marking/._a.jsonl": "\0", "marking/notes.txt": "" });
  const path = newMarkingFile(folder, "../Zoë O'Neil");
  appendFileSync(path, "");
  expect(basename(path)).toMatch(/^zoe-o-neil-\w+\.jsonl$/);
  expect(markingFilesIn(join(folder, "marking"))).toEqual([path]);
});
