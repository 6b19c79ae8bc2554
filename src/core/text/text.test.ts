import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clockMinute } from "../plan/amount-in.ts";
import { readAmounts } from "./amounts.ts";
import { readQuantity } from "./quantities.ts";
import { correctSpelling } from "./spelling.ts";
import { scan, tokenize } from "./tokenize.ts";

function quantities(text) {
  const tokens = tokenize(text);
  return scan(tokens, (start) => readQuantity(tokens, start)).map(({ value }) => value);
}

test("tokens keep their place in any text, in order", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      let end = 0;
      for (const token of tokenize(text)) {
        expect(token.start).toBeGreaterThanOrEqual(end);
        expect(token.end).toBeGreaterThan(token.start);
        end = token.end;
      }
      expect(end).toBeLessThanOrEqual(text.length);
    }),
    { seed: 1 },
  );
});

describe("quantities", () => {
  test.each([
    ["12,500", { value: 12_500 }],
    ["9k", { value: 9000, thousands: true }],
    ["ten thousand five hundred", { value: 10_500 }],
    ["a hundred and sixty pounds", { value: 160, unit: "lb" }],
    ["six point five hours", { value: 6.5, unit: "h" }],
    ["an hour and a half", { value: 1.5, unit: "h" }],
    ["hour and a half", { value: 1.5, unit: "h" }],
    ["7h 20", { value: 440, unit: "min" }],
    ["7h20m", { value: 440, unit: "min" }],
    ["11 stone 4", { value: 158, unit: "lb" }],
    ["11st 4lb", { value: 158, unit: "lb" }],
    ["7,8 mmol/L", { value: 7.8, unit: "mmol/L" }],
    ["5:30 min/km", { value: 5.5, unit: "min/km" }],
    ["ten thirty pm", { value: 1350, unit: "clock" }],
    ["took .5 mg", { value: 0.5, unit: "mg" }],
    ["done.5 mg", { value: 5, unit: "mg" }],
    ["33cl", { value: 330, unit: "mL" }],
    ["a quarter of an hour", { value: 0.25, unit: "h" }],
    ["a couple of hours", { value: 2, unit: "h" }],
    ["half past three in the afternoon", { value: 930, unit: "clock" }],
    ["quarter to one", { value: 765, unit: "clock", ambiguous: true }],
    ["0630", { value: 390, unit: "clock" }],
    ["two G&Ts", { value: 2 }],
    ["12:15am", { value: 15, unit: "clock" }],
  ])("%s", (text, expected) => expect(quantities(text)).toEqual([expected]));

  test("two spoken numbers stay two", () => {
    expect(quantities("eight thousand and ten thousand")).toEqual([{ value: 8000 }, { value: 10_000 }]);
  });

  test("whole numbers read back as written, with or without separators", () => {
    fc.assert(
      fc.property(fc.nat(99_999_999), (value) => {
        expect(quantities(`${value} or ${value.toLocaleString("en-US")}`)).toEqual([{ value }, { value }]);
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ["eleven thirty", { value: 690, unit: "clock", ambiguous: true }, 11],
  ["ten to six", { value: 350, unit: "clock", ambiguous: true }, 10],
  ["five to one", { value: 775, unit: "clock", ambiguous: true }, 5],
  ["twenty five past four", { value: 265, unit: "clock", ambiguous: true }, 25],
  ["6 easy miles", { value: 6, unit: "mi" }, 6],
])("%s is read whole, and as its first number", (text, whole, first) => {
  expect(readAmounts(tokenize(text), 0).map(({ value }) => value)).toEqual([whole, { value: first }]);
});

test.each([
  [7, 420],
  [6.45, 405],
  [12.3, 750],
  [730, 450],
  [1430, 870],
])("the bare number %s is a time of waking", (value, minute) => expect(clockMinute({ value }, 420)).toBe(minute));

test("spelling mends slips and leaves real words alone", () => {
  const tokens = correctSpelling(tokenize("setps wieght sweep height"), new Set(["steps", "weight", "sleep"]));
  expect(tokens.map(({ text }) => text)).toEqual(["steps", "weight", "sweep", "height"]);
});
