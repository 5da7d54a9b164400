import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { renderResult } from "../../../../grader/report/terminal.js";
import { edited, gradeEach } from "../../../support/submissions.js";

const BASE = `import { Track } from "./track.js";
export class Playlist {
  protected songs: Track[] = [];
  add(track: Track): void {
    this.songs.push(track);
  }
  totalSeconds(): number {
    let sum = 0;
    for (const song of this.songs) sum += song.seconds;
    return sum;
  }
  lines(): string[] {
    return this.songs.map((song) => song.toString());
  }
  *[Symbol.iterator]() {
    yield* this.songs;
  }
}
`;
const IMPORT = 'import { Playlist } from "./playlist.js";\n';
const SUB = `${IMPORT}export class LimitedPlaylist extends Playlist {
  constructor(private max: number) {
    super();
  }
  add(track): void {
    if (this.totalSeconds() + track.seconds > this.max) throw new RangeError("full");
    super.add(track);
  }
}
`;
const starter = (file) => readFileSync(new URL(`../../../../starter/playlist/${file}`, import.meta.url), "utf8");
const [base, sub] = [(...edits) => edited(BASE, ...edits), (...edits) => edited(SUB, ...edits)];
const PUSHES = sub(["super.add(track)", "this.songs.push(track)"]);
const BOTH = BASE + sub([IMPORT, ""]);
const WRONG_SUM = ["sum += ", "sum = "];
const PRIVATE = [
  ["protected songs", "#songs"],
  [/this\.songs/g, "this.#songs"],
];
const BY_ITERATOR = [
  ["of this.songs", "of this"],
  ["this.songs.map", "[...this].map"],
];
const RUNNING = [
  ["  add(", "  protected spent = 0;\n  add("],
  ["push(track);", "push(track); this.spent += track.seconds;"],
];
const ITERATOR = /\*\[Symbol[\s\S]*?\n {2}\}/;

/** The two files, the two marks, and something that the student is told. */
const CASES = {
  "private fields": [base(...PRIVATE), SUB, [60, 40]],
  "methods as arrow functions": [base(["lines(): string[] {", "lines = (): string[] => {"]), SUB, [60, 40]],
  "default exports": [
    base(["export", "export default"]),
    sub(["{ Playlist }", "Playlist"], ["export", "export default"]),
    [60, 40],
  ],
  "both in the second file": [undefined, BOTH, [60, 40]],
  "both in the second file, beside the starter": [starter("playlist.ts"), BOTH, [60, 40]],
  "both in the first file, beside the starter": [BOTH, starter("limited-playlist.ts"), [60, 40]],
  "both in the first file, passed on by the second": [
    BOTH,
    'export { LimitedPlaylist } from "./playlist.js";',
    [60, 40],
  ],
  "files that import each other": [`export { LimitedPlaylist } from "./limited-playlist.js";\n${BASE}`, SUB, [60, 40]],
  "a trial of the subclass in the base's file": [
    `import { LimitedPlaylist } from "./limited-playlist.js";\n${BASE}new LimitedPlaylist(5);`,
    SUB,
    [60, 40],
  ],
  "a copy of the base in the second file": [BASE, BOTH, [60, 40]],
  "a copy of a wrong base in the second file": [base(WRONG_SUM), edited(BOTH, WRONG_SUM), [48, 40]],
  "default exports without names": [
    base(WRONG_SUM, ["class Playlist", "default class"]),
    sub(["{ Playlist }", "Playlist"], ["class LimitedPlaylist", "default class"]),
    [48, 40],
  ],
  "no import of the base": [BASE, sub([IMPORT, ""]), [60, 40]],
  "the subclass left as the starter": [BASE, starter("limited-playlist.ts"), [60, 0], "not written yet"],
  "the base left as the starter": [starter("playlist.ts"), PUSHES, [0, 40]],
  "no base": [undefined, PUSHES, [0, 40], "There is no playlist.ts"],
  "a wrong base that is the default export": [
    base(WRONG_SUM, ["export", "export default"]),
    sub(["{ Playlist }", "Playlist"]),
    [48, 40],
  ],
  "a wrong base that is exported further down": [
    `${base(WRONG_SUM, ["export ", ""])}export default Playlist;`,
    sub(["{ Playlist }", "Playlist"]),
    [48, 40],
  ],
  "a wrong base in the same file": [edited(BOTH, WRONG_SUM), starter("limited-playlist.ts"), [48, 40]],
  "a field for a method": [
    base(
      [/totalSeconds[\s\S]*?\n {2}\}/, "totalSeconds = 0;"],
      ["push(track);", "push(track); this.totalSeconds += track.seconds;"],
    ),
    sub(["Seconds()", "Seconds"]),
    [46, 40],
  ],
  "a base that extends Array": [
    "export class Playlist extends Array { add(t) { this.push(t); } totalSeconds() { return this.reduce((n, t) => n + t.seconds, 0); } lines() { return Array.from(this, String); } }",
    SUB,
    [60, 40],
  ],
  "a linked list": [
    "export class Playlist { add(t) { const n = { t }; if (this.tail) this.tail.next = n; else this.head = n; this.tail = n; } totalSeconds() { return [...this].reduce((n, t) => n + t.seconds, 0); } lines() { return [...this].map(String); } *[Symbol.iterator]() { for (let n = this.head; n; n = n.next) yield n.t; } }",
    SUB,
    [60, 40],
  ],
  "copies of the tracks": [base(["push(track)", "push(new Track(track.title, track.seconds))"]), SUB, [60, 40]],
  "a refusal that is taken back": [
    BASE,
    sub([
      "if (this.totalSeconds() + track.seconds > this.max) throw",
      "super.add(track); if (this.totalSeconds() <= this.max) return; this.songs.pop(); throw",
    ]),
    [60, 40],
  ],
  "a misspelled base": [
    base(["Playlist", "PlayList"]),
    PUSHES.replace(/\bPlaylist/g, "PlayList"),
    [45, 40],
    "PlayList",
  ],
  "a field that does not parse": [base(["= [];", "= [;"]), PUSHES, [45, 40], "This is a slip"],
  "an array that is never made": [base([" = [];", ";"]), PUSHES, [0, 40]],
  "a wrong sum": [base(WRONG_SUM), PUSHES, [48, 40], 'playlist.add(new Track("So What", 62)) playlist.totalSeconds()'],
  "a getter for a method": [
    base(["totalSeconds", "get totalSeconds"]),
    sub(["Seconds()", "Seconds"]),
    [46, 40],
    "a getter",
  ],
  "a misspelled method": [
    base(["totalSeconds", "totalSecond"]),
    edited(PUSHES, ["Seconds", "Second"]),
    [46, 40],
    "Did you mean",
  ],
  "wrong lines, and a running total that the subclass reads": [
    base(...RUNNING, ["toString()", "title"]),
    sub(["totalSeconds()", "spent"]),
    [48, 40],
  ],
  "a static array": [base(["protected", "static"], [/this\.songs/g, "Playlist.songs"]), SUB, [54, 40]],
  "tracks put first": [base(["push", "unshift"]), SUB, [48.5, 40]],
  "a wrong iterator that the others use": [
    base(...BY_ITERATOR, ["* this.songs", "* this.songs.slice(1)"]),
    SUB,
    [45, 40],
    "[...playlist]",
  ],
  "the same, with private fields": [
    base(...BY_ITERATOR, ["* this.songs", "* this.songs.slice(1)"], ...PRIVATE),
    SUB,
    [45, 40],
  ],
  "a wrong add is not hidden by a corrected iterator": [
    base(...BY_ITERATOR, ["this.songs.push(track);", ""]),
    SUB,
    [0, 40],
  ],
  "nor with private fields": [base(...BY_ITERATOR, ["this.songs.push(track);", ""], ...PRIVATE), SUB, [0, 40]],
  "a slip in an iterator that the others use": [
    base(...BY_ITERATOR, ["* this.songs", "* (this.songs"], ...PRIVATE),
    SUB,
    [45, 40],
    "This is a slip",
  ],
  "a slip in add": [base(["push(track)", "push(track"]), PUSHES, [45, 40]],
  "no iterator": [base([ITERATOR, ""]), PUSHES, [43, 40], "not iterable"],
  "an iterator that returns": [base(["yield*", "return"]), SUB, [45, 40], "with yield"],
  "an array for an iterator": [base(["*[", "["], ["yield*", "return"]), SUB, [43, 40], "no iterator"],
  "an endless iterator": [
    base(["yield* this.songs", "for (let i = 0; i < this.songs.length; ) yield this.songs[i]"]),
    PUSHES,
    [45, 40],
    "never runs out",
  ],
  "a yield without a star": [
    base(["*[", "["], ["yield* this.songs", "for (const s of this.songs) yield s"]),
    PUSHES,
    [45, 40],
    "yield works only inside a generator",
  ],
  "a brace too few": [base(["return sum;\n  }", "return sum;"]), PUSHES, [46, 40], "never closed"],
  "a brace too many": [base(["song.seconds;", "song.seconds; }"]), PUSHES, [46, 40], "syntax error"],
  "a constant class": [base(["this.songs.push(track);", ""]), sub([/if \(this[\s\S]*track\);/, ""]), [0, 0]],
  "a subclass's own slip is not hidden": [
    base(WRONG_SUM),
    sub(["super.add(track)", "this.song.push(track)"]),
    [48, 30],
  ],
  "the limit itself refused": [
    base(WRONG_SUM),
    edited(PUSHES, ["> this", ">= this"]),
    [48, 35],
    "It should not have thrown",
  ],
  "a plain Error": [BASE, sub(["RangeError", "Error"]), [60, 34], "a new RangeError"],
  "added before it throws": [
    BASE,
    sub(
      ["    super.add(track);\n", ""],
      ["if (this.totalSeconds() + track.seconds", "super.add(track); if (this.totalSeconds()"],
    ),
    [60, 32],
  ],
  "a copy instead of a subclass": [
    BASE,
    edited(
      BASE,
      ["class Playlist {", "class LimitedPlaylist { constructor(private max) {}"],
      [
        "this.songs.push",
        'if (this.totalSeconds() + track.seconds > this.max) throw new RangeError(""); this.songs.push',
      ],
    ),
    [60, 20],
    "should extend Playlist",
  ],
  "no call of super": [BASE, sub(["super();", ""]), [60, 0], "super"],
};

let results = [];
beforeAll(async () => {
  const submissions = Object.values(CASES).map(([first, second]) => ({
    main: first ? "playlist.ts" : "limited-playlist.ts",
    files: { ...(first && { "playlist.ts": first }), "limited-playlist.ts": second },
  }));
  results = await gradeEach(submissions, "playlist", { skipTypes: true });
}, 240_000);

test.for(Object.keys(CASES))("%s", (title) => {
  const [, , scores, told = ""] = CASES[title];
  const result = results[Object.keys(CASES).indexOf(title)];
  const feedback = renderResult(result, { colour: false });
  expect(result.reason ?? result.parts.map(({ score }) => score)).toEqual(scores);
  expect(feedback.replace(/\s+/g, " ")).toContain(told);
});
