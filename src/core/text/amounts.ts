import { readNumber, readOrdinal } from "./numbers.ts";
import { daysIn } from "./periods/find-periods.ts";
import { lengths, readCount } from "./periods/slots.ts";
import { isHour, type Quantity, readQuantity, readUnit } from "./quantities.ts";
import { type Found, type Token, wordAt } from "./tokenize.ts";

export interface Amount extends Quantity {
  /** The 85 of a blood pressure of 132/85, or the 10 of a rating of 7 out of 10. */
  second?: number;
}

type Reader = (tokens: readonly Token[], start: number) => Found<Amount> | undefined;

const COUNT_WORDS = new Map(
  Object.entries({ half: 0.5, once: 1, twice: 2, couple: 2, pair: 2, thrice: 3, dozen: 12, quarter: 0.25 }),
);

const readPair: Reader = (tokens, start) => {
  const withUnit = (end: number, value: number, second: number) => {
    const unit = readUnit(tokens, end);
    return { start, end: unit?.value === "mmHg" ? unit.end : end, value: { value, second } };
  };
  if (tokens[start]?.kind === "slashed") {
    const [value = 0, second = 0, year] = wordAt(tokens, start).split(/\D/).map(Number);
    return year === undefined ? withUnit(start + 1, value, second) : undefined;
  }
  const first = readNumber(tokens, start);
  if (!first) return undefined;
  const isOutOf = `${wordAt(tokens, first.end)} ${wordAt(tokens, first.end + 1)}` === "out of";
  const isJoined = isOutOf || ["/", "over", "of", "on", "by", "outta"].includes(wordAt(tokens, first.end));
  const second = isJoined ? readNumber(tokens, first.end + (isOutOf ? 2 : 1)) : undefined;
  return second && withUnit(second.end, first.value, second.value);
};

/** "Two weeks" and "7-day", in days. */
const readSpan: Reader = (tokens, start) => {
  const count = readCount(tokens, start);
  const length = lengths.read(tokens, count?.end ?? start);
  if (!length || (!count && wordAt(tokens, start).length < 3)) return undefined;
  return { start, end: length.end, value: { value: daysIn(count?.value ?? 1, length.value), unit: "days" } };
};

const readCountWord: Reader = (tokens, start) => {
  const value = COUNT_WORDS.get(wordAt(tokens, start)) ?? Number(/^[px](\d+)$/.exec(wordAt(tokens, start))?.[1]);
  return Number.isNaN(value) ? undefined : { start, end: start + 1, value: { value } };
};

const readRace: Reader = (tokens, start) => {
  const isHalf = wordAt(tokens, start) === "half";
  const end = start + (isHalf ? 2 : 1);
  if (!wordAt(tokens, end - 1).startsWith("marathon")) return undefined;
  return { start, end, value: { value: isHalf ? 21.0975 : 42.195, unit: "km" } };
};

const readRank: Reader = (tokens, start) => {
  const rank = readOrdinal(tokens, start);
  return rank && { ...rank, value: { value: rank.value } };
};

/** In "3 days a week" and "top 10 days", the number is a count and the unit is not its own. */
const readBareNumber: Reader = (tokens, start) => {
  const number = readNumber(tokens, start);
  const isBare = number && wordAt(tokens, number.end - 1) !== "k" && lengths.read(tokens, number.end);
  return isBare ? { ...number, value: { value: number.value } } : undefined;
};

/** "29:10" is no time of day, and "1:45:30" is none either. */
const readStopwatch: Reader = (tokens, start) => {
  if (tokens[start]?.kind !== "clock") return undefined;
  const [first = 0, second = 0] = wordAt(tokens, start).split(":").map(Number);
  const seconds = wordAt(tokens, start + 1) === ":" ? readNumber(tokens, start + 2) : undefined;
  if (seconds)
    return { start, end: seconds.end, value: { value: first * 60 + second + seconds.value / 60, unit: "min" } };
  return first > 24 ? { start, end: start + 1, value: { value: first + second / 60, unit: "min" } } : undefined;
};

const SIDES_OF_HOUR = new Map(Object.entries({ past: 1, to: -1 }));

/** "Eleven thirty", "ten to six" and "twenty past four" may also be two numbers, so they are marked both ways. */
const readSpokenTime: Reader = (tokens, start) => {
  const first = tokens[start]?.kind === "word" ? readNumber(tokens, start) : undefined;
  if (!first) return undefined;
  const side = SIDES_OF_HOUR.get(wordAt(tokens, first.end));
  const second = readNumber(tokens, first.end + (side ? 1 : 0));
  const [hour, minutes] = side ? [second, first] : [first, second];
  if (!second || !minutes || !isHour(hour)) return undefined;
  if (side ? minutes.value % 5 !== 0 || minutes.value > 25 : minutes.value < 10 || minutes.value > 59) return undefined;
  const value = hour.value * 60 + (side ?? 1) * minutes.value;
  return { start, end: second.end, value: { value: value < 60 ? value + 720 : value, unit: "clock", ambiguous: true } };
};

/** In "6 easy miles", a word stands between a number and its unit. */
const readPartedQuantity: Reader = (tokens, start) => {
  const number = readNumber(tokens, start);
  if (!number || tokens[number.end]?.kind !== "word" || readUnit(tokens, number.end)) return undefined;
  const unit = readUnit(tokens, number.end + 1);
  const isPlural = /^(miles|km|kms|kilometres|kilometers|minutes|mins|hours|hrs)$/.test(wordAt(tokens, number.end + 1));
  return unit && isPlural && !readNumber(tokens, number.end)
    ? { start, end: unit.end, value: { value: number.value, unit: unit.value } }
    : undefined;
};

const READERS: Reader[] = [
  readPair,
  readStopwatch,
  readQuantity,
  readSpan,
  readCountWord,
  readRace,
  readRank,
  readBareNumber,
  readSpokenTime,
  readPartedQuantity,
];

/** Every reading of an amount that starts at a token, one for each length, the longest first. */
export function readAmounts(tokens: readonly Token[], start: number): Found<Amount>[] {
  const found = READERS.flatMap((read) => read(tokens, start) ?? []);
  return found
    .filter(({ end }, index) => found.findIndex((other) => other.end === end) === index)
    .sort((a, b) => b.end - a.end);
}
