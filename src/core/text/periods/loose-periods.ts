import { addDays, addMonths, dayParts, endOfMonth, startOfWeek } from "../../time/day.ts";
import type { Period } from "../../time/period.ts";
import { resolvePeriod } from "../../time/resolve-period.ts";
import { createGrammar } from "../grammar.ts";
import { daysIn } from "./find-periods.ts";
import { dateOf, rolling } from "./named-periods.ts";
import { type Calendar, type Length, lengths, readCount, readMonth, readWeekday, readWeekdays } from "./slots.ts";

interface Slots {
  count: number;
  length: Length;
  month: number;
  weekday: number;
  weekdays: number;
}

const thisOne = (length: Length): Period =>
  length === "fortnight" ? rolling(1, length) : { kind: "calendar", unit: length, ago: 0 };

const nextMonth = (month: number, now: { year: number; month: number }): Period => ({
  kind: "date",
  year: now.year + Number(month <= now.month),
  month,
});

function lastDayOf(length: Length, { today, weekStart }: Calendar, ahead = 0): Period {
  const day = addDays(today, ahead && daysIn(ahead, length));
  const { from } = resolvePeriod(thisOne(length), { today: day, weekStart });
  const months = { day: 0, week: 0, fortnight: 0, month: 1, quarter: 3, year: 12 }[length];
  return dateOf(months ? endOfMonth(addMonths(from, months - 1)) : addDays(from, daysIn(1, length) - 1));
}

/** Words that are a period only in some sentences, such as "30 days", and the days to come that a goal can name. */
export const readLoosePeriod = createGrammar<Slots, Period, Calendar>(
  { count: readCount, length: lengths.read, month: readMonth, weekday: readWeekday, weekdays: readWeekdays },
  [
    ["the? <count> <length>", ({ count, length }) => rolling(count, length)],
    ["half a? year", () => rolling(6, "month")],
    ["the|all whole|entire? <length>", ({ length }) => thisOne(length)],
    ["the? end of the|this? <length>", ({ length }, now) => lastDayOf(length, now)],
    ["<length> end", ({ length }, now) => lastDayOf(length, now)],
    ["the? end? of? next <length>", ({ length }, now) => lastDayOf(length, now, 1)],
    ["last? <weekdays>", ({ weekdays }) => ({ kind: "weekday", weekday: weekdays })],
    ["this|same time last year", () => ({ kind: "earlier", than: { kind: "recent" }, amount: 1, unit: "year" })],
    ["now|currently", () => ({ kind: "recent" })],
    ["tomorrow|tmrw", (_, { today }) => dateOf(addDays(today, 1))],
    ["next <weekday>", ({ weekday }, { today }) => dateOf(addDays(startOfWeek(today, weekday), 7))],
    ["next <month>", ({ month }, { today }) => nextMonth(month, dayParts(today))],
    ["overall|altogether", () => ({ kind: "all" })],
    ["all the? time", () => ({ kind: "all" })],
    ["all the data i|you have", () => ({ kind: "all" })],
    ["everything i|you have", () => ({ kind: "all" })],
    ["all together", () => ({ kind: "all" })],
    ["so far", () => ({ kind: "all" })],
    ["to date", () => ({ kind: "all" })],
    ["over time", () => ({ kind: "all" })],
    ["recent", () => ({ kind: "recent" })],
    ["overnight", () => ({ kind: "last_night" })],
  ],
);
