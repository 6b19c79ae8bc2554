import { type NoProjection, projectTrend } from "../analysis/project-trend.ts";
import type { ActOf } from "../plan/plan.ts";
import type { QueryContext } from "../query/context.ts";
import { noDataNote } from "../query/evaluate-series.ts";
import type { Fact } from "../query/fact.ts";
import { drawSeries } from "./draw-figure.ts";
import { formatDay } from "./format-day.ts";
import { nounFor } from "./metric-words.ts";
import type { Outcome } from "./outcome.ts";
import { ifAnswerable, noData } from "./unanswered.ts";
import { say, sayBetween, sayDated, sayWhen, type Voice } from "./voice.ts";
import { sayRate, writeFact } from "./write-fact.ts";
import { writeNotes } from "./write-notes.ts";

const REASONS: Record<NoProjection, string> = {
  too_few: "There is too little data for a projection: it takes readings over two weeks at least.",
  no_trend: "There is no clear trend to extend, so a projection would be a guess.",
  heading_away: "At this rate you would not reach that, because the trend runs the other way.",
  too_far: "That lies too far ahead for this trend to say anything useful.",
  reached: "Your trend has already passed that.",
};

/** "reach 75 kg around 3 May (plausibly between …)", "be about 76 kg on 3 May (plausibly …)". */
function sayProjection(fact: Fact, voice: Voice): string {
  const { date, dateInterval, interval = [fact.value, fact.value] } = fact;
  // Beside a date in another year, one without its year would seem to share it.
  const thisYear = (dateInterval ?? []).every((end) => end.slice(0, 4) === voice.now.today.slice(0, 4));
  const day = (each = fact.to) => formatDay(each, thisYear ? voice.now.today : undefined);
  return dateInterval
    ? `reach ${say(fact, voice)} around ${day(date)} (plausibly between ${dateInterval.map((end) => day(end)).join(" and ")})`
    : `be about ${say(fact, voice)} on ${day(date)} (plausibly ${sayBetween(fact, interval, voice)})`;
}

/** The answer to a `project` act about anything but the cycle. */
export function answerProject(act: ActOf<"project">, context: QueryContext): Outcome {
  return ifAnswerable(act, context, () => {
    const { days, line, slope, latest, projection, onDate } = projectTrend(act, context);
    if (!latest)
      return noData([noDataNote(days, context)], context, (period) => [{ ...act, of: { ...act.of, period } }]);
    const isRefused = typeof projection === "string";
    const chart = drawSeries(
      [{ ...days, shape: { ...days.shape, pair: undefined } }],
      context,
      "daily",
      isRefused ? undefined : "with a projection",
    );
    const dates = [days.rows[0]?.date, latest.date, isRefused ? undefined : projection.date];
    if (line && chart.series[0]) chart.series[0].trend = dates.flatMap((date) => (date ? line.at(date) : []));
    const told =
      isRefused || !slope
        ? [REASONS[projection as NoProjection], ...(slope ? [writeFact(slope, context)] : [])]
        : [
            `If the trend holds, your ${nounFor(projection)} would ${sayProjection(projection, context)}.`,
            ...(onDate ? [`It would ${sayProjection(onDate, context)}.`] : []),
            `This is a projection, not a promise: it extends the ${slope.value > 0 ? "rise" : "fall"} ` +
              `of about ${sayRate(slope, context)} ${sayWhen(slope, context)}.`,
          ];
    return {
      status: "answer",
      facts: [isRefused ? undefined : projection, onDate, slope, latest].flatMap((fact) => fact ?? []),
      charts: [chart],
      sentences: [...told, `The latest value is ${sayDated(latest, context)}.`, ...writeNotes(days.notes, context)],
      next: [[{ op: "review", of: { source: act.of.source } }]],
    };
  });
}
