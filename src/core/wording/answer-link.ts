import { type Link, pairFacts } from "../analysis/links/describe-link.ts";
import { type FoundLink, findLink } from "../analysis/links/find-link.ts";
import { FEWEST_PAIRS } from "../analysis/links/test-link.ts";
import { rowsIn, type Track } from "../analysis/track.ts";
import type { ActOf, Plan } from "../plan/plan.ts";
import { innerSeries } from "../plan/series.ts";
import type { QueryContext } from "../query/context.ts";
import { deviceChangeNotes } from "../query/data-quality.ts";
import { noDataNote } from "../query/evaluate-series.ts";
import type { Note } from "../query/note.ts";
import type { DayRange } from "../time/day.ts";
import { answerFigure } from "./answer-figure.ts";
import { capitalize } from "./format-list.ts";
import { formatCount, formatNumber } from "./format-value.ts";
import type { Outcome } from "./outcome.ts";
import { ifAnswerable, noData, withoutFacts } from "./unanswered.ts";
import { sayWhen, type Voice } from "./voice.ts";
import {
  drawLink,
  NOT_A_CAUSE,
  nameOfTrack,
  tellLink,
  writeContrast,
  writeDirection,
  writePair,
} from "./write-link.ts";
import { writeNotes } from "./write-notes.ts";

/** Why a track has no days in a range, if it has none. */
export function lackOf(track: Track, range: DayRange, context: QueryContext): Note[] {
  const untimed = track.notes.filter(({ kind }) => kind === "no_times");
  if (track.coverage && rowsIn(track.rows, range).some(({ value }) => value !== 0 || untimed.length === 0)) return [];
  const blocking = track.notes.filter(
    ({ kind }) => kind === "no_times" || kind === "no_data" || kind === "field_missing",
  );
  return blocking.length > 0 ? blocking : [noDataNote({ ...track, range }, context)];
}

const cautionsOf = (...tracks: Track[]): Note[] =>
  tracks.flatMap(({ notes, shape, rows }) => [...notes, ...deviceChangeNotes(shape.metric, rows)]);

function writeLink(link: Link, names: string, voice: Voice): string[] {
  const { coefficient, example } = link;
  const isFlag = [link.driver, link.outcome].some(({ yesOrNo, shape }) => yesOrNo && shape.metric.origin === "column");
  const [low, high] = (coefficient.interval ?? [-1, 1]).map((end) => formatNumber(end, 2));
  const when = sayWhen({ from: coefficient.from, to: coefficient.to }, voice);
  const measured = `rank correlation ${formatNumber(coefficient.value, 2)}, 95% interval ${low} to ${high}, ${formatCount(coefficient.n, "day")}`;
  if (!coefficient.supported) {
    const looksLinked = Number(low) > 0 || Number(high) < 0;
    const why = looksLinked
      ? "That does not hold once slow drift, the weekly rhythm and the days tried are allowed for"
      : "That cannot be told from chance";
    return [
      `There is no clear link between your ${names} ${when}.`,
      ...writeContrast(link, voice),
      `${why} (${measured}).`,
    ];
  }
  return [
    `${writeDirection(link, voice)}.`,
    ...writeContrast(link, voice),
    ...(example.length > 0 && !link.driver.series.steps && !isFlag
      ? [`For example, ${writePair(example, voice)}.`]
      : []),
    `${capitalize(when)}, this is unlikely to be chance (${measured}).`,
    NOT_A_CAUSE,
  ];
}

/** With no coefficient, the days with the most and the least of the driver are still worth telling. */
function withoutCoefficient(found: FoundLink, names: string, context: QueryContext): Omit<Outcome, "status" | "next"> {
  const { pairs, driver, outcome, range } = found;
  const sorted = [...pairs].reverse().sort((a, b) => b.value - a.value);
  const cited = sorted
    .filter((_, index) => index === 0 || index === sorted.length - 1)
    .map((pair) => pairFacts(found, pair, context));
  const [when, days] = [sayWhen(range, context), formatCount(pairs.length, "day")];
  const flat = pairs.every(({ value }) => value === pairs[0]?.value) ? driver : outcome;
  const reason =
    pairs.length < FEWEST_PAIRS
      ? `It is too early to tell whether your ${names} are linked: ${when}, only ${days} can be paired, ` +
        `and it takes at least ${FEWEST_PAIRS - pairs.length} more.`
      : `All ${days} ${when} were alike for your ${nameOfTrack(flat, context)}, so they cannot show a link.`;
  return {
    facts: cited.flat(),
    charts: pairs.length > 2 && !driver.split && !outcome.split ? [drawLink(found, context)] : [],
    sentences: [
      reason,
      ...cited.filter((facts) => facts.length > 0).map((facts) => `${capitalize(writePair(facts, context))}.`),
    ],
  };
}

/** The answer to a `link` act. */
export function answerLink(act: ActOf<"link">, context: QueryContext): Outcome {
  const { source, steps, period } = act.driver;
  // The test of a link takes the weekly rhythm out, so a question about the calendar is a comparison.
  if (source === "days" && steps && innerSeries(act.driver).length === 0) {
    const of = {
      ...act.outcome,
      steps: [...(act.outcome.steps ?? []), ...steps],
      period: act.outcome.period ?? period,
    };
    return answerFigure({ op: "figure", statistic: "mean", of, vs: [{ source: "rest" }] }, context);
  }
  return ifAnswerable(act, context, () => {
    const found = findLink(act.driver, act.outcome, context);
    const { link, range, pairs } = found;
    const { driver, outcome } = link ?? found;
    const lacking = [...lackOf(driver, driver.range, context), ...lackOf(outcome, range, context)];
    if (lacking.length > 0) {
      const notes = lacking.slice(0, 1).map((note) => (note.kind === "no_data" ? { ...note, range } : note));
      return noData(notes, context, () => [{ ...act, driver: driver.series, outcome: outcome.series }]);
    }
    const names = `${nameOfTrack(driver, context)} and ${nameOfTrack(outcome, context)}`;
    if (pairs.length === 0) {
      return withoutFacts(
        "no_data",
        `No day ${sayWhen(range, context)} has both your ${names}, so a link cannot be checked.`,
      );
    }
    const told = link
      ? {
          facts: [...tellLink(link, context), ...link.example],
          charts: [drawLink(link, context)],
          sentences: writeLink(link, names, context),
        }
      : withoutCoefficient(found, names, context);
    const sentences = [...told.sentences, ...writeNotes(cautionsOf(driver, outcome), context)];
    const next: Plan[] = [
      [{ op: "drivers", of: outcome.series }],
      [{ op: "chart", series: [driver.series, outcome.series] }],
    ];
    return { ...told, status: "answer", sentences, next };
  });
}
