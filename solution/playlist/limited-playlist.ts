import { Playlist } from "./playlist.js";
import type { Track } from "./track.js";

/** A playlist that cannot grow longer than a limit. Add whatever fields you need. */
export class LimitedPlaylist extends Playlist {
  private readonly maxSeconds: number;

  /** Makes an empty playlist that may last this many seconds. */
  constructor(maxSeconds: number) {
    super();
    this.maxSeconds = maxSeconds;
  }

  /** Puts a track last. If the total would go above the limit, it throws a RangeError and changes nothing. */
  override add(track: Track): void {
    if (this.totalSeconds() + track.seconds > this.maxSeconds) {
      throw new RangeError("That track does not fit.");
    }
    super.add(track);
  }
}
