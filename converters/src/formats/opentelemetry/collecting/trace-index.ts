import { groupBy } from "@casebook/core";
import { textAt } from "../spans/attributes.ts";
import type { Piece } from "../spans/piece.ts";
import { CONVERSATION_IDS } from "../spans/split-runs.ts";
import type { Kept } from "./shelf.ts";

interface IndexedTrace {
  start: number;
  readonly kept: Kept<Piece[]>[];
  /** Following this leads to the one trace that stands for the whole group. */
  joined: IndexedTrace | undefined;
}

/** Where each trace's pieces are kept, and which traces name the same conversation. */
export class TraceIndex {
  readonly #traces = new Map<string, IndexedTrace>();
  readonly #byConversation = new Map<string, IndexedTrace>();

  add(traceId: string, pieces: readonly Piece[], kept: Kept<Piece[]>): void {
    const trace = this.#traces.get(traceId) ?? { start: Number.MAX_VALUE, kept: [], joined: undefined };
    this.#traces.set(traceId, trace);
    trace.kept.push(kept);
    for (const piece of pieces) {
      if ("start" in piece) trace.start = Math.min(trace.start, piece.start);
      const conversation = "attributes" in piece ? textAt(piece.attributes, ...CONVERSATION_IDS) : undefined;
      if (conversation === undefined) continue;
      const [first, own] = [leaderOf(this.#byConversation.get(conversation) ?? trace), leaderOf(trace)];
      if (own !== first) own.joined = first;
      this.#byConversation.set(conversation, first);
    }
  }

  /** The pieces in groups that no conversation id crosses, earliest first. This empties the index. */
  takeGroups(): Kept<Piece[]>[][] {
    const traces = [...this.#traces.values()].sort((left, right) => left.start - right.start);
    this.#traces.clear();
    this.#byConversation.clear();
    return [...groupBy(traces, leaderOf).values()].map((group) => group.flatMap(({ kept }) => kept));
  }
}

function leaderOf(trace: IndexedTrace): IndexedTrace {
  let leader = trace;
  while (leader.joined !== undefined) leader = leader.joined;
  if (leader !== trace) trace.joined = leader;
  return leader;
}
