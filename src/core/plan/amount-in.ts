import { OwnbeatError } from "../errors.ts";
import { canConvert, convert, displayUnit, type Unit, type UnitPreferences } from "../metrics/units.ts";
import type { Amount } from "../text/amounts.ts";

/** A metric or a workout's field. */
export interface Measured {
  id: string;
  label: string;
  unit: Unit;
  mgPerMmol?: number;
}

const NOON = 720;
const DAY_MINUTES = 1440;
const IN_HOURS = new Set(["sleep", "time_in_bed"]);
const COUNTS: Unit[] = ["count", "drinks", "points", "1-5", ""];
/** Nobody lives with less than this in mg/dL, or with a temperature above this in °C. */
const [LEAST_MG_DL, MOST_CELSIUS] = [34, 50];

/** Minutes after midnight. Without am or pm, the reading nearer to `likelyMinute` is taken. */
export function clockMinute({ value, unit, ambiguous }: Amount, likelyMinute = 780): number {
  // A bare number is written like 7, 7.30, 730 or 1930.
  const digits = value >= 100 ? value : Math.round(value * 100);
  const minute = unit === "clock" ? value : Math.floor(digits / 100) * 60 + (digits % 100);
  if (unit === "clock" ? !ambiguous : digits >= 1300) return minute % DAY_MINUTES;
  const apart = (each: number) => Math.abs(((each - likelyMinute + DAY_MINUTES + NOON) % DAY_MINUTES) - NOON);
  const morning = minute % NOON;
  return apart(morning) <= apart(morning + NOON) ? morning : morning + NOON;
}

function unstatedUnit({ value }: Amount, { id, unit }: Measured, units: UnitPreferences): Unit {
  if (IN_HOURS.has(id) && value <= 24) return "h";
  if (id === "glucose") return value < LEAST_MG_DL ? "mmol/L" : "mg/dL";
  if (unit === "mg/dL") return value < 15 ? "mmol/L" : unit;
  if (unit === "°C") return value > MOST_CELSIUS ? "°F" : "°C";
  if (unit === "mL" && value < 10) return "L";
  return displayUnit(unit, units);
}

/** An amount in the canonical unit of what it measures. A bare number is in the unit that the person reads. */
export function amountIn(amount: Amount, measured: Measured, units: UnitPreferences): number {
  const { id, label, unit, mgPerMmol } = measured;
  const { value } = amount;
  if (unit === "clock") {
    const minute = clockMinute(amount, { bedtime: 0, wake_time: 420 }[id]);
    // An evening bedtime is stored as minutes before midnight.
    return id === "bedtime" && minute >= NOON ? minute - DAY_MINUTES : minute;
  }
  if (amount.unit === "clock" && unit === "min/km") return convert(value / 60, displayUnit(unit, units), unit);
  // "7:30" is hours and minutes of sleep, and "27:30" is minutes and seconds of a run.
  if (amount.unit === "clock" && unit === "min") return id === "duration" && value >= 600 ? value / 60 : value;
  if (amount.thousands && unit === "km") return value / 1000;
  if (amount.unit === "m" && unit === "min") return value;
  if (unit === "" || (COUNTS.includes(unit) && (!amount.unit || [...COUNTS, "days", "%"].includes(amount.unit))))
    return value;
  const given = amount.unit ?? unstatedUnit(amount, measured, units);
  if (given === "mmol/L" && mgPerMmol) return value * mgPerMmol;
  if (canConvert(given, unit)) return convert(value, given, unit);
  throw new OwnbeatError("invalid_input", `${given} is not a unit for ${label}.`, `Use ${unit}.`);
}
