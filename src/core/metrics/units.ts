interface UnitRow {
  dimension: string;
  /** In the dimension's base unit, a value is `value * factor + offset`. */
  factor: number;
  offset?: number;
  spellings: string[];
}

const unit = (dimension: string, factor: number, spellings: string, offset?: number): UnitRow => ({
  dimension,
  factor,
  offset,
  spellings: spellings ? spellings.split(",") : [],
});

const UNITS = {
  count: unit("count", 1, "counts"),
  drinks: unit("count", 1, "drink,standard drinks"),
  "1-5": unit("scale", 1, "1–5"),
  points: unit("points", 1, "point,pts"),
  /** The unit of a person's own metric whose header named none. */
  "": unit("unstated", 1, ""),
  "%": unit("share", 1, "percent,pct,per cent,percentage"),
  /** For HbA1c alone. */
  "mmol/mol": unit("share", 0.09148, "mmol mol", 2.152),
  km: unit("length", 1000, "kms,kilometer,kilometers,kilometre,kilometres"),
  mi: unit("length", 1609.344, "mile,miles"),
  m: unit("length", 1, "meter,meters,metre,metres"),
  yd: unit("length", 0.9144, "yds,yard,yards"),
  ft: unit("length", 0.3048, "foot,feet"),
  cm: unit("length", 0.01, "centimeter,centimeters,centimetre,centimetres"),
  mm: unit("length", 0.001, "millimeters,millimetres"),
  in: unit("length", 0.0254, "inch,inches"),
  kg: unit("mass", 1, "kgs,kilo,kilos,kilogram,kilograms"),
  lb: unit("mass", 0.45359237, "lbs,pound,pounds"),
  st: unit("mass", 6.35029318, "stone,stones"),
  oz: unit("mass", 0.028349523125, "ounce,ounces"),
  g: unit("mass", 1e-3, "gram,grams"),
  mg: unit("mass", 1e-6, "milligram,milligrams"),
  mcg: unit("mass", 1e-9, "µg,microgram,micrograms"),
  kcal: unit("energy", 1, "kcals,cal,cals,calorie,calories,kilocalories"),
  kJ: unit("energy", 1 / 4.184, "kilojoule,kilojoules"),
  ms: unit("time", 1 / 60_000, "msec,millis,millisecond,milliseconds"),
  s: unit("time", 1 / 60, "sec,secs,second,seconds"),
  min: unit("time", 1, "mins,minute,minutes"),
  h: unit("time", 60, "hr,hrs,hour,hours"),
  days: unit("days", 1, "day"),
  /** Minutes from the midnight that starts the value's day: a bedtime of 23:30 the evening before is -30. */
  clock: unit("clock", 1, ""),
  bpm: unit("rate", 1, "count/min,beats,beats per minute,beats a minute,beats/min"),
  "breaths/min": unit("rate", 1, "brpm,rpm,breaths,breaths per minute,breaths a minute"),
  "mg/dL": unit("glucose", 1, "mgdl,mg dl"),
  "mmol/L": unit("glucose", 18.0156, "mmol,mmoll,mmol l"),
  mmHg: unit("pressure", 1, "mm hg"),
  "°C": unit("temperature", 1, "c,degc,celsius,degrees celsius"),
  "°F": unit("temperature", 1 / 1.8, "f,degf,fahrenheit,degrees fahrenheit", -32 / 1.8),
  mL: unit("volume", 1, "milliliters,millilitres,mls"),
  L: unit("volume", 1000, "liter,liters,litre,litres,ltr,ltrs"),
  "fl oz": unit("volume", 29.5735, "floz,fl oz us,fluid ounces"),
  "imp fl oz": unit("volume", 28.4131, "fl oz imp"),
  cups: unit("volume", 236.588, "cup us"),
  "mL/kg/min": unit("uptake", 1, "ml/min·kg,ml/(kg·min),ml/kg·min,ml/min/kg,ml kg min"),
  "min/km": unit("pace", 1, "min per km,minutes per km,minutes per kilometre,minutes per kilometer,/km"),
  "min/mi": unit("pace", 1 / 1.609344, "min/mile,min per mile,minutes per mile,/mi"),
  "km/h": unit("speed", 1, "km/hr,kph,kmh"),
  mph: unit("speed", 1.609344, "mi/hr,mi/h,miles per hour"),
  "m/s": unit("speed", 3.6, ""),
  W: unit("power", 1, "watt,watts"),
  MET: unit("effort", 1, "mets,kcal/hr·kg"),
  IU: unit("dose", 1, ""),
  "L/min": unit("flow", 1, ""),
  dB: unit("sound", 1, "dbaspl,decibels"),
} satisfies Record<string, UnitRow>;

export type Unit = keyof typeof UNITS;
export const UNIT_NAMES = Object.keys(UNITS) as [Unit, ...Unit[]];

/** For a canonical unit, the one that the person reads: `{ km: "mi", kg: "lb" }`. */
export type UnitPreferences = Partial<Record<Unit, Unit>>;

/** The canonical units that people read in more than one way, each with its choices. */
export const UNIT_CHOICES: Partial<Record<Unit, Unit[]>> = {
  km: ["km", "mi"],
  kg: ["kg", "lb", "st"],
  kcal: ["kcal", "kJ"],
  "mg/dL": ["mg/dL", "mmol/L"],
  "°C": ["°C", "°F"],
  mL: ["mL", "fl oz"],
  cm: ["cm", "in"],
};

const bySpelling = new Map(
  UNIT_NAMES.filter(Boolean).flatMap((name) =>
    [name.toLowerCase(), ...UNITS[name].spellings].map((text) => [text, name] as const),
  ),
);

export function parseUnit(text: string): Unit | undefined {
  // HealthKit writes the molar mass into the unit: mmol<180.15>/L.
  return bySpelling.get(
    text
      .trim()
      .toLowerCase()
      .replace(/<[\d.]*>/, "")
      .replaceAll("_", " "),
  );
}

export function canConvert(from: Unit, to: Unit): boolean {
  return UNITS[from].dimension === UNITS[to].dimension;
}

/** NaN when the units measure different things. A mmol/L is of glucose, unless a metric's `mgPerMmol` is given. */
export function convert(value: number, from: Unit, to: Unit, mgPerMmol?: number): number {
  if (from === to) return value;
  if (mgPerMmol && from === "mmol/L" && to === "mg/dL") return value * mgPerMmol;
  if (mgPerMmol && from === "mg/dL" && to === "mmol/L") return value / mgPerMmol;
  const [source, target] = [UNITS[from], UNITS[to]];
  return canConvert(from, to)
    ? (value * source.factor + (source.offset ?? 0) - (target.offset ?? 0)) / target.factor
    : Number.NaN;
}

/** For differences, slopes and spreads, to which a scale's zero point does not apply. */
export function convertDifference(value: number, from: Unit, to: Unit, mgPerMmol?: number): number {
  if (mgPerMmol) return convert(value, from, to, mgPerMmol);
  return canConvert(from, to) ? (value * UNITS[from].factor) / UNITS[to].factor : Number.NaN;
}

export function displayUnit(canonical: Unit, preferences: UnitPreferences): Unit {
  const followsMiles: UnitPreferences = preferences.km === "mi" ? { "min/km": "min/mi", "km/h": "mph", m: "ft" } : {};
  return preferences[canonical] ?? followsMiles[canonical] ?? canonical;
}
