/** A piece of music. You do not need to change this file. */
export class Track {
  constructor(
    readonly title: string,
    readonly seconds: number,
  ) {}

  /** Its title and its length in minutes and seconds, such as "Blue Monday (3:05)". */
  toString(): string {
    const minutes = Math.floor(this.seconds / 60);
    const rest = String(this.seconds % 60).padStart(2, "0");
    return `${this.title} (${minutes}:${rest})`;
  }
}
