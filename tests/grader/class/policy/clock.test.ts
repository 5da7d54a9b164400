import { Settings } from "luxon";
import { expect, onTestFinished, test } from "vitest";
import { daysAfter, onTheClock } from "../../../../grader/class/policy/clock.js";

const NEW_YORK = "America/New_York";

// Clocks there go back on 2026-11-01 and forward on 2026-03-08, both at 02:00.
const CASES = [
  ["at the deadline", "2026-10-31T20:00", "2026-10-31T20:00:00", 0],
  ["at the end of the grace", "2026-10-31T20:00", "2026-10-31T20:15:00", 0],
  ["a second after it", "2026-10-31T20:00", "2026-10-31T20:15:01", 1],
  ["at the end of a day of 25 hours", "2026-10-31T20:00", "2026-11-01T20:00:00", 1],
  ["the same moment in UTC", "2026-10-31T20:00", "2026-11-02T01:00:00Z", 1],
  ["a second later", "2026-10-31T20:00", "2026-11-02T01:00:01Z", 2],
  ["just after a day of 23 hours", "2026-03-07T20:00", "2026-03-08T20:01:00", 2],
  ["grace across the skipped hour", "2026-03-08T01:55", "2026-03-08T03:05:00", 0],
  ["a deadline in the repeated hour", "2026-11-01T01:30", "2026-11-01T06:30:00Z", 0],
  ["a stamp in the repeated hour", "2026-11-01T00:59", "2026-11-01T01:10:00", 0],
  ["a date before the deadline's", "2026-10-31T20:00", "2026-10-30", 0],
  ["the deadline's own date", "2026-10-31T20:00", "2026-10-31", undefined],
  ["a date that lies within one day late", "2026-10-20T23:59:59", "2026-10-22", 2],
];

test.for(CASES)("%s, on any machine and in any season", ([, due, time, days]) => {
  const { now, defaultZone } = Settings;
  onTestFinished(() => Object.assign(Settings, { now, defaultZone }));
  for (const [zone, month] of [
    ["Pacific/Auckland", 0],
    ["America/Los_Angeles", 6],
  ]) {
    Object.assign(Settings, { defaultZone: zone, now: () => Date.UTC(2027, month) });
    expect(daysAfter(due, time, 15, NEW_YORK)).toBe(days);
  }
});

test("a moment in UTC is shown on the policy's clock, and cannot be placed without one", () => {
  expect(onTheClock("2026-11-02T01:00:00Z", NEW_YORK)).toBe("2026-11-01 20:00");
  expect(daysAfter("2026-10-31T20:00", "2026-11-01T20:01:00", 0, undefined)).toBe(2);
  expect(() => daysAfter("2026-10-31T20:00", "2026-11-02T01:00:00Z", 0, undefined)).toThrow("needs a timeZone");
});
