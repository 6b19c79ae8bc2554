import { convert, parseUnit, type Unit } from "../metrics/units.ts";
import { readFraction, readNumber } from "./numbers.ts";
import { createPhraseMatcher, phrasesFor } from "./phrases.ts";
import { type Found, type Token, wordAt, wordSet } from "./tokenize.ts";

export interface Quantity {
  value: number;
  /** `clock` means minutes after midnight. */
  unit?: Unit;
  /** Written with k, so that "8k" may be 8,000 steps or 8 km. */
  thousands?: boolean;
  /** A clock time with no am or pm: "7:30" may be either, or seven and a half hours. */
  ambiguous?: boolean;
}

/** Spellings of units that are far more often ordinary words. */
const NOT_UNITS = wordSet("in count counts point");
const SMALLER_UNIT = new Map<Unit | undefined, Unit>([
  ["h", "min"],
  ["min", "s"],
  ["st", "lb"],
  ["ft", "in"],
]);
const LONGEST_UNIT_TOKENS = 5;

/** The longest unit spelled at `start`: "beats per minute", "mg/dL", "°F". */
export function readUnit(tokens: readonly Token[], start: number): Found<Unit> | undefined {
  let found: Found<Unit> | undefined;
  let spelling = "";
  for (let end = start + 1; end <= Math.min(tokens.length, start + LONGEST_UNIT_TOKENS); end++) {
    const word = wordAt(tokens, end - 1);
    spelling += !spelling || word === "/" || /[/°]$/.test(spelling) ? word : ` ${word}`;
    // The G of a G&T is no gram.
    const startsName = word.length === 1 && wordAt(tokens, end) === "&" && tokens[end]?.start === tokens[end - 1]?.end;
    const value = NOT_UNITS.has(spelling) || startsName ? undefined : parseUnit(spelling);
    if (value) found = { start, end, value };
  }
  return found;
}

/** "10pm", "22:30", "0630", "ten thirty pm", "7 o'clock", "noon", as minutes after midnight. */
export function readClockTime(tokens: readonly Token[], start: number): Found<Quantity> | undefined {
  const word = wordAt(tokens, start);
  const fixed = ["noon", "midday"].includes(word) ? 720 : word === "midnight" ? 0 : undefined;
  if (fixed !== undefined) return { start, end: start + 1, value: { value: fixed, unit: "clock" } };
  const written = tokens[start]?.kind === "clock" || /^0\d{3}$/.test(word);
  const fromHour = timeFromHour(tokens, start);
  const time = written ? writtenTime(word, start) : (fromHour ?? spokenTime(tokens, start));
  if (!time || time.hour > 24 || time.minute > 59) return undefined;
  const half = readHalfOfDay(tokens, time.end);
  const saysOclock = wordAt(tokens, time.end) === "oclock";
  if (!half && !written && !saysOclock && !fromHour) return undefined;
  const hour = half && time.hour <= 12 ? (time.hour % 12) + half.value : time.hour;
  const ambiguous = !half && hour <= 12 && !word.startsWith("0");
  const end = half?.end ?? time.end + (saysOclock ? 1 : 0);
  return { start, end, value: { value: hour * 60 + time.minute, unit: "clock", ...(ambiguous && { ambiguous }) } };
}

function writtenTime(word: string, start: number) {
  const [hour = 0, minute = 0] = [word.slice(0, -2).replace(":", ""), word.slice(-2)].map(Number);
  return { hour, minute, end: start + 1 };
}

export const isHour = (found?: Found<number>): found is Found<number> =>
  found !== undefined && Number.isInteger(found.value) && found.value >= 1 && found.value <= 12;

/** "Half past three", "half ten", "quarter to eight". */
function timeFromHour(tokens: readonly Token[], start: number) {
  const [part, side] = [wordAt(tokens, start), wordAt(tokens, start + 1)];
  const hasSide = side === "past" || (part === "quarter" && side === "to");
  const hour = readNumber(tokens, start + (hasSide ? 2 : 1));
  if (part !== "half" && !(part === "quarter" && hasSide)) return undefined;
  if (!isHour(hour)) return undefined;
  if (side === "to") return { hour: hour.value - 1 || 12, minute: 45, end: hour.end };
  return { hour: hour.value, minute: part === "half" ? 30 : 15, end: hour.end };
}

function spokenTime(tokens: readonly Token[], start: number) {
  const hour = readNumber(tokens, start);
  if (!hour) return undefined;
  if (!Number.isInteger(hour.value))
    return { hour: Math.floor(hour.value), minute: Math.round((hour.value % 1) * 100), end: hour.end };
  const minute = readNumber(tokens, hour.end);
  return { hour: hour.value, minute: minute?.value ?? 0, end: minute?.end ?? hour.end };
}

const HALVES_OF_DAY: [string, number][] = [
  ["am", 0],
  ["a m", 0],
  ["a . m", 0],
  ["in the morning", 0],
  ["pm", 12],
  ["p m", 12],
  ["p . m", 12],
  ["in the afternoon", 12],
  ["in the evening", 12],
];

function readHalfOfDay(tokens: readonly Token[], start: number): Found<number> | undefined {
  const at = wordAt(tokens, start) === "oclock" ? start + 1 : start;
  if (wordAt(tokens, at) === "am" && wordAt(tokens, at + 1) === "i") return undefined;
  for (const [phrase, value] of HALVES_OF_DAY) {
    const words = phrase.split(" ");
    if (words.every((word, offset) => wordAt(tokens, at + offset) === word))
      return { start, end: at + words.length, value };
  }
  return undefined;
}

/** A number with its unit, if any. Mixed units come in the smaller one: "7h 20" is 440 min, "11 stone 4" is 158 lb. */
export function readQuantity(tokens: readonly Token[], start: number): Found<Quantity> | undefined {
  const pace = readPace(tokens, start);
  if (pace) return pace;
  const clock = readClockTime(tokens, start);
  if (clock) {
    const unit = clock.value.ambiguous ? readUnit(tokens, clock.end) : undefined;
    const isLength = unit && ["h", "min/km", "min/mi"].includes(unit.value);
    return isLength ? { start, end: unit.end, value: { value: clock.value.value / 60, unit: unit.value } } : clock;
  }
  // The tokenizer cannot know whether "12st" is a weight; as an ordinal it would be misspelt.
  const stones = /^(\d*[02-9]|11)st$/.test(wordAt(tokens, start));
  if (stones)
    return withRemainder(tokens, { start, end: start + 1, value: Number.parseInt(wordAt(tokens, start), 10) }, "st");
  const number = readNumber(tokens, start) ?? readArticle(tokens, start);
  if (!number) return undefined;
  if (wordAt(tokens, number.end) === "cl")
    return { start, end: number.end + 1, value: { value: number.value * 10, unit: "mL" } };
  const unit = readUnit(tokens, wordAt(tokens, number.end) === "+" ? number.end + 1 : number.end);
  // "10k days" are days with 10,000 steps.
  const namesDays = unit?.value === "days" && number.value >= 4000;
  if (unit && !namesDays) return withRemainder(tokens, { ...number, end: unit.end }, unit.value);
  const thousands = wordAt(tokens, number.end - 1) === "k";
  return { ...number, value: { value: number.value, ...(thousands && { thousands }) } };
}

/** "5:30 per km", "eight forty a mile". */
function readPace(tokens: readonly Token[], start: number): Found<Quantity> | undefined {
  const time = tokens[start]?.kind === "clock" ? writtenTime(wordAt(tokens, start), start) : spokenTime(tokens, start);
  if (!time?.minute || time.minute > 59 || !["per", "a"].includes(wordAt(tokens, time.end))) return undefined;
  const length = wordAt(tokens, time.end + 1) === "k" ? "km" : parseUnit(wordAt(tokens, time.end + 1));
  if (length !== "km" && length !== "mi") return undefined;
  return { start, end: time.end + 2, value: { value: time.hour + time.minute / 60, unit: `min/${length}` } };
}

const ARTICLES = createPhraseMatcher([
  ...phrasesFor(1, "a, an"),
  ...phrasesFor(0.5, "half, half a|an, a half"),
  ...phrasesFor(0.25, "quarter of a|an, a quarter of a|an"),
  ...phrasesFor(0.75, "three quarters of a|an"),
  ...phrasesFor(2, "couple, couple of, a couple, a couple of"),
]);

/** "An hour", "half a mile": these count as numbers only before some units. */
function readArticle(tokens: readonly Token[], start: number): Found<number> | undefined {
  // "Hour and a half" has lost its article.
  const isBare = wordAt(tokens, start) === "hour" && readFraction(tokens, start + 1);
  const found = isBare ? { start, end: start, value: 1 } : ARTICLES.read(tokens, start);
  const unit = found && readUnit(tokens, found.end)?.value;
  return unit && ["h", "mi", "km", "L", "kg", "lb", "st"].includes(unit) ? found : undefined;
}

function withRemainder(tokens: readonly Token[], amount: Found<number>, unit: Unit): Found<Quantity> {
  const { start, end, value } = amount;
  const fraction = readFraction(tokens, end);
  if (fraction) return { start, end: fraction.end, value: { value: value + fraction.value, unit } };
  const smaller = SMALLER_UNIT.get(unit);
  const joined = ["and", ","].includes(wordAt(tokens, end));
  const rest = smaller && readNumber(tokens, joined ? end + 1 : end);
  if (!smaller || !rest || convert(rest.value, smaller, unit) >= 1) return { start, end, value: { value, unit } };
  const restUnit = readUnit(tokens, rest.end);
  const named = restUnit?.value === smaller || (unit === "h" && restUnit?.value === "m");
  if (!named && (joined || restUnit || unit === "min")) return { start, end, value: { value, unit } };
  const total = Math.round((convert(value, unit, smaller) + rest.value) * 1e6) / 1e6;
  return { start, end: restUnit?.end ?? rest.end, value: { value: total, unit: smaller } };
}
