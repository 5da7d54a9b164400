import type { Overrun } from "../run/overrun.js";

/** For a check that was given up: what follows the part's name, what happened, and a hint. */
export const OVERRUNS: Record<Overrun["how"], [string, string, string]> = {
  iterator: [
    "never runs out of items",
    "Its iterator was still giving items long after it should have ended.",
    "What moves it on to the next item, and when does it say that it is done?",
  ],
  calls: [
    "never lets the check finish",
    "The check repeats these calls until your code's answers tell it to stop, and they never did.",
    "Which answer should change as the calls go on, and does it?",
  ],
  waiting: [
    "never finishes",
    "It was still setting timers or awaiting promises after thousands of them.",
    "What should end the waiting, and does that ever happen?",
  ],
  stuck: [
    "leaves the check waiting",
    "The check waits for your code to call it back, but nothing was left to run.",
    "Is the function that you were given called on every path through your code?",
  ],
};
