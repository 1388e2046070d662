import { argumentsOf } from "../../chat/chat-message.ts";
import { evidenceOf, joinContents } from "../../evidence/content.ts";
import { readResult } from "../../evidence/read-block.ts";
import { unknownFields } from "../../evidence/unknown-fields.ts";
import { wordOf } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import { type CallEntry, type MessageEntry, withEvidence } from "../../messages/entry.ts";
import { readMessage } from "../../messages/read-message.ts";
import { flagOf } from "../../messages/restating/call-parts.ts";
import { SUB_AGENT_ELSEWHERE } from "../../messages/session.ts";
import { ofSubAgent } from "../../messages/session-entries.ts";
import {
  type AtifResult,
  type AtifStep,
  STEP_FIELDS,
  type Trajectory,
  trajectorySchema,
} from "./trajectory.ts";

const OBSERVATION_FIELDS = new Set(["results"]);
/** A step must have a message, so converters make one up for a call that came with none. */
const NO_WORDS = /^\(tool use\)$/;

/** An embedded sub-agent's steps go before the result that refers to them, or else before the last step. */
export function readTrajectory(
  { steps, subagent_trajectories: embedded }: Trajectory,
  path: PropertyKey[],
): MessageEntry[] {
  const subAgents = (embedded ?? []).map((value, index) => {
    const place = [...path, "subagent_trajectories", index];
    const trajectory = check(trajectorySchema, value, place);
    return {
      id: trajectory.trajectory_id ?? trajectory.session_id,
      entries: ofSubAgent(readTrajectory(trajectory, place)),
    };
  });
  const unplaced = new Set(subAgents);
  const byStep = steps.map((step, index) => {
    const results = step.observation?.results ?? [];
    const named = results
      .flatMap((result) => result.subagent_trajectory_ref ?? [])
      .map((ref) => subAgents.find(({ id }) => id === (ref.trajectory_id ?? ref.session_id)));
    const delegated = named.flatMap((subAgent) =>
      subAgent && unplaced.delete(subAgent) ? subAgent.entries : [],
    );
    const calls = callsOf(step, index);
    const role = step.source === "agent" ? "assistant" : step.source;
    const content = calls.length > 0 && NO_WORDS.test(wordOf(step.message)) ? "" : step.message;
    const message = { role, content, reasoning_content: step.reasoning_content };
    const entries = [
      ...readMessage(message, [...path, "steps", index]),
      ...calls,
      ...delegated,
      ...resultsOf(step, calls),
    ];
    const lacking = evidenceOf([
      unknownFields(step, STEP_FIELDS),
      unknownFields(step.observation, OBSERVATION_FIELDS),
      named.includes(undefined) ? SUB_AGENT_ELSEWHERE : {},
    ]);
    return withEvidence(step.extra?.is_sidechain === true ? ofSubAgent(entries) : entries, lacking);
  });
  const others = [...unplaced].flatMap(({ entries }) => entries);
  return [...byStep.slice(0, -1).flat(), ...others, ...(byStep.at(-1) ?? [])];
}

function callsOf(step: AtifStep, index: number): CallEntry[] {
  return (step.tool_calls ?? []).map(({ tool_call_id: id, function_name: tool, arguments: written }, at) => {
    return { kind: "call", id: id || `step ${index}.${at}`, tool, arguments: argumentsOf(written) };
  });
}

/**
 * Results that name no call belong to the step's last calls: a terminal's screen is read once, after
 * several commands. In a step with no calls they come from the harness.
 */
function resultsOf(step: AtifStep, calls: readonly CallEntry[]): MessageEntry[] {
  const results = step.observation?.results ?? [];
  const unnamed = results.filter((result) => !result.source_call_id).length;
  const unanswered = calls.filter(({ id }) => !results.some((result) => result.source_call_id === id));
  const waiting = unanswered.slice(Math.max(unanswered.length - unnamed, 0));
  const byCall = new Map<string | undefined, AtifResult[]>();
  for (const result of results) {
    const id = result.source_call_id || waiting.shift()?.id || undefined;
    byCall.set(id, [...(byCall.get(id) ?? []), result]);
  }
  return [...byCall].map(([id, own]): MessageEntry => {
    const content = joinContents(own.map((result) => readResult(result.content)));
    if (id === undefined) return { kind: "harness", ...content };
    const extras = [...own.map(({ extra }) => extra), calls.length === 1 ? step.extra : undefined];
    const flags = extras.map((extra) => extra && (extra.tool_result_is_error ?? flagOf(extra)));
    return { kind: "result", id, ...content, isError: flags.find((flag) => typeof flag === "boolean") };
  });
}
