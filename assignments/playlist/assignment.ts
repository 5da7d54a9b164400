import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Playlist",
  provided: ["track.ts"],
  hiddenChecksTry:
    "longer playlists, the same track twice, several playlists at once, and limits that are just reached",
  parts: [
    {
      id: "Playlist",
      file: "playlist.ts",
      points: 60,
      rules: [
        {
          id: "empty",
          share: 6,
          title: "starts empty",
          hint: "What do the fields of a new playlist hold, before anything is added?",
        },
        {
          id: "add",
          share: 9,
          title: "add puts a track last",
          hint: "Which method of an array puts something at its end? Does every track get there, even one that is in it already?",
        },
        {
          id: "totalSeconds",
          share: 12,
          title: "totalSeconds is the sum",
          hint: "Where does your sum start each time that it is asked for, and does every track get into it?",
        },
        {
          id: "lines",
          share: 12,
          title: "lines has each track's text",
          hint: "A track can write itself: which of its methods does that? Is there one string for each track, in a new array?",
        },
        {
          id: "iterator",
          share: 15,
          title: "for…of and spreading give the tracks",
          hint: "Does each loop start at the first track and end after the last? Where is it kept how far a loop has got?",
        },
        {
          id: "separate",
          share: 6,
          title: "two playlists share nothing",
          hint: "Does each playlist get an array of its own? One that is static, or outside the class, exists only once.",
        },
      ],
      mistakes: [
        {
          id: "returns-instead-of-yielding",
          title: "The iterator returns its tracks instead of yielding them",
          hint: "A method with a * hands out its items with yield. What it returns is not among them. Which word does yours use?",
          when: ({ member, returned }) => member === "next" && returned.done && typeof returned.value === "object",
        },
      ],
    },
    {
      id: "LimitedPlaylist",
      file: "limited-playlist.ts",
      points: 40,
      approach: { cost: 0.5, mustExtend: "Playlist" },
      rules: [
        {
          id: "fits",
          share: 9,
          title: "takes tracks that fit",
          hint: "Once you know that a track fits, how do you have Playlist's own add put it in?",
        },
        {
          id: "exactly",
          share: 5,
          title: "allows exactly the limit",
          hint: "Is a total that equals the limit above it?",
        },
        {
          id: "refuses",
          share: 12,
          title: "refuses a track that does not fit",
          hint: "What would the total be with the new track in it, and which limit is that to be compared with?",
        },
        {
          id: "error",
          share: 6,
          title: "throws a RangeError",
          hint: "Which class follows your throw new?",
        },
        {
          id: "unchanged",
          share: 8,
          title: "changes nothing when it refuses",
          hint: "What has your add changed already by the time that it throws?",
        },
      ],
    },
  ],
});
