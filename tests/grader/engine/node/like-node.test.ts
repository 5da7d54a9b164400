import * as real from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Disk } from "../../../../grader/engine/node/disk.js";
import { nativeRun } from "../../../../grader/targets/vitest/run.js";
import { scratchFolder } from "../../../support/scratch.js";

type Trial = (fs: typeof real, at: (name: string) => string) => unknown;

const FILES = { "a.txt": "héllo\n", "folder/b.txt": "b" };

function outcomeOf(trial: Trial, fs: typeof real, folder: string): unknown {
  const at = (name: string): string => join(folder, name);
  try {
    const value = trial(fs, at);
    return [value, fs.readdirSync(folder), fs.existsSync(at("a.txt")) && fs.readFileSync(at("a.txt"), "utf8")];
  } catch (error) {
    return [error.code, error.errno, error.message.replaceAll(folder, "")];
  }
}

// biome-ignore format: a table
const TRIALS: Trial[] = [
  (fs, at) => fs.readFileSync(at("none")),
  (fs, at) => fs.readFileSync(at("folder")),
  (fs, at) => fs.readFileSync(at("a.txt/inner")),
  (fs, at) => [fs.readFileSync(at("a.txt"), "latin1"), [...fs.readFileSync(at("a.txt"))], fs.statSync(at("a.txt")).size],
  (fs, at) => fs.readFileSync(at("new"), { encoding: "utf8", flag: "a+" }),
  (fs, at) => fs.writeFileSync(at("none/x"), ""),
  (fs, at) => fs.writeFileSync(at("folder"), ""),
  (fs, at) => fs.writeFileSync(at("a.txt"), "x", { flag: "wx" }),
  (fs, at) => fs.writeFileSync(at("a.txt"), "J", { flag: "r+" }),
  (fs, at) => fs.writeFileSync(at("a.txt"), ["x"] as never),
  (fs, at) => fs.writeFileSync(at("__proto__"), "x"),
  (fs, at) => fs.truncateSync(at("a.txt"), 10),
  (fs, at) => [fs.truncateSync(at("a.txt"), 1), fs.truncateSync(at("a.txt"), 4)],
  (fs, at) => [fs.writeFileSync(at("a.txt"), ""), fs.writeSync(fs.openSync(at("a.txt"), "r+"), "x", 3)],
  (fs, at) => fs.writeSync(fs.openSync(at("a.txt"), "r"), "x"),
  (fs, at) => fs.writeSync(fs.openSync(at("a.txt"), "a"), Buffer.from("xyz"), 1, 1, 0),
  (fs, at) => fs.mkdirSync(at("folder")),
  (fs, at) => fs.mkdirSync(at("x/y")),
  (fs, at) => fs.rmdirSync(at("folder")),
  (fs, at) => fs.rmSync(at("folder"), { recursive: true }),
  (fs, at) => fs.unlinkSync(at("none")),
  (fs, at) => fs.accessSync(at("none")),
  (fs, at) => fs.statSync(at("none"), { throwIfNoEntry: false }),
  (fs, at) => fs.readdirSync(at("a.txt")),
  (fs, at) => fs.renameSync(at("folder/b.txt"), at("a.txt")),
  (fs, at) => fs.renameSync(at("a.txt"), at("folder")),
  (fs, at) => fs.renameSync(at("a.txt"), at("none/a.txt")),
  (fs, at) => fs.renameSync(at("folder"), at("folder/inner")),
  (fs, at) => fs.copyFileSync(at("none"), at("a.txt")),
  (fs, at) => fs.copyFileSync(at("folder/b.txt"), at("a.txt")),
];

test.runIf(process.platform === "linux").for(TRIALS.map((trial) => [`${trial}`, trial] as const))(
  "does as Node does: %s",
  ([, trial]) => {
    nativeRun().disk = new Disk(FILES);
    const ours = outcomeOf(trial, nativeRun().module("fs") as typeof real, "/home/student");
    expect(ours).toEqual(outcomeOf(trial, real, scratchFolder(FILES)));
  },
);
