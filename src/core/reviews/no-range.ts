import { REFERENCES } from "../metrics/reference-bands.ts";
import type { Series } from "../plan/series.ts";
import type { QueryContext } from "../query/context.ts";
import { findSource } from "../query/find-source.ts";
import { findSubject } from "./find-subject.ts";

const NO_ONE_ELSE = "Ownbeat holds no data on other people";
/** Closes an answer that a sourced range gives, for whoever asked how they compare with others. */
export const BY_GUIDANCE = `${NO_ONE_ELSE}, so what is normal here goes by published guidance.`;
/** These reviews set their figures against ranges of their own. */
const WITH_RANGES = ["bp", "glucose", "cycles", "labs"];
/** Judged by a weekly guideline, where a reference range is for a day. */
const WITH_GUIDELINE = "exercise_minutes";

/** What "is that normal?" must be told first, unless a sourced range answers it. */
export function sayNoRange({ source, field }: Series, context: QueryContext): string | undefined {
  if (WITH_RANGES.includes(findSubject(source, context)?.subject.id ?? "")) return undefined;
  const found = findSource(source, context.data, field);
  const measure = found?.field ?? (found?.kind === "metric" ? found.metric : undefined);
  if (!measure) return `${NO_ONE_ELSE}, so this goes by your own usual and any guideline that it names.`;
  if (!found?.field && (REFERENCES.has(measure.id) || measure.id === WITH_GUIDELINE)) return undefined;
  return `${NO_ONE_ELSE} and no reference range for ${measure.label}, so it can only compare that with your own usual.`;
}
