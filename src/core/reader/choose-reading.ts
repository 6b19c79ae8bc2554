import { type Act, type Plan, seriesOf } from "../plan/plan.ts";
import type { Reading } from "./decode.ts";

/** These are set on messages that were not trained on: training/README.md says how. */
const SURE = 0.65;
const SURE_OF_OPEN = 0.5;
const ALARM = 0.5;
const CAUTION = 0.1;
const LEAST_BACKED = 0.25;
const MOST_OFFERED = 3;
const LEAST_OFFERED = 0.04;

/** An open question has several good answers and no wrong figure, so doubt among these is no reason to ask back. */
// biome-ignore format: a list of words
const OPEN = new Set<Act["op"]>([
  "review", "advise", "drivers", "explain", "unusual", "insights", "progress", "note", "chat", "offtopic", "foreign", "unclear", "refuse",
]);

export interface Choice {
  /** Absent when the reader is unsure. */
  plan?: Plan;
  /** The readings that are worth offering, best first. */
  readings: Plan[];
}

const total = (readings: Reading[]) => readings.reduce((sum, { probability }) => sum + probability, 0);
const subjectOf = (plan: Plan) => JSON.stringify(plan.map((act) => (seriesOf(act).length > 0 ? seriesOf(act) : act)));
export const isOpen = (plan: Plan) => plan.every(({ op }) => OPEN.has(op));

const urgentAmong = (readings: Reading[]) => readings.filter(({ plan }) => plan.some(({ op }) => op === "urgent"));

/** The kinds of emergency count together, since doubt between them is no doubt that it is one. */
export function likelyEmergency(readings: Reading[]): Plan | undefined {
  const urgent = urgentAmong(readings);
  return total(urgent) >= ALARM ? urgent[0]?.plan.filter(({ op }) => op === "urgent").slice(0, 1) : undefined;
}

/** Too unlikely for an alarm, which does harm when it is false, but too likely to pass without a word. */
export const mayBeEmergency = (readings: Reading[]) => total(urgentAmong(readings)) >= CAUTION;

/** Readings for which `outcomeOf` gives the same text come to the same answer, and so count as one. */
export function chooseReading(all: Reading[], outcomeOf: (plan: Plan) => string): Choice {
  const [best] = all;
  const likely = all.filter(({ probability }) => probability >= LEAST_OFFERED).map(({ plan }) => plan);
  if (!best) return { readings: [] };
  const isSure =
    best.probability >= SURE || (isOpen(best.plan) && total(all.filter(({ plan }) => isOpen(plan))) >= SURE_OF_OPEN);
  if (isSure) return { plan: best.plan, readings: likely.slice(0, MOST_OFFERED) };
  const merged = new Map<string, Reading>();
  for (const { plan, probability } of all.slice(0, 2 * MOST_OFFERED)) {
    const key = outcomeOf(plan);
    const first = merged.get(key);
    merged.set(key, { plan: first?.plan ?? plan, probability: probability + (first?.probability ?? 0) });
  }
  const distinct = [...merged.values()].filter(({ probability }) => probability >= LEAST_OFFERED);
  // Doubt between a figure and a review of the same series is about depth. The figure answers both.
  const backing = ({ plan }: Reading) =>
    isOpen(plan)
      ? 0
      : total(distinct.filter((other) => isOpen(other.plan) && subjectOf(other.plan) === subjectOf(plan)));
  const isBacked = (reading: Reading) =>
    reading.probability >= LEAST_BACKED && reading.probability + backing(reading) >= SURE;
  return {
    plan: distinct.find(isBacked)?.plan,
    readings: distinct.slice(0, MOST_OFFERED).map(({ plan }) => plan),
  };
}
