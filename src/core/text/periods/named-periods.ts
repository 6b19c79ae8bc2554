import { addDays, type Day, dayParts, makeDay, startOfWeek, weekdayOf } from "../../time/day.ts";
import { easterSunday } from "../../time/easter.ts";
import type { SimplePeriod } from "../../time/period.ts";
import { createGrammar, type Rule, type SlotReader } from "../grammar.ts";
import { wordAt } from "../tokenize.ts";
import {
  type Calendar,
  holidays,
  type Length,
  lengths,
  readCount,
  readDayOfMonth,
  readLoneDay,
  readMonth,
  readQuarter,
  readWeekday,
  readWeekdays,
  readYear,
} from "./slots.ts";

export const dateOf = (day: Day): SimplePeriod => ({ kind: "date", ...dayParts(day) });

type CalendarUnit = Extract<SimplePeriod, { kind: "calendar" }>["unit"];
const calendar = (unit: CalendarUnit, ago: number): SimplePeriod => ({ kind: "calendar", unit, ago });

export function rolling(count: number, length: Length): SimplePeriod {
  const days = { day: 1, week: 7, fortnight: 14, month: 30, quarter: 90, year: 365 }[length];
  return length === "fortnight" || length === "quarter" || !Number.isInteger(count)
    ? { kind: "rolling", amount: Math.max(1, Math.round(count * days)), unit: "day" }
    : { kind: "rolling", amount: Math.min(count, Math.floor(40_000 / days)), unit: length };
}

const calendarOf = (length: Length, ago: number) =>
  length === "fortnight" ? rolling(1, length) : calendar(length, Math.round(ago));

/** A day that no year has, such as 31 June, is not a date. */
function date(month: number, day: number, year?: number): SimplePeriod | undefined {
  const exists = month >= 1 && month <= 12 && dayParts(makeDay(year ?? 2024, month, day)).day === day;
  return exists ? { kind: "date", ...(year && { year }), month, day } : undefined;
}

/** The American one, on the fourth Thursday of November. */
const thanksgiving = (year: number) => startOfWeek(makeDay(year, 11, 28), 4);
const laborDay = (year: number) => startOfWeek(makeDay(year, 9, 7), 1);
const memorialDay = (year: number) => startOfWeek(makeDay(year, 5, 31), 1);

function latestOf(feast: (year: number) => Day, today: Day, inYear?: number): SimplePeriod {
  const { year } = dayParts(today);
  return dateOf(feast(inYear ?? (feast(year) <= today ? year : year - 1)));
}

function weekdayInWeek(weekday: number, ago: number, { today, weekStart }: Calendar): SimplePeriod {
  return dateOf(addDays(startOfWeek(today, weekStart), ((weekday - weekStart + 7) % 7) - 7 * ago));
}

/** "2025", "last year" or "this year" after a month, day or quarter. */
export const readYearPhrase = createGrammar<{ year: number }, number, Calendar>({ year: readYear }, [
  ["of|in|,? <year>", ({ year }) => year],
  ["of|in? last year", (_, { today }) => dayParts(today).year - 1],
  ["of|in? this year", (_, { today }) => dayParts(today).year],
]);

/** With both parts under 13, 3/5 is whichever of its two readings was more recent; the answer names the day. */
const readDigitDate: SlotReader<SimplePeriod, Calendar> = (tokens, start, { today }) => {
  const kind = tokens[start]?.kind;
  if (kind !== "date" && kind !== "slashed") return undefined;
  const [first = 0, second = 0, third] = wordAt(tokens, start).split(/\D/).map(Number);
  const year = third !== undefined && third < 100 ? 2000 + third : third;
  const readings =
    kind === "date" ? [date(second, third ?? 0, first)] : [date(first, second, year), date(second, first, year)];
  const latest = (period: SimplePeriod) => {
    if (period.kind !== "date") return "";
    const inYear = (number: number) => makeDay(number, period.month ?? 1, period.day ?? 1);
    const day = inYear(period.year ?? dayParts(today).year);
    return day <= today ? day : period.year ? "" : inYear(dayParts(today).year - 1);
  };
  const [value] = readings
    .filter((period) => period !== undefined)
    .filter((period) => period.kind === "date" && (period.year ?? 2000) >= 1900 && (period.year ?? 2000) <= 2200)
    .sort((a, b) => (latest(a) < latest(b) ? 1 : -1));
  return value && { start, end: start + 1, value };
};

interface Slots {
  count: number;
  /** The 3 of "the last 3 or 4 days", which gives way to the 4. */
  fewer: number;
  length: Length;
  month: number;
  day: number;
  loneDay: number;
  year: number;
  inYear?: number;
  weekday: number;
  weekdays: number;
  quarter: number;
  holiday: [number, number];
  digits: SimplePeriod;
}

const PAST = "last|past|previous|prior|preceding|trailing|recent|latest";
const SINCE_STARTING = "ever? since i|ive|we have? first? started|began|been|starting";
const TRACKING = "tracking|recording|logging|measuring|monitoring|counting|track|record|log|measure";
const ENDED = "gone|passed|ended|finished";
const DAY_PART = "morning|afternoon|evening|arvo";

export const NAMED_PERIOD_RULES: Rule<Slots, SimplePeriod, Calendar>[] = [
  ["today|todays|tonight|tonights|2day|tdy", () => calendar("day", 0)],
  [`this ${DAY_PART}|mornings|afternoons|evenings|am`, () => calendar("day", 0)],
  [`yesterday|yesterdays|yday|yest|ystrdy ${DAY_PART}?`, () => calendar("day", 1)],
  ["last|yesterday|previous|past night|nights|nite", () => ({ kind: "last_night" })],
  ["lastnight", () => ({ kind: "last_night" })],
  ["the? day before yesterday", () => calendar("day", 2)],
  ["the? last few|several weeks", () => ({ kind: "recent" })],
  ["the|these? past|recent few|several? weeks", () => ({ kind: "recent" })],
  ["lately|recently|nowadays", () => ({ kind: "recent" })],
  ["these days", () => ({ kind: "recent" })],
  ["the last|past little? while", () => ({ kind: "recent" })],
  ["of late", () => ({ kind: "recent" })],
  ["recent days|nights|times", () => ({ kind: "recent" })],
  ["ever|alltime|lifetime|historically", () => ({ kind: "all" })],
  ["of? all time", () => ({ kind: "all" })],
  ["over the years", () => ({ kind: "all" })],
  ["on record", () => ({ kind: "all" })],
  [
    "all|whole|entire|full|complete of? my|the? recorded|available? data|history|records|record|dataset|log",
    () => ({ kind: "all" }),
  ],
  ["since my|the? records|data|tracking began|started", () => ({ kind: "all" })],
  ["since|from day one|1", () => ({ kind: "all" })],
  ["since the? very? beginning|start", () => ({ kind: "all" })],
  [`${SINCE_STARTING} to? ${TRACKING}`, () => ({ kind: "all" })],
  [
    `${SINCE_STARTING} to? keeping|keep|collecting|taking a? track|records|record|count|tabs|data|log|score|readings`,
    () => ({ kind: "all" }),
  ],
  ["this|current|present|ongoing calendar? <length> so? far?", ({ length }) => calendarOf(length, 0)],
  ["this|the weekend|weekends", () => calendar("weekend", 0)],
  ["this|the? last|past|previous weekend|weekends", () => calendar("weekend", 1)],
  ["<length> to date", ({ length }) => calendarOf(length, 0)],
  ["the? <length> so|thus far", ({ length }) => calendarOf(length, 0)],
  ["so|thus far in|for? the <length>", ({ length }) => calendarOf(length, 0)],
  ["the <length> in progress", ({ length }) => calendarOf(length, 0)],
  ["the <length> that? we|i|were|im are|am? now|currently? in", ({ length }) => calendarOf(length, 0)],
  ["the <length> that? we|i|weve|ive just had|finished", ({ length }) => calendarOf(length, 1)],
  ["the <length> before this one|week|month|year?", ({ length }) => calendarOf(length, 1)],
  ["the? last|past|previous <fewer> or|to|- <count> <length>", ({ count, length }) => rolling(count, length)],
  ["my <length>", ({ length }) => (length === "day" ? calendar("day", 0) : rolling(1, length))],
  ["this|the? weekend just gone", () => calendar("weekend", 1)],
  ["this|the? <length> just gone", ({ length }) => calendarOf(length, 1)],
  ["<count> weekend|weekends ago|back", ({ count }) => calendar("weekend", Math.round(count))],
  ["recent months", () => rolling(3, "month")],
  ["ever? since i got|bought my|the|this watch|tracker|ring|fitbit|garmin", () => ({ kind: "all" })],
  ["since forever", () => ({ kind: "all" })],
  [`all the time that? i|ive have? been ${TRACKING}`, () => ({ kind: "all" })],
  [`for as long as i|ive have? been ${TRACKING}`, () => ({ kind: "all" })],
  ["the? last|past decade", () => rolling(10, "year")],
  ["ytd", () => calendar("year", 0)],
  ["mtd", () => calendar("month", 0)],
  ["wtd", () => calendar("week", 0)],
  ["last|previous|prior|prev calendar|full? <length>", ({ length }) => calendarOf(length, 1)],
  ["the last calendar|full|complete <length>", ({ length }) => calendarOf(length, 1)],
  ["the? <length> before last", ({ length }) => calendarOf(length, 2)],
  ["the? weekend before last", () => calendar("weekend", 2)],
  [`the? <length> just|that ${ENDED}`, ({ length }) => calendarOf(length, 1)],
  [`the <length> that|thats|which has? just ${ENDED}`, ({ length }) => calendarOf(length, 1)],
  ["the? last|past <length> or two|2", ({ length }) => rolling(2, length)],
  ["<count> <length> or so ago|back", ({ count, length }) => calendarOf(length, count)],
  ["the <length> gone|passed", ({ length }) => calendarOf(length, 1)],
  ["the|this|these? past|trailing <length>", ({ length }) => rolling(1, length)],
  ["the|this last <length>", ({ length }) => rolling(1, length)],
  [`the|this|these? most? ${PAST} <count> full|whole? <length>`, ({ count, length }) => rolling(count, length)],
  ["last to last <length>", ({ length }) => calendarOf(length, 2)],
  ["<count> last|past <length>", ({ count, length }) => rolling(count, length)],
  [`the? ${PAST} half a? year`, () => rolling(6, "month")],
  [`the? ${PAST} <count> hours|h|hrs`, ({ count }) => rolling(Math.ceil(count / 24), "day")],
  [`the? ${PAST} <length> and a half`, ({ length }) => rolling(1.5, length)],
  ["<count> fortnight ago|back", ({ count }) => calendar("day", Math.round(count * 14))],
  ["<count> <length> ago|back", ({ count, length }) => calendarOf(length, count)],
  ["<count> week|weeks ago yesterday", ({ count }) => calendar("day", Math.round(count * 7) + 1)],
  ["a week ago|last on? <weekday>", ({ weekday }, { today }) => dateOf(addDays(startOfWeek(today, weekday), -7))],
  ["<count> week|weeks ago today", ({ count }) => calendar("day", Math.round(count * 7))],
  ["exactly <count> week|weeks ago today?", ({ count }) => calendar("day", Math.round(count * 7))],
  ["a week ago", () => calendar("day", 7)],
  ["half a? year ago", () => calendar("month", 6)],
  ["this|same day|time last week", () => calendar("day", 7)],
  [`this? past? <weekday> ${DAY_PART}?`, ({ weekday }) => ({ kind: "weekday", weekday })],
  [
    `last <weekday> ${DAY_PART}?`,
    ({ weekday }, { today }) => (weekdayOf(today) === weekday ? calendar("day", 7) : { kind: "weekday", weekday }),
  ],
  [
    "the? <weekday> before last",
    ({ weekday }, { today }) => dateOf(addDays(startOfWeek(addDays(today, -1), weekday), -7)),
  ],
  [
    "<count> <weekdays> ago",
    ({ count, weekdays }, { today }) =>
      dateOf(addDays(startOfWeek(addDays(today, -1), weekdays), 7 - 7 * Math.ceil(count))),
  ],
  ["<weekday> of? last week", ({ weekday }, now) => weekdayInWeek(weekday, 1, now)],
  ["last week|weeks on? <weekday>", ({ weekday }, now) => weekdayInWeek(weekday, 1, now)],
  ["<weekday> of? this week", ({ weekday }) => ({ kind: "weekday", weekday })],
  ["<weekday>? <digits>", ({ digits }) => digits],
  ["<weekday>? ,? the? <day> of? <month> <inYear>?", ({ day, month, inYear }) => date(month, day, inYear)],
  ["<weekday>? ,? <month> the? <day> <inYear>?", ({ day, month, inYear }) => date(month, day, inYear)],
  ["<weekday>? the <loneDay>", ({ loneDay }) => ({ kind: "date", day: loneDay })],
  ["the? <day> of this|the month", ({ day }, { today }) => date(dayParts(today).month, day)],
  ["the? <day> of last month", ({ day }, { today }) => date(((dayParts(today).month + 10) % 12) + 1, day)],
  ["last? <holiday> <inYear>?", ({ holiday, inYear }) => date(...holiday, inYear)],
  ["last? thanksgiving <inYear>?", ({ inYear }, { today }) => latestOf(thanksgiving, today, inYear)],
  ["last? labor day <inYear>?", ({ inYear }, { today }) => latestOf(laborDay, today, inYear)],
  ["last? memorial day <inYear>?", ({ inYear }, { today }) => latestOf(memorialDay, today, inYear)],
  ["last? easter sunday? <inYear>?", ({ inYear }, { today }) => latestOf(easterSunday, today, inYear)],
  ["this? past? <month> <inYear>?", ({ month, inYear }) => ({ kind: "date", ...(inYear && { year: inYear }), month })],
  [
    "the? month of <month> <inYear>?",
    ({ month, inYear }) => ({ kind: "date", ...(inYear && { year: inYear }), month }),
  ],
  ["last years|year <month>", ({ month }, { today }) => ({ kind: "date", year: dayParts(today).year - 1, month })],
  [
    "last <month>",
    ({ month }, { today }) =>
      month === dayParts(today).month
        ? { kind: "date", year: dayParts(today).year - 1, month }
        : { kind: "date", month },
  ],
  [
    "the? <quarter> <inYear>?",
    ({ quarter, inYear }) => ({ kind: "quarter", quarter, ...(inYear && { year: inYear }) }),
  ],
  ["<year> <quarter>", ({ quarter, year }) => ({ kind: "quarter", quarter, year })],
  ["the? last|this? calendar? year <year>", ({ year }) => ({ kind: "date", year })],
  ["<year>", ({ year }) => ({ kind: "date", year })],
];

const readRule = createGrammar<Slots, SimplePeriod, Calendar>(
  {
    count: readCount,
    fewer: readCount,
    length: lengths.read,
    month: readMonth,
    day: readDayOfMonth,
    loneDay: readLoneDay,
    year: readYear,
    inYear: readYearPhrase,
    weekday: readWeekday,
    weekdays: readWeekdays,
    quarter: readQuarter,
    holiday: holidays.read,
    digits: readDigitDate,
  },
  NAMED_PERIOD_RULES,
);

/** A period that needs no other to define it: a day, a month, "the last 10 days". */
export const readNamedPeriod: SlotReader<SimplePeriod, Calendar> = (tokens, start, now) =>
  wordAt(tokens, start) === "," ? undefined : readRule(tokens, start, now);
