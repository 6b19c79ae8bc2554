import { describeError, OwnbeatError } from "../errors.ts";
import { type Act, isCorrection, isQuestion, type Plan, proposes, type Talk } from "../plan/plan.ts";
import type { AgentSetup } from "./agent-setup.ts";
import { plainAnswer, type Reply } from "./answer.ts";
import { answerEntries, warningIn } from "./answer-entries.ts";
import { answerQuestions, offering } from "./answer-questions.ts";
import { answerTalk, noteText } from "./answer-talk.ts";
import { lastTurn, type Turn } from "./turn.ts";

const isTalk = (act: Act): act is Talk => !isQuestion(act) && !proposes(act);

/** The plan that a "yes" or a "the second one" stands for. */
function acceptedPlan([act, ...rest]: Plan, { history }: AgentSetup): Plan | undefined {
  const last = lastTurn(history);
  if (rest.length > 0) return undefined;
  if (act?.op === "pick") return last?.offers?.[act.choice.value - 1];
  return act?.op === "reply" && act.is === "yes" ? last?.accepts : undefined;
}

/** The proposal that a new one corrects, in words or by an edit of its message. */
function replacedBy(talk: Talk[], { history, rewritten }: AgentSetup): string | undefined {
  // An entry that was asked about has no proposal yet, and the one before it is about something else.
  const isEntry = ({ proposal, plan = [] }: Turn) => proposal || (plan.some(proposes) && !plan.some(isCorrection));
  const corrected = talk.some(isCorrection) ? history.slice(-2).findLast(isEntry) : undefined;
  if (corrected) return corrected.proposal?.id;
  const { id, replaces } = rewritten?.proposal ?? {};
  // After a second edit, what the first one was to replace has no card left either.
  return replaces && !history.some((turn) => turn.proposal?.id === replaces) ? replaces : id;
}

function replyTo(plan: Plan, setup: AgentSetup, isAccepted: boolean): Reply {
  const { context, ownContext = context } = setup;
  const [questions, proposed, talk] = [plan.filter(isQuestion), plan.filter(proposes), plan.filter(isTalk)];
  const overriding = talk.find(({ op }) => op === "urgent" || op === "refuse");
  if (overriding) return answerTalk(overriding, setup, isAccepted);
  const warning = isAccepted ? undefined : warningIn(plan, context.units);
  if (warning) {
    const reply = { answer: plainAnswer("urgent", warning), plan: [{ op: "urgent", is: "medical" }] satisfies Plan };
    return offering(reply, proposed.length > 0 ? [proposed] : [], context);
  }
  const replaces = replacedBy(talk, setup);
  const answered = questions.length > 0 ? answerQuestions(questions, context) : undefined;
  const logged = proposed.length > 0 ? answerEntries(proposed, ownContext, replaces) : undefined;
  const main = answered ?? logged;
  if (!main) return answerTalk(talk[0] ?? { op: "unclear" }, setup, isAccepted);
  const notes = talk.flatMap((act) => (act.op === "note" && noteText(act)) || []);
  const text = [answered?.answer.text, ...notes, logged?.answer.text].filter(Boolean).join("\n");
  const { kind, entries, memory, proposal } = (logged?.answer.proposal ? logged : main).answer;
  return {
    ...main,
    answer: { ...main.answer, kind, entries, memory, proposal, text },
    plan: [...questions, ...proposed],
  };
}

/** Does what a plan says. `isOffered` says that the person picked it from the last reply. */
export function carryOut(plan: Plan, setup: AgentSetup, isOffered = false): Reply {
  const accepted = acceptedPlan(plan, setup);
  // A reading on offer is confirmed as a reading: only one that has had its warning may skip it.
  const wasWarned = lastTurn(setup.history)?.plan?.[0]?.op === "urgent";
  const chosen = accepted ?? plan;
  const isAccepted = (isOffered || accepted !== undefined) && (wasWarned || chosen.every(isTalk));
  try {
    return replyTo(chosen, setup, isAccepted);
  } catch (error) {
    // A well-formed plan can still ask for what cannot be, such as 31 February or a field that workouts lack.
    if (!(error instanceof OwnbeatError && ["invalid_input", "not_found"].includes(error.code))) throw error;
    return { answer: plainAnswer("clarify", describeError(error)), plan: chosen };
  }
}
