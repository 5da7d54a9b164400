import { describe, expect, test } from "vitest";
import { Track } from "../../assignments/playlist/track.js";
import { LimitedPlaylist } from "../../solution/playlist/limited-playlist.js";
import { Playlist } from "../../solution/playlist/playlist.js";
import { filled, offer, tracksOf } from "./tracks.js";
import { expectHolds, expectOrder, expectShown, items, itemsInOrder, lines, linesInOrder, total } from "./views.js";

const example = () => [new Track("Blue Monday", 185), new Track("So What", 62)];

describe("Playlist", () => {
  describe("empty", () => {
    test("should last 0 seconds at first", () => expectShown(total, new Playlist(), []));
    test("should have no lines at first", () => expectShown(lines, new Playlist(), []));
    test("should give no tracks at first", () => expectShown(items, new Playlist(), []));
  });

  describe("totalSeconds", () => {
    test("should add up the seconds of the handout's example", () => {
      expectShown(total, filled(new Playlist(), example()), example());
    });

    test("should give the same total when it is asked twice", () => {
      const tracks = tracksOf(140, 75, 201);
      const playlist = filled(new Playlist(), tracks);
      expectShown(total, playlist, tracks);
      expectShown(total, playlist, tracks);
    });
  });

  describe("lines", () => {
    test("should have a line for each track of the handout's example", () => {
      expectShown(lines, filled(new Playlist(), example()), example());
    });

    test("should have its lines in order", () => {
      const tracks = tracksOf(140, 75, 201);
      linesInOrder(filled(new Playlist(), tracks), tracks);
    });
  });

  describe("iterator", () => {
    test("should give its tracks in order when it is spread", () => {
      const tracks = tracksOf(140, 75, 201);
      itemsInOrder(filled(new Playlist(), tracks), tracks);
    });

    test("should give its tracks a second time", () => {
      const playlist = filled(new Playlist(), example());
      expectShown(items, playlist, example());
      expectShown(items, playlist, example());
    });
  });

  describe("add", () => {
    test("should put each new track last", () => {
      const tracks = tracksOf(210, 95, 330);
      expectOrder(filled(new Playlist(), tracks), tracks);
    });
  });

  describe("separate", () => {
    test("should keep the tracks of two playlists apart", () => {
      const [one, other] = tracksOf(120, 45);
      const [first, second] = [filled(new Playlist(), [one]), filled(new Playlist(), [other])];
      expectHolds(second, [other]);
      expectHolds(first, [one]);
    });
  });
});

describe("LimitedPlaylist", () => {
  describe("fits", () => {
    test("should take tracks that stay below the limit", () => {
      expectHolds(filled(new LimitedPlaylist(300), example()), example());
    });
  });

  describe("exactly", () => {
    test("should take tracks that add up to exactly the limit", () => {
      const tracks = tracksOf(180, 120);
      expectHolds(filled(new LimitedPlaylist(300), tracks), tracks);
    });
  });

  describe("refuses", () => {
    test("should throw when a track takes the total above the limit", () => {
      const playlist = filled(new LimitedPlaylist(300), example());
      expect(() => playlist.add(new Track("Naima", 100))).toThrow();
    });
  });

  describe("error", () => {
    test("should throw a RangeError, and no other kind", () => {
      const playlist = filled(new LimitedPlaylist(300), tracksOf(60));
      expect(() => playlist.add(new Track("Echoes", 1411))).toThrow(RangeError);
    });
  });

  describe("unchanged", () => {
    test("should leave out a track that does not fit", () => {
      const tracks = tracksOf(60);
      const playlist = filled(new LimitedPlaylist(300), tracks);
      offer(playlist, new Track("Echoes", 1411));
      expectHolds(playlist, tracks);
    });
  });
});
