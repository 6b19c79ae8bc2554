import { expect, test } from "vitest";
import { scan, tokenize } from "../tokenize.ts";
import { daysOfPeriod, readPeriod } from "./find-periods.ts";

// A Thursday.
const calendar = { today: "2025-10-16", weekStart: 1 };
const findPeriods = (tokens, now) => scan(tokens, (start) => readPeriod(tokens, start, now));
const read = (text) =>
  findPeriods(tokenize(text), calendar).map(({ value }) => Object.values(daysOfPeriod(value, calendar)).join(" "));

test.each([
  ["last month", "2025-09-01 2025-09-30"],
  ["the past month", "2025-09-17 2025-10-16"],
  ["these past couple of weeks", "2025-10-03 2025-10-16"],
  ["the weekend just gone", "2025-10-11 2025-10-12"],
  ["the month just gone", "2025-09-01 2025-09-30"],
  ["last Thursday", "2025-10-09 2025-10-09"],
  ["Tuesday last week", "2025-10-07 2025-10-07"],
  ["the twenty third of december", "2024-12-23 2024-12-23"],
  ["3-9 July", "2025-07-03 2025-07-09"],
  ["feb-apr", "2025-02-01 2025-04-30"],
  ["from November to February 2025", "2024-11-01 2025-02-28"],
  ["since the start of August", "2025-08-01 2025-10-16"],
  ["the first half of last year", "2024-01-01 2024-06-30"],
  ["Q2 of twenty twenty four", "2024-04-01 2024-06-30"],
  ["Thanksgiving", "2024-11-28 2024-11-28"],
  ["since Labor Day", "2025-09-01 2025-10-16"],
  ["Memorial Day", "2025-05-26 2025-05-26"],
  ["Christmas week", "2024-12-23 2024-12-29"],
  ["a year ago", "2024-09-17 2024-10-16"],
  ["since a year ago", "2024-10-17 2025-10-16"],
  ["last summer", "2025-06-01 2025-08-31"],
  ["the second week of March", "2025-03-08 2025-03-14"],
  ["the 2 weeks before 10 May", "2025-04-26 2025-05-09"],
  ["the week after 3 March", "2025-03-04 2025-03-10"],
  ["two mondays ago", "2025-10-06 2025-10-06"],
  ["ever since the month kicked off", "2025-10-01 2025-10-16"],
  ["since the quarter started", "2025-10-01 2025-10-16"],
  ["since July ended", "2025-08-01 2025-10-16"],
  ["dating back to April", "2025-04-01 2025-10-16"],
  ["from August on", "2025-08-01 2025-10-16"],
  ["from August on Fridays", "2025-08-01 2025-08-31"],
  ["all month long", "2025-10-01 2025-10-16"],
  ["earlier in the year", "2025-01-01 2025-10-16"],
  ["the month that has just finished", "2025-09-01 2025-09-30"],
  ["the past 4 or 5 days", "2025-10-12 2025-10-16"],
  ["this side of Halloween", "2024-11-01 2025-10-16"],
  ["25/9", "2025-09-25 2025-09-25"],
])("%s", (text, days) => expect(read(text)).toEqual([days]));

test.each(["may I ask", "over 2000 steps", "I sat in the sun all day", "my first run"])("no period in %s", (text) => {
  expect(read(text)).toEqual([]);
});
