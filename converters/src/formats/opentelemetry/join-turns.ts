import { hash } from "node:crypto";
import type { Run } from "@casebook/core";
import { addTo } from "@casebook/core";
import type { FoundRun } from "../../format.ts";
import { textAt } from "./spans/attributes.ts";
import type { RunSpans } from "./spans/split-runs.ts";
import { keyOf } from "./stitching/keys.ts";

/** A trace that names no conversation, read by itself. Its texts are hashes, so that many fit in memory. */
export interface LoneTrace {
  readonly exchanges: readonly WordsAndCalls[];
  readonly isAnswered: boolean;
  /** Who answered whom. Two agents, or two users, never share a conversation. */
  readonly speaker: string;
  readonly start: number;
  readonly end: number;
}

/** A request with the last reply to it. A history often leaves out the calls and remarks between them. */
interface WordsAndCalls {
  readonly words: string;
  readonly calls: readonly string[];
}

interface Chain<Trace> {
  readonly traces: Trace[];
  readonly exchanges: WordsAndCalls[];
}

/**
 * Groups traces into conversations. A trace continues an earlier one when the history that it was sent
 * ends with that one's request and reply. Trials of one task share only the request, so they stay apart.
 */
export function joinTurns<Trace extends LoneTrace>(traces: readonly Trace[]): Trace[][] {
  const chains: Chain<Trace>[] = [];
  const byLastExchange = new Map<string, Chain<Trace>[]>();
  for (const trace of traces.toSorted((left, right) => left.start - right.start)) {
    const { exchanges } = trace;
    const nameOf = (exchange: WordsAndCalls | undefined) => `${trace.speaker} ${exchange?.words}`;
    const history = exchanges.slice(0, -1);
    const waiting = byLastExchange.get(nameOf(history.at(-1))) ?? [];
    const hasEnded = (chain: Chain<Trace>) => (chain.traces.at(-1)?.end ?? 0) <= trace.start;
    const ended = waiting.findLastIndex((chain) => hasEnded(chain) && endsWith(chain.exchanges, history));
    const index = ended >= 0 ? ended : waiting.findIndex((chain) => endsWith(chain.exchanges, history));
    const [earlier] = index >= 0 ? waiting.splice(index, 1) : [];

    const chain = earlier ?? { traces: [], exchanges: history };
    if (earlier === undefined) chains.push(chain);
    chain.traces.push(trace);
    chain.exchanges.push(...exchanges.slice(-1));
    if (trace.isAnswered) addTo(byLastExchange, nameOf(exchanges.at(-1)), chain);
  }
  return chains.map((chain) => chain.traces);
}

export function loneTraceOf({ traces }: RunSpans, { run, agent }: FoundRun): LoneTrace {
  const all = traces.flat().map(({ span }) => span);
  const service = ["service.name", "service.version"].map((name) => all[0]?.resource.get(name));
  const user = all.map(({ attributes }) => textAt(attributes, "user.id", "enduser.id")).find(Boolean);
  return {
    exchanges: exchangesOf(run),
    isAnswered: run.answer !== undefined,
    speaker: hashed(JSON.stringify([agent, service, user])),
    start: all.reduce((earliest, { start }) => Math.min(earliest, start), Number.POSITIVE_INFINITY),
    end: all.reduce((latest, { end }) => Math.max(latest, end), 0),
  };
}

function hashed(text: string): string {
  return hash("sha1", text, "base64");
}

/** A history may be only the latest part of a conversation, and may lack calls but never add any. */
function endsWith(conversation: readonly WordsAndCalls[], history: readonly WordsAndCalls[]): boolean {
  return history.every(({ words, calls }, index) => {
    const earlier = conversation.at(index - history.length);
    return earlier?.words === words && calls.every((call) => earlier.calls.includes(call));
  });
}

function exchangesOf({ steps, answer }: Run): WordsAndCalls[] {
  const turns: { request: string; reply?: string; calls: string[] }[] = [];
  for (const step of steps) {
    const last = turns.at(-1);
    if (step.kind === "assistant" && last) last.reply = step.text;
    if (step.kind === "call") last?.calls.push(hashed(keyOf({ ...step, kind: "call" })));
    if (step.kind !== "user") continue;
    if (last && last.reply === undefined) last.request += step.text;
    else turns.push({ request: step.text, calls: [] });
  }
  return turns.map(({ request, reply, calls }, index) => {
    const texts = [request, index === turns.length - 1 ? answer : reply];
    return { words: hashed(texts.map((text) => text?.replace(/\s+/g, "")).join(" ")), calls };
  });
}
