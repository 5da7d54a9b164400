import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteOutputs } from "../../../grader/class/reopen.js";
import { propertyRuns } from "../../support/property.js";
import { batch, FILE, gradescope, PARTLY, RIGHT } from "../../support/quick-batch.js";
import { copyOf, joinInto, markerAt } from "../../support/review.js";
import { scratchFolder, writeFiles } from "../../support/scratch.js";

// Each person's code names them, and so does each decision about them, so the outputs show who got whose.
const PEOPLE = ["Ann Ash", "Sam Kestrin", "Sam Kestrin", "Cy Cedar"];
const sourceOf = ({ person, serial, isRight }) =>
  `${isRight ? RIGHT : PARTLY}// person ${person}, hand-in ${serial % 3}\n`;
const email = (person) => `p${person}@example.edu`;
const rowId = (person) => 901 + person;

/** How each kind of download names a person's hand-ins, which come oldest first. */
const DOWNLOADS = {
  moodle: (all) =>
    Object.fromEntries(
      all.map((own) => [
        `${PEOPLE[own[0].person]}_${rowId(own[0].person)}_assignsubmission_file/${FILE}`,
        sourceOf(own.at(-1)),
      ]),
    ),
  folders: (all) =>
    Object.fromEntries(all.flat().map((one) => [`p${"abcd"[one.person]}_v${one.serial + 1}/${FILE}`, sourceOf(one)])),
  gradescope: (all, hasEmails) =>
    gradescope(
      ...all
        .map((own) => own.at(-1))
        .map((one) => ({
          id: 500 + one.serial,
          people: [[PEOPLE[one.person], hasEmails ? email(one.person) : undefined]],
          source: sourceOf(one),
          time: `2026-10-0${one.isLate ? 3 : 1} 10:00:00`,
        })),
    ),
};

const ROSTER = [
  "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (submission),Last modified (grade)",
  ...PEOPLE.map(
    (name, person) => `Participant ${rowId(person)},${name},${email(person)},,50,"1 October 2026, 10:00",-`,
  ),
].join("\n");

function policyOf({ style, bonus, hasDeadline }) {
  return [
    hasDeadline && "due: 2026-10-02 20:00\ntimeZone: UTC\npercentPerDay: 10",
    style && `byHand: { style: { points: ${style}, rubric: { names: { points: -1, text: Names } } } }`,
    bonus && `bonus: [{ student: everybody, points: ${bonus}, reason: Survey }]`,
  ]
    .filter(Boolean)
    .join("\n");
}

const person = fc.nat(PEOPLE.length - 1);
const event = (is, fields = {}) => fc.record({ is: fc.constant(is), ...fields });
const decision = event("decide", {
  person,
  how: fc.constantFrom("comment", "minus", "minus", "set", "row"),
  share: fc.nat(100),
  isInCopy: fc.boolean(),
});
const events = fc.array(
  fc.oneof(
    event("hand in", { person, isRight: fc.boolean(), isLate: fc.boolean() }),
    event("leave or return", { person }),
    event("new policy", { style: fc.constantFrom(0, 10, 50), bonus: fc.constantFrom(0, 5), hasDeadline: fc.boolean() }),
    { weight: 4, arbitrary: decision },
    event("join"),
    event("find owners"),
  ),
  { minLength: 8, maxLength: 16 },
);

class Term {
  handIns = PEOPLE.map((_, person) => [{ person, serial: person, isRight: person % 2 === 0 }]);
  away = new Set();
  policy = "";
  out = join(scratchFolder(), "marks");
  /** Each is its reason or text, and whether it is in the teacher's folder yet. */
  decisions = [];

  constructor(kind, hasEmails) {
    Object.assign(this, { kind, hasEmails });
  }

  async regrade() {
    const download = DOWNLOADS[this.kind](
      this.handIns.filter((_, person) => !this.away.has(person)),
      this.hasEmails,
    );
    await batch(download, { policy: this.policy, roster: ROSTER }, this.out);
  }

  /** The entry of each person who has work in a folder. */
  entriesIn(folder) {
    const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
    const { submissions } = read("results.json");
    const { work } = read(".gradekit-class.json").content;
    const personOf = ({ submission }) => Number(/person (\d)/.exec(submission.files[FILE])[1]);
    return new Map(work.map((one) => [personOf(one), submissions.find(({ id }) => id === one.student.id)]));
  }

  async "hand in"({ person, ...rest }) {
    this.handIns[person].push({ person, serial: this.handIns.flat().length, ...rest });
    await this.regrade();
  }

  async "leave or return"({ person }) {
    if (!this.away.delete(person) && this.away.size < 2) this.away.add(person);
    await this.regrade();
  }

  async "new policy"(settings) {
    this.policy = policyOf(settings);
    await this.regrade();
  }

  async decide({ person, how, share, isInCopy }) {
    if (isInCopy || how === "row") this.copy ??= copyOf(this.out);
    const folder = isInCopy || how === "row" ? this.copy : this.out;
    const entry = this.entriesIn(folder).get(person);
    const marker = markerAt(folder, folder === this.out ? "Noor" : "Omar");
    const shown = entry && marker.of(entry.id);
    const isSet = ({ mark }) => typeof mark === "number";
    const hasRow = this.decisions.some((one) => one.person === person && one.how === "row" && !one.isJoined);
    // These would be refused, or would rightly replace an earlier decision.
    const replaces = how === "row" ? shown?.changes.length > 0 : how === "set" && shown?.changes.some(isSet);
    if (!shown || shown.conflicts.length > 0 || replaces || (hasRow && folder === this.copy)) return;
    const words = `<${person}:${this.decisions.length}>`;
    const mark = how === "set" ? Math.round((entry.maxScore * share) / 100) : { by: -1 - (share % 5) };
    if (how === "comment") marker.act(entry.id, { to: "comment", id: words, text: words });
    else if (how === "row")
      writeFiles(folder, {
        "overrides.csv": `${readFileSync(join(folder, "overrides.csv"))}${entry.id},total,minus 3,${words}\n`,
      });
    else marker.act(entry.id, { to: "change", target: "total", change: { mark, reason: words, skipsHandParts: true } });
    this.decisions.push({ person, how, words, isJoined: folder === this.out });
    await rewriteOutputs(folder);
  }

  async join() {
    if (!this.copy) return;
    joinInto(this.out, this.copy);
    for (const one of this.decisions) one.isJoined = true;
    this.copy = undefined;
    await rewriteOutputs(this.out);
  }

  async "find owners"() {
    const noor = markerAt(this.out);
    const entries = this.entriesIn(this.out);
    for (const { key } of noor.see().overview.lost) {
      const owner = entries.get(Number(/<(\d):/.exec(this.lostText(noor, key))[1]));
      if (owner && noor.see().overview.lost.some((one) => one.key === key))
        noor.act(undefined, { to: "give", lost: key, owner: owner.id });
    }
    await rewriteOutputs(this.out);
  }

  /** All that is filed under some lost marking. */
  lostText({ session }, key) {
    return JSON.stringify(
      ["mark", "comment"].flatMap((kind) =>
        session.marked.ledger.list(kind, key).map(({ opinions }) => opinions.map(({ value }) => value)),
      ),
    );
  }

  check() {
    const { submissions, warnings } = JSON.parse(readFileSync(join(this.out, "results.json"), "utf8"));
    const entries = this.entriesIn(this.out);
    const noor = markerAt(this.out);
    const { lost } = noor.see().overview;
    expect(warnings.filter((warning) => warning.includes("has lost its student"))).toHaveLength(lost.length);
    const reported = lost.map(({ key }) => this.lostText(noor, key)).join();
    for (const { person, words } of this.decisions.filter(({ isJoined }) => isJoined)) {
      const own = entries.get(person) ?? submissions.find(({ id }) => id === `${rowId(person)}`);
      const holders = submissions.filter(
        (entry) =>
          JSON.stringify(entry).includes(words) || noor.of(entry.id).changes.some(({ reason }) => reason === words),
      );
      expect(
        holders.filter((entry) => entry !== own && entry.id !== own?.id),
        `${words} reached another`,
      ).toEqual([]);
      expect(holders.length > 0 || reported.includes(words), `${words} is lost`).toBe(true);
      // A mark that lacks one of its student's decisions must not go out.
      const counts = JSON.stringify([own?.decisions, own?.comments]).includes(words);
      if (!counts && entries.has(person)) expect(own.waiting, `${words} is missing from a final mark`).toBeDefined();
    }
    for (const row of parse(readFileSync(join(this.out, "upload.csv")), { columns: true })) {
      expect(Number(row.Grade)).toBeGreaterThanOrEqual(0);
      expect(Number(row.Grade)).toBeLessThanOrEqual(50);
    }
    for (const { score, maxScore, waiting } of submissions)
      if (!waiting) expect(score ?? 0).toBeLessThanOrEqual(maxScore + 5);
  }
}

test("through a whole term, no decision is lost or reaches another student, and no upload is out of range", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(DOWNLOADS)),
    fc.boolean(),
    events,
    async (kind, hasEmails, all) => {
      const term = new Term(kind, hasEmails);
      await term.regrade();
      for (const one of [...all, { is: "join" }]) {
        await term[one.is](one);
        term.check();
      }
    },
  );
  await fc.assert(property, { ...propertyRuns(15), endOnFailure: true });
});
