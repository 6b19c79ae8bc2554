import { describedImporter, type Sheet } from "../described/described-importer.ts";
import type { Fields } from "../parse/fields.ts";
import type { Candidate } from "../parse/signature.ts";
import { inEnglish, type Translations } from "../parse/translated-header.ts";
import { wordsOf } from "../parse/words.ts";
import { aboveZero, divided } from "../source-writer.ts";
import { sportOf } from "../sport-of.ts";

// biome-ignore format: one sport a row
const TRANSLATED_TYPES = Object.entries({
  running: /^(lauf|laufen|hardloopsessie|hardlopen|course à pied|carrera|corsa|corrida|löpning|traillauf)$/,
  cycling: /^(radfahrt|fietsrit|vélo|sortie (à )?vélo|bicicleta|ciclismo|giro|pedalada|cykling|virtuelle radfahrt|virtuele fietsrit|vélo virtuel)$/,
  swimming: /^(schwimmen|zwemmen|zwemsessie|natation|natación|nuotata|nuoto|natação|simning)$/,
  walking: /^(spaziergang|gehen|wandeling|wandelen|marche|caminata|camminata|caminhada|promenad)$/,
  hiking: /^(wanderung|wandern|randonnée|senderismo|escursione|trilha|vandring)$/,
  strength_training: /^(gewichtstraining|krachttraining|entraînement aux poids|entrenamiento con pesas|allenamento con i pesi|treinamento com peso)$/,
  mountain_biking: /^mountain bike ride$/,
});

function typeOf(record: Fields): string {
  const words = wordsOf(record.text("Activity Type") || record.text("type"));
  return TRANSLATED_TYPES.find(([, names]) => names.test(words))?.[0] ?? words;
}

const HEART_RATE = "(ritmo|frecuencia|frequenza|frequência) card[ií]ac[oa]";
const anyOf = (...names: string[]) => new RegExp(`^(${names.join("|")})$`, "u");

// biome-ignore format: one column a row
const TRANSLATIONS: Translations = {
  "Activity ID": /^(aktivitäts id|activiteits id|id de l activité|id de (la )?actividad|id attività|id da atividade)$/,
  "Activity Date": /^(aktivitätsdatum|datum van activiteit|date de l activité|fecha de (la )?actividad|data dell attività|data da atividade)$/,
  "Activity Type": /^(aktivitätsart|activiteitstype|type d activité|tipo de actividad|tipo (di )?attività|tipo de atividade)$/,
  "Elapsed Time": /^(verstrichene zeit|verstreken tijd|temps écoulé|tiempo transcurrido|tempo (complessivo|trascorso|decorrido))$/,
  "Moving Time": /^(bewegungszeit|beweegtijd|durée de déplacement|tiempo en movimiento|tempo (in movimento|de movimentação|em movimento))$/,
  Distance: /^(distanz|afstand|distancia|distanza|distância)$/,
  "Elevation Gain": /^(höhenzunahme|totale stijging|dénivelé positif|desnivel positivo|dislivello positivo|ganho de elevação)$/,
  "Max Heart Rate": anyOf("max herzfrequenz", "max hartslag", "fréquence cardiaque max", `${HEART_RATE} m[aá][xs]\\p{L}*`),
  "Average Heart Rate": anyOf("durchschnittliche herzfrequenz", "gemiddelde hartslag", "fréquence cardiaque moyenne", `${HEART_RATE} (pro)?m[eé]di[oa]`),
  Calories: /^(kalorien|calorieën|calorías|calorie|calorias)$/,
};

const ENGLISH = [
  "Activity ID",
  "Activity Date",
  "Activity Name",
  "Activity Type",
  "Activity Description",
  "Elapsed Time",
  "Distance",
];
/** By their distance from the second "Elapsed Time". */
const DETAILS: Record<number, string> = {
  1: "Moving Time",
  2: "Distance",
  5: "Elevation Gain",
  15: "Max Heart Rate",
  16: "Average Heart Rate",
  19: "Calories",
};

/** The file names its time and distance twice, which shows where the details start in any language. */
function placesIn(words: string[]): (string | undefined)[] {
  const second = words.indexOf(words[5] ?? "", ENGLISH.length);
  if (!/id\b|nummer/.test(words[0] ?? "") || !words[5] || second < 0 || words[second + 2] !== words[6]) return [];
  const detail = (place: number) => (place <= 2 || words.length > second + 19 ? DETAILS[place] : undefined);
  return words.map((_, column) => ENGLISH[column] ?? detail(column - second));
}

/** The second column of a name is "name 2". Other programs number it too, in their own ways. */
function numbered(header: string[]): string[] {
  const words = header.map((name) => wordsOf(name).replace(/ \d$/, ""));
  const names = inEnglish(words, TRANSLATIONS, placesIn(words));
  return names.map((name, column) => (names.indexOf(name) < column ? `${name} 2` : name));
}

const FASTEST_KM_A_SECOND = 200 / 3600;

/**
 * One distance is exact, in metres. The other is for display: kilometres, but metres for a swim, where a mark can only
 * separate thousands. Either may have been moved or deleted, so their values tell which is which.
 */
function kilometres(record: Fields): number | undefined {
  const isSwim = sportOf(typeOf(record)) === "swimming";
  const given = ["Distance", "Distance 2"].flatMap((key) => {
    const isGrouped = isSwim && /^\d\d?[.,\s]\d{3}$/.test(record.text(key));
    return aboveZero(isGrouped ? Number(record.text(key).replace(/\D/, "")) : record.number(key)) ?? [];
  });
  const largest = Math.max(0, ...given);
  const isTooFast = largest > FASTEST_KM_A_SECOND * (record.number("Elapsed Time") || Number.POSITIVE_INFINITY);
  return given.length === 2 || isSwim || isTooFast ? largest / 1000 : largest;
}

const namesATrack = ({ firstRow }: Candidate) => firstRow.some((cell) => /^activities\/\d+\.(fit|gpx|tcx)/.test(cell));

const activities: Sheet = {
  rename: numbered,
  has: ["Activity ID", "Activity Date", "Activity Type", "Elapsed Time", "Distance"],
  knownBy: (candidate) =>
    namesATrack(candidate) ||
    (candidate.has("Activity ID|Activity Date") && candidate.has("Elapsed Time 2|Distance 2|Commute")),
  at: "Activity Date",
  utc: true,
  workout: {
    type: typeOf,
    elapsed: ["Elapsed Time", "s"],
    fields: {
      duration: (record) => divided(aboveZero(record.number("Moving Time")) ?? record.number("Elapsed Time"), 60),
      distance: kilometres,
      calories: "Calories",
      heart_rate: "Average Heart Rate",
      max_heart_rate: "Max Heart Rate|Max Heart Rate 2",
      elevation_gain: "Elevation Gain",
    },
  },
};

const olderActivities: Sheet = {
  has: ["id", "date", "name", "type", "description", "elapsed_time", "distance"],
  knownBy: namesATrack,
  at: "date",
  utc: true,
  workout: { type: typeOf, fields: { duration: ["elapsed_time", "s"], distance: ["distance", "m"] } },
};

export const stravaImporter = describedImporter({
  id: "strava",
  label: "Strava",
  source: { name: "Strava", kind: "app" },
  sheets: [activities, olderActivities],
  marker: /^(profile|followers|privacy_zones)\.csv$/i,
});
