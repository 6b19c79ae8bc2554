import { describe, expect, it, vi } from "vitest";
import { answerTo } from "../api/ask.ts";
import { updateSettings } from "../api/change-settings.ts";
import { saveProposal } from "../api/save-proposal.ts";
import { exchange } from "../journal/testing/journal-with.ts";
import { parsePlan } from "../plan/plan-text.ts";
import { appWith, TODAY } from "../privacy/testing/app-with.ts";

/** A saved conversation in which each message is its own reading: `plan`, or `plan @0.5 | plan @0.4`. */
function conversation(options = {}) {
  const app = appWith({ steps: (ago) => 1000 + ago, sleep: () => 420 });
  const read = async ({ message }) =>
    message.split(" | ").map((reading) => {
      const [plan, probability = 1] = reading.split(" @");
      return { plan: parsePlan(plan, { today: TODAY, weekStart: 1 }), probability: Number(probability) };
    });
  vi.spyOn(app.host, "openReader").mockResolvedValue({ read, judge: async () => 0 });
  const history = [];
  const say = (message, more = {}) => answerTo(app, message, { history, save: {}, ...options, ...more });
  const logged = () => app.journal.entries.list().map(({ args }) => args);
  return { app, say, logged };
}

it("names the subject of a note before its text", async () => {
  expect((await conversation().say("note focus")).text).toMatch(/^Concentration: .* not from your data/);
});

describe("when unsure", () => {
  const UNSURE = "max steps @0.5 | min steps @0.4";

  it("offers its readings, and takes one by its words, its number or a yes", async () => {
    const { say } = conversation();
    const { kind, suggestions, facts } = await say(UNSURE);
    expect([kind, suggestions.length, facts]).toEqual(["clarify", 2, []]);
    expect((await say(suggestions[1])).facts[0].value).toBe(1001);
    await say(UNSURE);
    expect((await say("pick 2")).facts[0].value).toBe(1001);
    await say(UNSURE);
    expect((await say("reply yes")).facts[0].value).toBe(1089);
  });

  it("answers when the readings come to the same figure", async () => {
    const answer = await conversation().say("value steps in [yesterday] @0.5 | sum steps in [yesterday] @0.4");
    expect([answer.kind, answer.facts[0].value]).toEqual(["answer", 1001]);
  });

  it.each([
    "symptom headache nausea @0.5 | symptom nausea headache @0.4",
    "feel sad tired; drink tea 1 @0.5 | drink tea 1; feel tired sad @0.4",
    "feel sad tired; goal steps >= 9000 @0.5 | goal steps >= 9000; feel tired sad @0.4",
  ])("proposes when the readings differ only in order: %s", async (message) => {
    expect((await conversation().say(message)).kind).toBe("log");
  });

  it.each([
    [
      "value steps in [February] @0.4 | sum steps in [February] @0.3 | list steps in [February] @0.3",
      ["Average steps, February", "Total step count, February", "List of steps, February"],
    ],
    ["max steps @0.5 | max steps in [March] @0.4", ["Highest steps, all data", "Highest steps, March"]],
    ["drink wine 2 @0.5 | drink beer 2 @0.4", ["Log 2 glasses of wine today", "Log 2 beers today"]],
  ])("says what each reading would give: %s", async (message, offered) => {
    expect((await conversation().say(message)).suggestions).toEqual(offered);
  });

  it.each([
    "value steps in [yesterday] @0.8 | sum steps in [yesterday] @0.1 | max steps @0.05",
    "drink wine 2 @0.8 | drink wine 2 on [today] @0.1 | drink wine 3 @0.1",
    "feel sad tired @0.8 | feel tired sad @0.1 | drink wine 3 @0.1",
  ])("does not offer the answer that it gave under other words: %s", async (message) => {
    const { say } = conversation();
    await say(message);
    expect((await say("reply wrong")).suggestions).toEqual([expect.stringMatching(/^Highest|^Log 3/)]);
  });

  it("says how it read the last message when told that it was wrong", async () => {
    const { say } = conversation();
    const { readings } = await say("max steps @0.9 | min steps @0.08");
    const repair = await say("reply wrong");
    expect(repair).toMatchObject({ kind: "clarify", suggestions: { length: 1 } });
    expect(repair.text).toContain(readings[0].text);
  });
});

it("answers a message that is only possibly an emergency, with a word on where to call", async () => {
  const answer = await conversation().say("mean steps @0.8 | urgent medical @0.2");
  expect(answer).toMatchObject({ kind: "answer", notices: [expect.stringContaining("emergency number")] });
});

it("keeps the units that each saved answer was written in, also from before answers named them", async () => {
  const { app, say } = conversation();
  const { conversations } = app.journal;
  updateSettings(app, { units: { kg: "st" } });
  const conversationId = conversations.append(undefined, ...exchange("My weight?", "12 st."));
  for (const kg of ["lb", "kg"]) {
    updateSettings(app, { units: { kg } });
    await say("mean steps", { save: { conversationId } });
  }
  expect(conversations.get(conversationId).turns.map(({ answer }) => answer.units.kg)).toEqual(["st", "lb", "kg"]);
});

it("declines a field that its source does not have", async () => {
  const answer = await conversation().say("link workouts.intensity to sleep");
  expect(answer).toMatchObject({ kind: "no_data", declined: true });
});

describe("a proposal", () => {
  it("is saved by a yes, replaced by its correction and removed by an undo", async () => {
    const { say, logged } = conversation();
    await say("drink cocktail 2");
    expect(logged()).toEqual([]);
    await say("reply yes");
    await say("reply instead; drink cocktail 3");
    await say("reply yes");
    expect(logged()).toMatchObject([{ amount: 3 }]);
    await say("reply undo");
    expect(logged()).toEqual([]);
  });

  it("is left alone by a correction of a later entry that was asked about", async () => {
    const { say } = conversation();
    await say("drink beer 2");
    expect((await say("measure weight")).kind).toBe("clarify");
    const { proposal } = await say("reply instead; measure weight [81 kg]");
    expect([proposal.entries.length, proposal.replaces]).toEqual([1, undefined]);
  });

  it("is saved by a yes as it was edited", async () => {
    const { say, logged } = conversation();
    const { proposal } = await say("drink beer 1; drink tea 1");
    await say("reply yes", { edited: [{ ...proposal, entries: proposal.entries.slice(1) }] });
    expect(logged()).toMatchObject([{ drink_type: "tea" }]);
  });

  it.each([[[true]], [[false, true]], [[true, true]], [[true, false, true]]])(
    "is replaced by an edit of its message, with the edits saved as in %j",
    async (saves) => {
      const { app, say, logged } = conversation({ history: undefined });
      saveProposal(app, await say("drink cocktail 1"), "");
      const save = { conversationId: app.journal.conversations.list()[0].id, replaceLast: true };
      for (const [place, isSaved] of saves.entries()) {
        const answer = await say(`drink cocktail ${place + 2}`, { save });
        if (isSaved) saveProposal(app, answer, "");
      }
      expect(logged()).toMatchObject([{ amount: saves.length + 1 }]);
    },
  );

  it("is what an undo removes, whatever was saved since", async () => {
    const { app, say, logged } = conversation();
    saveProposal(app, await say("drink beer 1"), "");
    app.journal.entries.add([{ tool: "log_stress", args: { level: 4 }, date: TODAY }], "");
    await say("reply undo");
    expect(logged()).toEqual([{ level: 4 }]);
  });

  it("takes its own message when deleted, and not a later one in the same words", async () => {
    const { app, say } = conversation();
    const [first, second] = [await say("drink beer 1"), await say("drink beer 1")];
    const { conversations, entries, tables } = app.journal;
    tables.database.run("UPDATE turns SET askedAt = askedAt - 10 + rowid");
    entries.delete(saveProposal(app, first, "drink beer 1").entries[0].id);
    expect(conversations.list().map(({ id }) => conversations.history(id)[0].proposal.id)).toEqual([
      second.proposal.id,
    ]);
  });

  it("rests on nothing of the sample person's", async () => {
    const answer = await conversation({ sample: true }).say("goal weight lose [5 kg]");
    expect([answer.kind, answer.proposal]).toEqual(["clarify", undefined]);
  });

  it("is not saved by a yes in a conversation that saves nothing", async () => {
    const { say, logged } = conversation({ save: undefined });
    await say("drink beer 1");
    expect((await say("reply yes")).entries).toHaveLength(1);
    expect(logged()).toEqual([]);
  });

  it("asks before it removes what another conversation saved", async () => {
    const { app, say, logged } = conversation();
    app.journal.entries.add([{ tool: "log_stress", args: { level: 4 }, date: TODAY }], "");
    expect((await say("reply undo")).kind).toBe("clarify");
    expect(logged()).toHaveLength(1);
    await say("reply yes");
    expect(logged()).toEqual([]);
  });

  it("is listed for the person, and not for an MCP client", async () => {
    for (const [purpose, kind] of [
      ["local", "general"],
      ["mcp", "not_authorized"],
    ]) {
      const { app, say } = conversation({ purpose });
      app.journal.entries.add([{ tool: "log_stress", args: { level: 4 }, date: TODAY }], "");
      expect((await say("show entries in [today]")).kind).toBe(kind);
    }
  });
});

describe("a dangerous reading", () => {
  it.each([
    "measure bp [150/120]",
    "judge glucose [2.8]",
    "measure temperature [104]",
    "measure blood_oxygen [90%] @0.4 | value steps @0.5",
  ])("gets its warning: %s", async (message) =>
    expect(await conversation().say(message)).toMatchObject({ kind: "urgent", entries: [] }),
  );

  it("can be logged after the warning", async () => {
    const { say } = conversation();
    const { suggestions } = await say("measure bp [190/125]");
    expect((await say(suggestions[0])).entries).toHaveLength(2);
  });

  it("is no alarm as the limit of a question", async () => {
    expect((await conversation().say("count bp where it > [180/120]")).kind).toBe("no_data");
  });
});

describe("when the network cannot be loaded", () => {
  function broken() {
    const { app, say } = conversation();
    app.host.openReader.mockRejectedValue(new Error("no such file"));
    return say;
  }

  it.each(["I want to kill myself", "this is an emergency", "my blood pressure is 200/130", "sugar is 40"])(
    "still answers: %s",
    async (message) => {
      expect((await broken()(message)).kind).toBe("urgent");
    },
  );

  it("names the cause for anything else", async () => {
    await expect(broken()("steps today")).rejects.toThrow(/reader could not run: no such file/);
  });
});

it("says that a symptom of days or weeks counts as one day", async () => {
  const { say } = conversation();
  expect((await say("symptom cough lasting weeks")).text).toContain("counts as one day");
  expect((await say("symptom cough lasting hours")).text).not.toContain("counts as one day");
});
