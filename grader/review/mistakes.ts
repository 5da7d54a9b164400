import type { ClassEntry } from "../model/class-results.js";
import type { Problem } from "../model/problems.js";
import { type Case, commonMistakes } from "../report/statistics.js";

/** Who made each mistake, by the title that the report gives it. */
export class Mistakes {
  private readonly byTitle: Map<string, Case[]>;
  private readonly titles = new Map<string, string>();

  constructor(entries: readonly ClassEntry[]) {
    this.byTitle = new Map(commonMistakes(entries).map(({ title, cases }) => [title, cases]));
    for (const [title, cases] of this.byTitle) {
      for (const { entry, problem } of cases)
        for (const { id } of problem.checks) this.titles.set(`${entry.id}\n${id}`, title);
    }
  }

  casesOf(title: string): Case[] {
    return this.byTitle.get(title) ?? [];
  }

  titleOf(student: string, { checks }: Problem): string | undefined {
    return this.titles.get(`${student}\n${checks[0].id}`);
  }
}
