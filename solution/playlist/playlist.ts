import type { Track } from "./track.js";

/** Tracks in the order in which they were added. It starts empty. Add whatever fields you need. */
export class Playlist {
  private readonly tracks: Track[] = [];

  /** Puts a track last. */
  add(track: Track): void {
    this.tracks.push(track);
  }

  /** The seconds of all the tracks together. */
  totalSeconds(): number {
    let total = 0;
    for (const track of this.tracks) {
      total += track.seconds;
    }
    return total;
  }

  /** What each track's toString() gives, in order. */
  lines(): string[] {
    return this.tracks.map((track) => track.toString());
  }

  /** Gives the tracks in order, so that for...of and spreading work on a playlist, any number of times. */
  *[Symbol.iterator](): Iterator<Track> {
    for (const track of this.tracks) {
      yield track;
    }
  }
}
