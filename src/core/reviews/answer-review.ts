import { metricsOfSubject, recordedMetrics } from "../analysis/recorded.ts";
import type { ActOf, Plan, Statistic } from "../plan/plan.ts";
import type { Series } from "../plan/series.ts";
import type { QueryContext } from "../query/context.ts";
import { sourceOf } from "../query/evaluate-series.ts";
import { findPeriods } from "../query/find-source.ts";
import { spanOf } from "../query/ranges.ts";
import { answerFigure } from "../wording/answer-figure.ts";
import { formatRange } from "../wording/format-day.ts";
import type { Outcome } from "../wording/outcome.ts";
import { ifAnswerable } from "../wording/unanswered.ts";
import { type Chosen, findSubject } from "./find-subject.ts";
import { BY_GUIDANCE, sayNoRange } from "./no-range.ts";
import { overallOutcome } from "./overall.ts";
import { type Review, reviewOf } from "./review.ts";
import { bullet, factsOf, sentencesOf } from "./tell-review.ts";

const MOST_GIVEN = 4;

const figureOf = (statistic: Statistic, of: Series, context: QueryContext) =>
  answerFigure({ op: "figure", statistic, of }, context);

/** Several answers as one, of those that have something to say. */
function together(outcomes: Outcome[]): Outcome | undefined {
  const answered = outcomes.filter(({ status }) => status === "answer");
  const [first] = answered;
  const sentences = [...new Set(answered.flatMap((outcome) => outcome.sentences))];
  return first ? { ...first, facts: factsOf(answered), sentences } : outcomes[0];
}

/** A series with steps or a field has no subject of its own: it gets its level and its direction. */
function asGiven(of: Series, context: QueryContext): Outcome | undefined {
  const ids = metricsOfSubject(of);
  if (!ids) return together([figureOf("value", of, context), figureOf("trend", of, context)]);
  const recorded = recordedMetrics(context).map(({ id }) => id);
  const sources = (ids.length > 0 ? ids : ["sleep", "steps", "resting_heart_rate", "hrv", "mood"]).filter((id) =>
    recorded.includes(id),
  );
  return together(sources.slice(0, MOST_GIVEN).map((source) => figureOf("value", { ...of, source }, context)));
}

function nothingToReview(context: QueryContext): Outcome {
  const coverage = spanOf(recordedMetrics(context).map((metric) => metric.coverage));
  const sentences = coverage
    ? ["There is nothing to review for those days.", `Your data runs from ${formatRange(coverage, context.now.today)}.`]
    : ["There is nothing to review yet.", "Import some data or log a few days, and ask again."];
  return { status: "no_data", facts: [], charts: [], sentences, next: [] };
}

/** Why a subject has no review, in the words of a plain question about it. */
export function unreviewed(act: ActOf<"review" | "advise">, { subject, lead }: Chosen, context: QueryContext): Outcome {
  const recorded = recordedMetrics(context).map(({ id }) => id);
  const source = lead ?? subject.sources.find((id) => recorded.includes(id)) ?? (subject.sources[0] as string);
  if (subject.id === "labs" && !lead && !recorded.includes(source) && context.data.isAllowed(source))
    return {
      ...nothingToReview(context),
      sentences: [
        "I have no lab results.",
        'You can import a table of them, or tell me one, as in "LDL 120 on 3 May".',
      ],
    };
  const outcome = figureOf("value", { source, period: act.of.period }, context);
  const [offered] = outcome.offer ?? [];
  const offer: Plan | undefined =
    offered?.op === "figure" ? [{ ...act, of: { ...act.of, period: offered.of.period } }] : undefined;
  return offer ? { ...outcome, offer, next: [offer] } : outcome;
}

function outcomeOf(review: Review, { of, focus }: ActOf<"review">, context: QueryContext): Outcome {
  const { subject, points, gaps, chart } = review;
  const told = sentencesOf(review, context);
  const isList = (subject.isList || focus === "doctor") && told.length > 1;
  const heading = subject.isList ? "Your latest results:" : `${subject.title}, for your doctor:`;
  const series = { source: of.source };
  return {
    status: "answer",
    facts: factsOf(points),
    charts: chart ? [chart] : [],
    sentences: [...(isList ? [heading, ...told.map(bullet)] : told), ...gaps],
    next: [
      ...(subject.id === "cycles" ? [] : [[{ op: "advise", of: series }] as Plan]),
      ...(focus === "doctor" ? [] : [[{ op: "review", of: series, focus: "doctor" }] as Plan]),
    ],
  };
}

/** What is reviewed in the place of something that was never recorded, where other data bears on the question. */
function standIn({ of, focus }: ActOf<"review">): { lack: string; sources: string[] } | undefined {
  if (of.source === "labs" && focus === "doctor") return { lack: "I have no lab results", sources: ["overall"] };
  if (of.source === "energy") return { lack: "You have not logged your energy", sources: ["recovery", "overall"] };
  return undefined;
}

function fromWhatThereIs(act: ActOf<"review">, { subject, lead }: Chosen, context: QueryContext): Outcome | undefined {
  const { lack, sources = [] } = standIn(act) ?? {};
  const wanted = lead ? [lead] : subject.sources;
  const isAbsent = wanted.every((id) => context.data.isAllowed(id) && !context.data.coverage(id));
  for (const source of isAbsent ? sources : []) {
    const other = { ...act, of: { ...act.of, source } };
    const found = ifAnswerable(other, context, () => answer(other, context));
    if (found.status === "answer")
      return { ...found, sentences: [`${lack}, so this goes by your other data.`, ...found.sentences] };
  }
  return undefined;
}

function answer(act: ActOf<"review">, context: QueryContext): Outcome {
  const { of, focus } = act;
  // "On holiday" may be a tag that was logged on each of its days.
  const isTagged = typeof of.period === "string" && findPeriods(of.period, context.kept.periods).length === 0;
  if (of.steps || of.field || isTagged) return asGiven(of, context) ?? nothingToReview(context);
  if (of.source === "overall" || of.source === "today") {
    const period =
      of.period ?? (of.source === "today" ? ({ kind: "calendar", unit: "day", ago: 0 } as const) : undefined);
    return overallOutcome({ period, focus }, context) ?? nothingToReview(context);
  }
  // Throws when the very thing that was named is switched off.
  if (!metricsOfSubject(of)) sourceOf(of, context);
  const chosen = findSubject(of.source, context);
  if (!chosen) return asGiven(of, context) ?? nothingToReview(context);
  const review = reviewOf(chosen.subject, { period: of.period, focus, lead: chosen.lead }, context);
  if (review) return outcomeOf(review, act, context);
  return fromWhatThereIs(act, chosen, context) ?? unreviewed(act, chosen, context);
}

/** The answer to a `review` act. */
export function answerReview(act: ActOf<"review">, context: QueryContext): Outcome {
  const outcome = ifAnswerable(act, context, () => answer(act, context));
  if (act.focus !== "normal" || outcome.status !== "answer") return outcome;
  const caveat = sayNoRange(act.of, context);
  return { ...outcome, sentences: caveat ? [caveat, ...outcome.sentences] : [...outcome.sentences, BY_GUIDANCE] };
}
