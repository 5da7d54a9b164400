/** The text of each file, by its path from the working folder. */
export type Files = Readonly<Record<string, string>>;

/** Where a student's code believes that it runs. */
export const WORKING_FOLDER = "/home/student";

/** The files that a student's code can see. They exist in memory alone. */
export class Disk {
  constructor(private files: Files = {}) {}

  /** The same object until something is changed. */
  contents(): Files {
    return this.files;
  }

  replaceContents(files: Files): void {
    this.files = files;
  }
}
