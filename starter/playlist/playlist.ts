import type { Track } from "./track.js";

/** Tracks in the order in which they were added. It starts empty. Add whatever fields you need. */
export class Playlist {
  /** Puts a track last. */
  add(track: Track): void {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** The seconds of all the tracks together. */
  totalSeconds(): number {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** What each track's toString() gives, in order. */
  lines(): string[] {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** Gives the tracks in order, so that for...of and spreading work on a playlist, any number of times. */
  *[Symbol.iterator](): Iterator<Track> {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }
}
