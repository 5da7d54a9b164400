import { seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import { Track } from "../../assignments/playlist/track.js";
import { LimitedPlaylist } from "../../solution/playlist/limited-playlist.js";
import { Playlist } from "../../solution/playlist/playlist.js";
import { filled, offer, tracksOf } from "./tracks.js";
import { expectHolds, expectOrder, expectShown, items, lines, total } from "./views.js";

function generated(seed: number) {
  const random = seededRandom(seed);
  return tracksOf(...Array.from({ length: 9 }, () => random.integer(20, 900)));
}

describe("Playlist", () => {
  describe.for<[string, typeof total, string]>([
    ["totalSeconds", total, "total"],
    ["lines", lines, "lines"],
    ["iterator", items, "tracks"],
  ])("%s", ([, view, shown]) => {
    test(`should give the ${shown} of a longer playlist`, () => {
      const tracks = [...generated(shown.length), new Track("Longplayer", 3725)];
      expectShown(view, filled(new Playlist(), tracks), tracks);
    });

    test(`should give the right ${shown} after each new track`, () => {
      const tracks = tracksOf(240, 7, 240);
      const playlist = new Playlist();
      for (const [at, track] of tracks.entries()) {
        playlist.add(track);
        expectShown(view, playlist, tracks.slice(0, at + 1));
      }
    });
  });

  describe("iterator", () => {
    test("should start afresh after a loop that was left early", () => {
      const tracks = tracksOf(88, 154, 31);
      const playlist = filled(new Playlist(), tracks);
      for (const _ of playlist) break;
      expectShown(items, playlist, tracks);
    });

    test("should let one loop over it run inside another", () => {
      const tracks = tracksOf(199, 43);
      const playlist = filled(new Playlist(), tracks);
      const rounds = [];
      for (const track of playlist) {
        expectShown(items, playlist, tracks);
        rounds.push(track);
      }
      expect(rounds.length, "the number of rounds of the outer loop").toBe(2);
    });
  });

  describe("add", () => {
    test("should keep many tracks in the order in which they came", () => {
      const tracks = generated(41);
      expectOrder(filled(new Playlist(), tracks), tracks);
    });

    test("should take a track that it has already", () => {
      const [again, between] = tracksOf(173, 58);
      const tracks = [again, between, again];
      expectHolds(filled(new Playlist(), tracks), tracks);
    });
  });

  describe("separate", () => {
    test("should be left alone when another playlist is made and filled", () => {
      const [tracks, others] = [tracksOf(301, 77), [new Track("Windowlicker", 366)]];
      const first = filled(new Playlist(), tracks);
      const second = filled(new Playlist(), others);
      expectHolds(first, tracks);
      expectHolds(second, others);
    });
  });
});

describe("LimitedPlaylist", () => {
  describe("fits", () => {
    test("should keep many tracks that fit, in order", () => {
      const tracks = generated(17);
      expectOrder(filled(new LimitedPlaylist(9000), tracks), tracks);
    });

    test("should take tracks up to one second below the limit", () => {
      const tracks = tracksOf(250, 130, 119);
      expectHolds(filled(new LimitedPlaylist(500), tracks), tracks);
    });
  });

  describe("exactly", () => {
    test("should take one track that is as long as the limit", () => {
      const tracks = tracksOf(437);
      expectHolds(filled(new LimitedPlaylist(437), tracks), tracks);
    });
  });

  describe("refuses", () => {
    test("should throw when the total would be one second above the limit", () => {
      const playlist = filled(new LimitedPlaylist(500), tracksOf(250, 130, 70));
      expect(() => playlist.add(new Track("Coda", 51))).toThrow();
    });

    test("should throw for a first track that is too long, by its own limit and not another playlist's", () => {
      const [none, roomy] = [new LimitedPlaylist(0), new LimitedPlaylist(800)];
      const [track] = tracksOf(95);
      expect(() => none.add(track)).toThrow();
      expect(() => roomy.add(track)).not.toThrow();
    });
  });

  describe("unchanged", () => {
    test("should still have room for a short track after it has refused a long one", () => {
      const [first, long, short] = tracksOf(150, 2000, 90);
      const playlist = filled(new LimitedPlaylist(400), [first]);
      offer(playlist, long);
      expectHolds(filled(playlist, [short]), [first, short]);
    });
  });
});
