import { describe, expect, it } from "vitest";
import { parsePlan, printTokens } from "../plan/plan-text.ts";
import { markMessage, unusedMarks } from "./marks.ts";

const CALENDAR = { today: "2026-06-17", weekStart: 1 };
const marked = (message, rest = {}) => markMessage({ ...CALENDAR, message, ownNames: [], ...rest });
const marksOf = (message, rest) =>
  marked(message, rest).marks.map(({ kind, value }) => `${kind} ${printTokens([value])}`);

describe("marks", () => {
  it("gives both readings of a stretch that has two", () => {
    expect(marksOf("above 150 last week")).toEqual(
      expect.arrayContaining(["amount 150", "period [last week]", "period [past 150 weeks]"]),
    );
  });

  it.each([
    ["bp 132 over 85", "amount [132/85]"],
    ["pain 7 out of 10", "amount [7/10]"],
    ["ran it in 1:45:30", "amount [105.5 min]"],
    ["for four weeks", "amount [28 days]"],
    ["deep sleep hours under 2", "amount [2 h]"],
    ["minutes slept below 20", "amount [20 min]"],
    ["8+ hours", "amount [8 h]"],
    ["steps yesterdy", "period [yesterday]"],
    ["sleep on Saturday night", "period [last night < 3 days]"],
    ["by the end of the year", "loose [2026-12-31]"],
    ["by next June", "loose [June 2027]"],
  ])("reads %s", (message, mark) => expect(marksOf(message)).toContain(mark));

  it("leans a relative period on the one before it, in the message or in the last plan", () => {
    expect(marksOf("last month against the month before")).toContain("relative [2 months ago]");
    const lastPlan = parsePlan("mean steps in [this week]", CALENDAR);
    expect(marksOf("and the week before?", { lastPlan })).toContain("relative [last week]");
    expect(marksOf("sleep that night", { lastPlan, lastDay: "2026-03-04" })).toContain("relative [2026-03-04]");
  });

  it("marks the person's own names", () => {
    expect(marksOf("total AZM", { ownNames: [["azm", "active zone minutes"]] })).toContain('own "active zone minutes"');
  });

  it("finds the numbers and periods that a plan left unused", () => {
    const message = marked("steps over 9000 last week");
    const week = { start: 3, end: 5 };
    expect(unusedMarks(message, [])).not.toEqual([]);
    expect(unusedMarks(marked("over 9000 steps in May"), [{ start: 4, end: 5 }]).map(({ kind }) => kind)).toEqual([
      "amount",
    ]);
    expect(unusedMarks(message, [{ start: 2, end: 3 }, week])).toEqual([]);
  });
});
