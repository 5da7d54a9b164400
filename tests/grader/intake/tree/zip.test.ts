import fc from "fast-check";
import { expect, test } from "vitest";
import { STUDENT_ARCHIVE } from "../../../../grader/intake/tree/limits.js";
import { Unreadable } from "../../../../grader/intake/tree/node.js";
import { openZip } from "../../../../grader/intake/tree/zip.js";
import { work } from "../../../support/downloads.js";
import { zipOf } from "../../../support/downloads-zip.js";
import { propertyRuns } from "../../../support/property.js";

function open(bytes, limits = {}) {
  const file = { kind: "file", name: "a.zip", path: "", size: bytes.length, read: async () => bytes };
  return openZip(file, { ...STUDENT_ARCHIVE, ...limits });
}

const leaves = (entry) => (entry.kind === "folder" ? entry.children().flatMap(leaves) : [entry]);
const only = async (entry) => leaves(await open(zipOf([{ name: "a.ts", content: work("me"), ...entry }])))[0];

test.for([
  ["UTF-8", { name: "Zoë/a.ts" }],
  ["UTF-8 without the flag", { name: "Zoë/a.ts", flags: 0 }],
  ["CP437", { name: Buffer.from("Zo\x89/a.ts", "latin1"), flags: 0 }],
  ["decomposed accents", { name: "Zoë/a.ts".normalize("NFD") }],
  ["backslashes", { name: "Zoë\\a.ts" }],
  ["a leading slash and dots", { name: "/./Zoë//a.ts", stored: true }],
])("a name in %s", async ([, entry]) => {
  const file = await only(entry);
  expect(file.path).toBe("Zoë/a.ts");
  expect(String(await file.read())).toBe(work("me"));
});

test.for([
  [{ name: "ann/../ben/a.ts" }, "points outside its folder"],
  [{ name: `${"a/".repeat(41)}a.ts` }, "40 folders deep"],
  [{ name: "a".repeat(1001) }, "more than 1000 characters"],
  [{ mode: 0o120777 }, "is a link"],
  [{ flags: 1 }, "password"],
  [{ method: 14 }, "compressed in an unusual way"],
])("an entry that cannot be used is listed as such (%#)", async ([entry, why]) => {
  expect(await only(entry)).toMatchObject({ kind: "unusable", why: expect.stringContaining(why) });
});

test.for([[{ checksum: 1 }], [{ claimedSize: 5, content: Buffer.alloc(5e6) }], [{ claimedSize: 9000 }]])(
  "content that is not what the index says is refused (%#)",
  async ([entry]) => {
    await expect((await only(entry)).read()).rejects.toThrow("is damaged");
  },
);

test.for([
  [{ entries: 2 }, "more than 2 entries,"],
  [{ unpackedBytes: 1e6 }, "unpacks to more than 1 MB"],
])("past %j it is refused", async ([limits, message]) => {
  await expect(open(zipOf({ a: "", b: "", c: Buffer.alloc(2e6) }), limits)).rejects.toThrow(message);
});

test("node_modules is not kept, and an entry after the count has wrapped round is", async () => {
  const packages = Array.from({ length: 65_536 }, (_, at) => ({ name: `node_modules/p${at}/index.js` }));
  const folder = await open(zipOf([{ name: "first.ts" }, ...packages, { name: "last.ts" }]), { entries: 3 });
  expect(leaves(folder).map(({ path }) => path)).toEqual(["first.ts", "last.ts"]);
});

test.for([".venv", "hw/.next", "venv", "node_modules", ".git"])("%s counts towards no limit", async (folder) => {
  const filling = Array.from({ length: 300 }, (_, at) => ({ name: `${folder}/p${at}/a.js`, claimedSize: 1e9 }));
  for (const entriesOfHidden of [0, 200]) {
    const opened = await open(zipOf([...filling, { name: "a.ts" }]), { entries: 3, entriesOfHidden });
    expect(leaves(opened).map(({ path }) => path)).toContain("a.ts");
  }
});

test("a damaged archive yields the true content or a plain refusal", async () => {
  const whole = zipOf([
    { name: "a/b.ts", content: work("me") },
    { name: "c.ts", content: work("me"), stored: true },
  ]);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const bytes = Buffer.from(whole);
    for (const [at, byte] of changes) bytes[at] = byte;
    const outcome = await open(bytes)
      .then((folder) => leaves(folder).filter(({ kind, size }) => kind === "file" && size < 1e6))
      .then((files) => Promise.all(files.map((file) => file.read())))
      .catch((error) => error);
    if (Array.isArray(outcome)) for (const content of outcome) expect(String(content)).toBe(work("me"));
    else expect(outcome).toBeInstanceOf(Unreadable);
  });
  await fc.assert(property, propertyRuns(300));
});
