import { Playlist } from "./playlist.js";
import type { Track } from "./track.js";

/** A playlist that cannot grow longer than a limit. Add whatever fields you need. */
export class LimitedPlaylist extends Playlist {
  /** Makes an empty playlist that may last this many seconds. */
  constructor(maxSeconds: number) {
    super();
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }

  /** Puts a track last. If the total would go above the limit, it throws a RangeError and changes nothing. */
  override add(track: Track): void {
    // TODO: replace the next line with your own code.
    throw new Error("Not written yet");
  }
}
