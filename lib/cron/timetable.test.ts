import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { needsShared, shared } from "../../test/support/shared.ts";
import { formatTime } from "../time.ts";
import { readTimes } from "./read.ts";
import { timetableOf } from "./timetable.ts";

const timetable = (schedule, timeZone) => timetableOf(...readTimes({ schedule, timeZone }));

function slots(schedule, timeZone, after, count) {
  let slot = Date.parse(after);
  const table = timetable(schedule, timeZone);
  return Array.from({ length: count }, () => {
    slot = table.next(slot);
    return formatTime(slot);
  }).join(" ");
}

test("the dialect is that of a CronJob", (context) => {
  needsShared(context);
  for (const line of readFileSync(shared("conformance", "cron.tsv"), "utf8").trimEnd().split("\n")) {
    const [expression, expected] = line.split("\t");
    const next = () => slots(expression, "UTC", "2027-01-30T10:15:00Z", 4);
    if (expected === "never") expect(next).toThrow("never fires");
    else if (expected === "invalid") expect(next, expression).toThrow("spec.schedule: ");
    else expect(next(), expression).toBe(expected);
  }
});

test.for([
  ["", /has 0 fields/],
  ["@every 1h", /no fixed slots.*0 \*\/6/],
  ["CRON_TZ=UTC 0 0 * * *", /timeZone/],
  ["0 0 30,31 2 *", /never fires/],
  ["0 0 , * *", /day of the month is empty/],
  ["0 0 * * 7", /Use 0 to 6 or sun to sat/],
])("%j is refused with the way out", ([expression, message]) => {
  expect(() => timetable(expression)).toThrow(message);
});

test.for(["Mars/Olympus", "+02:00", "Local"])("%s is no time zone", (zone) => {
  expect(() => timetable("@daily", zone)).toThrow(/spec.timeZone.*IANA/);
});

test.for([
  [
    "a day that never comes, or a weekday",
    "0 0 31 2 1",
    "UTC",
    "2027-01-30T00:00:00Z",
    "2027-02-01T00:00:00Z 2027-02-08T00:00:00Z",
  ],
  [
    "a skipped time",
    "30 2 * * *",
    "Europe/Berlin",
    "2027-03-28T00:59:59Z",
    "2027-03-28T01:00:00Z 2027-03-29T00:30:00Z",
  ],
  [
    "just after a skipped time",
    "30 2 * * *",
    "Europe/Berlin",
    "2027-03-28T01:10:00Z",
    "2027-03-29T00:30:00Z 2027-03-30T00:30:00Z",
  ],
  [
    "a repeated time",
    "30 2 * * *",
    "Europe/Berlin",
    "2027-10-31T00:10:00Z",
    "2027-10-31T00:30:00Z 2027-11-01T01:30:00Z",
  ],
  [
    "inside the repeat",
    "30 2 * * *",
    "Europe/Berlin",
    "2027-10-31T01:10:00Z",
    "2027-11-01T01:30:00Z 2027-11-02T01:30:00Z",
  ],
  [
    "each hour of the repeat",
    "30 * * * *",
    "Europe/Berlin",
    "2027-10-31T00:40:00Z",
    "2027-10-31T01:30:00Z 2027-10-31T02:30:00Z",
  ],
  [
    "a skipped midnight",
    "@daily",
    "America/Santiago",
    "2027-09-04T12:00:00Z",
    "2027-09-05T04:00:00Z 2027-09-06T03:00:00Z",
  ],
  [
    "a change of half an hour",
    "15 2 * * *",
    "Australia/Lord_Howe",
    "2027-10-02T12:00:00Z",
    "2027-10-02T15:30:00Z 2027-10-03T15:15:00Z",
  ],
])("%s", ([, expression, zone, after, expected]) => {
  expect(slots(expression, zone, after, 2)).toBe(expected);
});

test("the latest slot is the one that stepping forward finds", () => {
  const expressions = fc.constantFrom("*/7 * * * *", "30 6-16/4 * * 1-5", "* 2 * * *", "0 0 1 * 3");
  const zones = fc.constantFrom("UTC", "Europe/Berlin");
  fc.assert(
    fc.property(expressions, zones, fc.nat(4e8), fc.nat(2e8), (expression, zone, offset, length) => {
      const table = timetable(expression, zone);
      const after = Date.parse("2027-10-28T00:00:00Z") + offset;
      let last: number | undefined;
      for (let slot = table.next(after); slot <= after + length; slot = table.next(slot)) last = slot;
      expect(table.latest(after, after + length)).toBe(last);
    }),
    { seed: 63, numRuns: 60 },
  );
});
