import { type Flag, flag } from "../../../model/flag.js";
import { groupBy } from "../../../support/group-by.js";
import { isOtherArchiveName, isZipName } from "../../tree/archive-kind.js";
import type { TreeNode } from "../../tree/node.js";
import { type AttemptName, readAttemptName } from "./attempt-name.js";
import { stampOf } from "./written-time.js";

/** An attempt is ordered by its number or by its time. No student makes this many, so a higher number is a time. */
const LEAST_TIME = 1e6;

/** Where an attempt stands among one student's attempts. */
export interface AttemptPosition {
  /** How many attempts came after this one. */
  age: number;
  late: boolean;
  /** Absent if its name has no date, or one that could have the day or the month first. */
  time?: string;
  flag?: Flag;
}

export function isDated({ readings }: AttemptName): boolean {
  return readings.some((reading) => reading > LEAST_TIME);
}

/** Orders one student's attempts. Dates that can be read in two ways are taken in the way that puts them closer. */
export function orderAttempts(names: readonly AttemptName[]): AttemptPosition[] {
  const span = (times: number[]): number => Math.max(...times) - Math.min(...times);
  const [likelier, other] = [0, 1]
    .map((way) => names.map(({ readings }) => readings[way]))
    .filter((times) => !times.some(Number.isNaN))
    .sort((a, b) => span(a) - span(b))
    .map((times) => {
      const newestFirst = [...new Set(times)].sort((a, b) => b - a);
      return times.map((time) => newestFirst.indexOf(time));
    });
  const isSure = likelier?.every((age, at) => (age === 0) === ((other ?? likelier)[at] === 0));
  const doubt = "The attempts' dates may have the day or the month first, so the one graded may not be the newest.";
  const possibleWays = [0, 1].filter((way) => !names.some(({ time }) => Number.isNaN(time?.readings[way])));
  return names.map(({ late, time: written }, at) => {
    const [time, rival = time] = possibleWays.map((way) => written?.readings[way]);
    return {
      age: likelier?.[at] ?? 0,
      late,
      time: time !== undefined && time === rival ? stampOf(time, written?.form) : undefined,
      flag: isSure ? undefined : flag("attempt-order", doubt),
    };
  });
}

/** A folder's or archive's name without an extension, such as that of the `.ceg` folders which VPL adds. */
export function containerStem({ name }: TreeNode): string {
  return name.replace(/(?:\.tar)?\.(?:[a-z]{2,4}|7z|bz2)$/i, "");
}

/** The folders and archives, among those side by side in one student's work, that are each an attempt. */
export function attemptsAmong(nodes: readonly TreeNode[]): Map<TreeNode, AttemptPosition> {
  const attempts = nodes.flatMap((node) => {
    const holdsFiles = node.kind !== "file" || isZipName(node.name) || isOtherArchiveName(node.name);
    const name = holdsFiles ? readAttemptName(containerStem(node)) : undefined;
    // A copy may be a backup, and nothing says what `chapter 2` counts.
    const isUnclear = !name || name.kind === "copy" || (name.kind === "number" && name.label !== "" && !isDated(name));
    return isUnclear ? [] : [{ node, name }];
  });
  const series = groupBy(attempts, ({ name }) => `${isDated(name)} ${name.label.toLowerCase()}`);
  return new Map(
    [...series.values()].flatMap((own) =>
      orderAttempts(own.map(({ name }) => name)).map((position, at): [TreeNode, AttemptPosition] => [
        own[at].node,
        position,
      ]),
    ),
  );
}
