import { expect } from "vitest";
import { Track } from "../../assignments/playlist/track.js";
import type { Playlist } from "../../solution/playlist/playlist.js";

/** A track of each length, with titles that are in no alphabetical order. */
export function tracksOf(...lengths: number[]): Track[] {
  const titles = ["Naima", "Teardrop", "Atlas", "Roads", "Hurt", "Yellow", "Creep"];
  return lengths.map((seconds, at) => new Track(titles[at] ?? `Song ${at + 1}`, seconds));
}

export function filled(playlist: Playlist, tracks: Track[]): Playlist {
  for (const track of tracks) {
    try {
      playlist.add(track);
    } catch (error) {
      // A crash is shown with its line. Any other error is a wrong refusal, and gets the hint of the check's rule.
      if (error instanceof TypeError) throw error;
      expect(() => {
        throw error;
      }).not.toThrow();
    }
  }
  return playlist;
}

/** Adds a track that is too long. Whether that throws, and what, is for other checks to ask. */
export function offer(playlist: Playlist, track: Track): void {
  try {
    playlist.add(track);
  } catch {}
}
