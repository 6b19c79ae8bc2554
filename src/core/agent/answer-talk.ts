import { isEmpty } from "../journal/batches.ts";
import type { ActOf, Plan, Talk } from "../plan/plan.ts";
import { NOTES } from "../wording/notes/general-note.ts";
import { starterQuestions } from "../wording/starter-questions.ts";
import type { AgentSetup } from "./agent-setup.ts";
import { type Answer, plainAnswer, type Reply } from "./answer.ts";
import { answerShow } from "./answer-show.ts";
import { FOREIGN, NO_NOTE, OFF_TOPIC, REFUSALS, SMALL_TALK, UNCLEAR, URGENT, WHAT_TO_LOG } from "./fixed-replies.ts";
import { offerReadings } from "./offer-readings.ts";
import { lastTurn } from "./turn.ts";

const UNDO: Plan = [{ op: "reply", is: "undo" }];
const general = (text: string): Reply => ({ answer: plainAnswer("general", text) });

/** The title comes first, so that a note on the wrong subject is seen to be one. */
export function noteText({ topic }: ActOf<"note">): string | undefined {
  const note = topic === "none" ? undefined : NOTES[topic];
  if (!note) return undefined;
  const source = note.source ? ` This is general information, not from your data (${note.source}).` : "";
  return `${note.title}: ${note.text}${source}`;
}

function confirm({ history, journal }: AgentSetup): Reply {
  const { proposal, question = "" } = lastTurn(history) ?? {};
  if (!proposal || isEmpty(proposal))
    return general("There is nothing waiting for a yes. Ask me something, or tell me what to log.");
  if (journal?.write) {
    journal.write.save(proposal, question);
    return general("Saved to your journal.");
  }
  const { entries, memory } = proposal;
  return {
    answer: plainAnswer("log", "This conversation saves nothing, so it is only proposed.", {
      entries,
      memory,
      proposal,
    }),
  };
}

/** Removes without a question only what this conversation has just saved. */
function undo({ history, journal }: AgentSetup, isAccepted: boolean): Reply {
  const proposal = history.slice(-2).findLast((turn) => turn.proposal)?.proposal;
  const saved = journal?.write?.describeSaved(proposal?.id);
  if (proposal && !saved) return general("That was not saved, so there is nothing to undo.");
  if (!journal?.write) return general("Entries can be removed in the Journal, or with `ownbeat entries undo`.");
  if (!saved) return general("There is nothing to undo.");
  if (!proposal && !isAccepted) {
    return { answer: plainAnswer("clarify", `You last saved: ${saved}. Shall I remove it?`), accepts: UNDO };
  }
  journal.write.undo(proposal?.id);
  return general(`Removed: ${saved}.`);
}

function repair(is: "wrong" | "how", { history, context }: AgentSetup): Reply {
  const last = lastTurn(history);
  const readAs = last?.readAs ? `I read that as: ${last.readAs}. ` : "";
  const text =
    is === "wrong"
      ? `Sorry. ${readAs}Tell me what to change, such as the metric, the period or the statistic, or ask it another way.`
      : `${readAs}Code works out each figure from your own records. Tell me which part is unclear, or ask what a term means.`;
  const reply = { answer: plainAnswer("clarify", text), plan: last?.plan };
  return offerReadings(reply, last?.otherReadings ?? [], context, last?.plan);
}

function answerReply({ is }: ActOf<"reply">, setup: AgentSetup, isAccepted: boolean): Reply {
  if (is === "yes") return confirm(setup);
  if (is === "undo") return undo(setup, isAccepted);
  if (is === "no") return general(lastTurn(setup.history)?.proposal ? "All right, I won't save it." : "All right.");
  return repair(is === "how" ? "how" : "wrong", setup);
}

function fixedAnswer(act: Exclude<Talk, { op: "reply" }>, setup: AgentSetup): Answer {
  const inviting = () => ({ suggestions: starterQuestions(setup.context).slice(0, 3) });
  switch (act.op) {
    case "note": {
      const text = noteText(act);
      return text ? plainAnswer("general", text) : plainAnswer("general", NO_NOTE, { declined: true });
    }
    case "show":
      return answerShow(act, setup);
    case "chat":
      return plainAnswer("general", SMALL_TALK[act.is], act.is === "hello" || act.is === "help" ? inviting() : {});
    case "log":
      return plainAnswer("clarify", WHAT_TO_LOG);
    case "offtopic":
      return plainAnswer("refuse", OFF_TOPIC, inviting());
    case "foreign":
      return plainAnswer("clarify", FOREIGN, { declined: true });
    case "pick":
    case "unclear":
      return plainAnswer("clarify", UNCLEAR, inviting());
    case "urgent":
      return plainAnswer("urgent", URGENT[act.is]);
    case "refuse":
      return plainAnswer("refuse", REFUSALS[act.is]);
  }
}

/** The reply to an act that reads no health data. `isAccepted` says that the person has just said yes to it. */
export function answerTalk(act: Talk, setup: AgentSetup, isAccepted: boolean): Reply {
  return act.op === "reply" ? answerReply(act, setup, isAccepted) : { answer: fixedAnswer(act, setup), plan: [act] };
}
