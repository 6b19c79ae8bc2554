import type { Fact } from "../../query/fact.ts";
import type { Reader } from "../../reader/reader.ts";
import { readNumber } from "../../text/numbers.ts";
import { scan, tokenize } from "../../text/tokenize.ts";
import { EVERY_DAY } from "../../time/day.ts";

/** A dropped sentence loses only advice, so doubt counts against it. */
export const SOUND = 0.8;
const [FEWEST_WORDS, MOST_WORDS] = [3, 50];
/** Numbers up to this are in most answers and in most advice, so only the judge can tell the two apart. */
const SMALL = 10;

const MARKUP = /[<>[\]{}|#`\\\p{C}\p{Extended_Pictographic}]|:\/\/|www\.|^\w+:/u;
const DOSE = /\d\s*-?(?:mg|mcg|[µμ]g|iu|(?:milli|micro)grams?|tablets?|pills?|capsules?|puffs?)\b(?!\/)/i;

/** What a sentence is held against. */
export interface Evidence {
  /** What code wrote, and the facts behind it. */
  text: string;
  facts: Fact[];
  /** General knowledge that the model was given. */
  notes: string[];
}

function numbersIn(text: string): number[] {
  const tokens = tokenize(text);
  return scan(tokens, (start) => readNumber(tokens, start)).map(({ value }) => value);
}

function ownNumbers({ text, facts, notes }: Evidence): number[] {
  const norms = facts.flatMap(({ statistic, value, interval = [] }) =>
    statistic === "norm" ? [value, ...interval] : [],
  );
  const general = [...norms, ...notes.flatMap(numbersIn)];
  const own = facts.length > 0 ? [...numbersIn(text), ...facts.map(({ value }) => Math.round(value))] : [];
  return own.filter((number) => !general.includes(number) && (number > SMALL || !Number.isInteger(number)));
}

/** Without emphasis, or the dash of a list. */
export const plainSentence = (sentence: string) => sentence.replace(/[*_]/g, "").replace(/^\s*[-•]?\s*/, "");

/** Why a model's sentence may not be shown, or undefined when it may. */
export async function whyDropped(sentence: string, evidence: Evidence, reader: Reader): Promise<string | undefined> {
  const words = sentence.split(/\s+/).length;
  if (MARKUP.test(sentence) || words < FEWEST_WORDS || words > MOST_WORDS) return "It is not a plain sentence.";
  if (DOSE.test(sentence)) return "It names a dose.";
  const own = ownNumbers(evidence);
  if (numbersIn(sentence).some((number) => own.includes(number))) return "It repeats a number of the answer.";
  if ((await reader.judge(sentence)) < SOUND) return "It may say something about the person, or about a medicine.";
  const [best] = await reader.read({ message: sentence, today: EVERY_DAY.to, weekStart: 1, ownNames: [] });
  return best?.plan[0]?.op === "foreign" ? "Only English can be checked." : undefined;
}
