import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FOCUSES } from "../plan/plan.ts";
import { withPermissions } from "../privacy/with-permissions.ts";
import { contextWith, contextWithReadings, every, TODAY } from "../query/testing/context-with.ts";
import { addDays } from "../time/day.ts";
import { ask, days, dieter, keeping, migraineur, monitorWearer, noise, runner, runs } from "./testing/people.ts";

describe("glucose", () => {
  const context = monitorWearer();
  const readings = 14 * 288;

  test("gives the ranges, the lows with their time of day, and the meal with the highest rise", () => {
    const { values, text } = ask("review glucose", context);
    expect(values[0]).toBeCloseTo((100 * (readings - 18 - 168)) / readings);
    expect(values).toContainEqual(expect.closeTo(3.31 + 0.02392 * (120 + (168 * 80 - 18 * 60) / readings)));
    expect(text).toMatch(/^From 1 to 14 March, your glucose was in range/);
    expect(text).toContain(
      "3 lows (under 70 mg/dL for 15 minutes or more), all overnight, starting at 02:00. The longest lasted 30 min",
    );
    expect(text).toContain("after breakfast, your glucose rose by 80 mg/dL on average, against 0 mg/dL after dinner");
  });

  test("wear counts from the first sensor, and a long period has its last two weeks too", () => {
    const { text } = ask("review glucose in [last 90 days] about doctor", context);
    expect(text).toContain("sensor covered 100% of 14 days");
    expect(text).toContain("From 1 to 14 March, your glucose was in range");
  });

  test("the focus leads, in the person's unit", () => {
    const { sentences } = ask("review glucose about lows", { ...context, units: { "mg/dL": "mmol/L" } });
    expect(sentences[0]).toMatch(/^From 1 to 14 March, you had 3 lows \(under 3.9 mmol\/L/);
  });

  test("the profile has the percentiles of each half hour", () => {
    const { points } = ask("review glucose", context).charts[0].series[0];
    expect(points).toHaveLength(48);
    expect(points[4]).toMatchObject({ group: "02:00", value: 120, spread: [60, 120, 120, 120] });
    expect(points[17]).toMatchObject({ group: "08:30", value: 200 });
  });

  test("finger pricks get no time in range or GMI, and a few days of wear get a caution", () => {
    const pricks = ask(
      "review glucose",
      contextWithReadings({ glucose: every(480, "2025-03-05T07:00", Array(25).fill(110)) }),
    );
    expect(pricks.text).toContain("Without a continuous monitor");
    expect(pricks.text).not.toMatch(/GMI|of the time,/);
    const brief = contextWithReadings({ glucose: every(5, "2025-03-13T00:00", Array(576).fill(110)) });
    expect(ask("review glucose", brief).text).toContain("The sensor covered 100% of 2 days, and a dependable summary");
  });
});

describe("blood pressure", () => {
  const cuff = (last: number) =>
    contextWithReadings({
      blood_pressure_systolic: every(720, "2025-03-10T07:00", [140, 120, 140, 120, 140, 120, 140, 120, 140, last]),
      blood_pressure_diastolic: every(720, "2025-03-10T07:00", [90, 70, 90, 70, 90, 70, 90, 70, 90, 70]),
    });

  test("has the means by time of day and the share over the target", () => {
    const { text } = ask("review bp", cuff(120));
    expect(text).toContain(
      "averaged 130/80 mmHg over 10 readings. That is at or above the American Heart Association's 130/80",
    );
    expect(text).toContain("Mornings averaged 140/90 mmHg and evenings 120/70 mmHg. 50% of readings");
  });

  test("a dangerous reading of today gets its warning, whatever the focus", () => {
    for (const focus of FOCUSES)
      expect(ask(`review bp about ${focus}`, cuff(185)).text).toContain("call your doctor or an urgent care line now");
  });
});

test("training sets the load beside the signs of recovery", () => {
  const hard = ask("review training", runner(true));
  expect(hard.facts[0]).toMatchObject({ statistic: "load", value: 70 / 42.5 });
  expect(hard.text).toMatch(/a sharp rise.*lower than your usual.*not fully recovered/);
  expect(ask("review training", runner(false)).text).toMatch(/a steady load.*Nothing there points to poor recovery/);
});

test("fitness is speed at a heart rate, so trying harder is not getting fitter", () => {
  const effort = (pulse) =>
    contextWith({
      workouts: runs(
        180,
        (ago) => ago % 3 === 0 && { distance: 10, duration: 50 + ago / 20 + noise(ago), heart_rate: pulse(ago) },
      ),
    });
  expect(
    ask(
      "review running about improving",
      effort(() => 150),
    ).sentences[0],
  ).toContain("a sign of better fitness");
  expect(
    ask(
      "review running about improving",
      effort((ago) => (150 * 55) / (50 + ago / 20)),
    ).sentences[0],
  ).toContain("no clear change in fitness");
});

test("sleep says what it lacks, and a metric of its own leads", () => {
  const context = contextWith({
    daily: { sleep: days(30, (ago) => (ago % 2 ? 360 : 440)), sleep_deep: days(30, () => 50) },
  });
  const { text, charts } = ask("review sleep", context);
  expect(text).toContain("6 h 40 min a night. That is short of the 7 hours");
  expect(text).toContain("15 of 30 nights fell short of 7 h, by 15 h in all");
  expect(text).toContain("no data on bedtime");
  expect(charts[0].metrics).toEqual(["sleep"]);
  expect(ask("review sleep_deep", context).facts[0]).toMatchObject({ metric: "sleep_deep", value: 50 });
});

test("a symptom has its days, what is taken with it and its trigger, and the medicine is no trigger", () => {
  const { facts, text } = ask("review migraine about doctor", migraineur());
  expect(facts.filter(({ statistic }) => statistic === "spearman").map(({ metric }) => metric)).toEqual(["alcohol"]);
  expect(text).toContain(`recorded sumatriptan on ${facts[0].value} days`);
});

test("weight tells a stall from a steady loss", () => {
  expect(ask("review weight", dieter(true)).text).toContain("has stalled");
  expect(ask("review weight", dieter(false)).text).toMatch(/fell by about 0.7 kg a week/);
});

test("lab results are dated, and a lipid converts by its own factor", () => {
  const context = contextWith({
    daily: { ldl: { "2024-03-01": 154.68, "2025-02-01": 116.01 }, hba1c: { "2025-02-01": 5.4 } },
  });
  expect(ask("review hba1c", context).facts[0].metric).toBe("hba1c");
  const { text } = ask("review labs", { ...context, units: { "mg/dL": "mmol/L" } });
  expect(text).toMatch(/LDL cholesterol: 3 mmol\/L on 1 February.*down 1 mmol\/L from 4 mmol\/L on 1 March 2024/);
});

test("a lab's own range takes the place of the general one, and is no result itself", () => {
  const limit = { label: "limit", unit: "mg/dL", daily: "last", synonyms: [], origin: "lab", parent: "ldl" };
  const metrics = [{ ...limit, id: "ldl_range_high" }];
  const daily = { ldl: { "2024-03-01": 150, "2025-02-01": 116 } };
  const withRange = (range) => ask("review labs", contextWith({ metrics, daily: { ...daily, ldl_range_high: range } }));
  const own = withRange({ "2025-02-01": 130 });
  expect(own.text).toContain("116 mg/dL on 1 February, within your lab's range (130 mg/dL or less)");
  expect(own.text).not.toContain("limit");
  expect(withRange({ "2025-02-01": 100 }).text).toContain("above your lab's range");
  expect(withRange({ "2024-03-01": 130 }).text).not.toContain("your lab's range");
});

test("a question about what was never recorded falls back on other data, and says so", () => {
  const context = contextWith({ daily: { sleep: days(70, (ago) => 420 + 20 * noise(ago, 1)) } });
  expect(ask("review labs about doctor", context).text).toMatch(/^I have no lab results, so.*Sleep/s);
  expect(ask("review energy", context).text).toMatch(/^You have not logged your energy, so.*sle/s);
  expect(ask("review labs", context).status).toBe("no_data");
  expect(ask("review energy", contextWith({})).status).toBe("no_data");
});

describe("the next period", () => {
  const started = (...ago: number[]) =>
    contextWith({ daily: { menstruation: Object.fromEntries(ago.map((each) => [addDays(TODAY, -each), 1])) } });

  test("is the last start plus the mean length, as a range", () => {
    const { facts, text } = ask("project cycles", started(94, 69, 38, 10));
    expect(facts[0]).toMatchObject({ date: "2025-04-01", dateInterval: ["2025-03-29", "2025-04-04"] });
    expect(text).toMatch(/never a guide to contraception.*cycle day 11/);
  });

  test("is not guessed from one period, and is told as late when it is", () => {
    expect(ask("project cycles", started(10)).declined).toBe(true);
    expect(ask("project cycles", started(96, 68, 40)).text).toContain("12 days ago, and none is recorded since");
    expect(ask("project cycles", contextWith({})).status).toBe("no_data");
  });
});

test("a name of the person's own and a series with steps are reviewed too", () => {
  const metrics = [
    {
      id: "pages_read",
      label: "pages read",
      unit: "" as const,
      daily: "mean" as const,
      synonyms: [],
      origin: "column" as const,
    },
  ];
  const context = contextWith({
    daily: { pages_read: days(100, (ago) => (ago < 30 ? 40 : 20) + noise(ago)) },
    metrics,
  });
  expect(ask('review "pages read"', context).text).toMatch(/higher than your usual/);
  expect(ask('review "pages read" where weekend', context).facts[0].n).toBe(8);
  expect(ask('review "knitting"', context)).toMatchObject({ status: "no_data", declined: true });
});

test("old data is reviewed up to its end, and a stated period without any offers the dates that have some", () => {
  const context = contextWith({ daily: { sleep: days(100, (ago) => (ago > 60 ? 400 : null)) } });
  expect(ask("review sleep", context).text).toContain("stops on 12 January");
  expect(ask("review sleep in [last week]", context)).toMatchObject({ status: "no_data", offer: [{ op: "review" }] });
});

test("what is switched off is refused when named, and else left out in silence", () => {
  const open = runner(true);
  const context = { ...open, data: withPermissions(open.data, { denied: ["hrv"], shared: {} }, "local") };
  expect(ask("review hrv", context).status).toBe("not_authorized");
  for (const plan of [
    "review training",
    "review heart",
    "review overall about doctor",
    "advise today",
    "advise recovery",
  ]) {
    const { facts, charts, sentences } = ask(plan, context);
    expect(facts.length).toBeGreaterThan(0);
    expect(JSON.stringify([facts, charts, sentences])).not.toMatch(/hrv/i);
  }
});

test("any review or advice, on any few days of data, is made of finite numbers and whole sentences", () => {
  // biome-ignore format: a list of words
  const ids = ["sleep", "bedtime", "steps", "hrv", "resting_heart_rate", "weight", "mood", "glucose",
    "blood_pressure_systolic", "headache", "menstruation", "ldl", "alcohol"];
  const subjects = [
    ...ids,
    "overall",
    "training",
    "activity",
    "heart",
    "recovery",
    "labs",
    "bp",
    "cycles",
    "running",
    "today",
  ];
  const person = fc.record({
    count: fc.constantFrom(0, 1, 2, 9, 70),
    gap: fc.constantFrom(0, 1, 50),
    step: fc.constantFrom(1, 3, 25),
  });
  fc.assert(
    fc.property(
      person,
      fc.constantFrom(...FOCUSES),
      fc.constantFrom("", "in [today]", "in [last week]", "in [this year]"),
      ({ count, gap, step }, focus, period) => {
        const has = (ago: number) => ago >= gap && ago % step === 0;
        const daily = Object.fromEntries(
          ids.map((id, salt) => [id, days(count + gap, (ago) => (has(ago) ? 3 + Math.round(noise(ago, salt)) : null))]),
        );
        const context = contextWith({
          daily,
          workouts: runs(count + gap, (ago) => has(ago) && { duration: 30, distance: 5 }),
        });
        for (const plan of subjects.flatMap((id) => [`review ${id} ${period} about ${focus}`, `advise ${id}`])) {
          const { text, values } = ask(plan, context);
          expect(text, plan).toMatch(/^[A-Z].*[.?)]$/);
          expect(text, plan).not.toMatch(/undefined|NaN|Infinity|false|\[object/);
          expect(values.every(Number.isFinite), plan).toBe(true);
        }
      },
    ),
    { seed: 15, numRuns: 8 },
  );
});

test("a doctor is told of a stall inside the period, and of what followed a medicine up to the period's end", () => {
  expect(ask("review weight in [last 90 days]", dieter(true)).text).toMatch(/fell by.*has stalled/);
  const daily = { blood_pressure_systolic: days(200, (ago) => (ago < 10 ? 100 : ago < 60 ? 130 : 145) + (ago % 2)) };
  const changes = [{ name: "ramipril", action: "start", date: addDays(TODAY, -59), dose: null, helps: "bp" }];
  const { text } = ask("review bp in [February] about doctor", keeping(contextWith({ daily }), { changes }));
  expect(text).toMatch(/has been 15(\.\d)? mmHg lower since you started ramipril/);
});

test("a young diary's rate a month is over its own days", () => {
  const diary = (count) => contextWith({ daily: { headache: days(count, (ago) => Number(ago % 3 === 0)) } });
  expect(ask("review headache", diary(60)).text).toContain("on 20 days, about 10 a month");
  expect(ask("review headache", diary(2)).text).not.toContain("a month");
});

test("asked what is normal, it says that it knows no one else: first, unless a sourced range answers", () => {
  const context = runner(false);
  const [caveat, level] = ask("review hrv about normal", context).sentences;
  expect(caveat).toBe(
    "Ownbeat holds no data on other people and no reference range for HRV, so it can only compare that with your own usual.",
  );
  expect(level).toMatch(/your HRV averaged .* your usual/);
  for (const of of ["running.pace", "recovery", "overall"])
    expect(ask(`review ${of} about normal`, context).sentences[0], of).toContain("no data on other people");
  expect(ask("review hrv", context).text).not.toContain("other people");
  const ranged = [
    ask("review resting_heart_rate about normal", context),
    ask("review glucose about normal", monitorWearer()),
  ];
  for (const { sentences } of ranged) {
    expect(sentences[0]).not.toContain("other people");
    expect(sentences.at(-1)).toMatch(/no data on other people, .* published guidance/);
  }
});
