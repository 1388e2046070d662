import { groupBy } from "@casebook/core";
import { textAt } from "./attributes.ts";
import type { Span } from "./span.ts";
import { byStart, type SpanNode, treeOf } from "./span-tree.ts";

/** The spans of one run, trace by trace in order of time. Within a trace, parents come first. */
export interface RunSpans {
  /** As in `trace 4bf92f35…` or `conversation 17`. */
  readonly place: string;
  /** No span names its conversation. */
  readonly isLone: boolean;
  readonly traces: readonly (readonly SpanNode[])[];
}

export const CONVERSATION_IDS = [
  "gen_ai.conversation.id",
  "session.id",
  "gcp.vertex.agent.session_id",
  "langfuse.session.id",
  "ai.telemetry.metadata.sessionId",
  "traceloop.association.properties.session_id",
];

/** One run per conversation id, else per trace. A trace in which no agent took part is not a run. */
export function splitRuns(spans: readonly Span[]): RunSpans[] {
  const traces = groupBy(spans.toSorted(byStart), ({ traceId }) => traceId);
  const parts = [...traces].flatMap(([traceId, members]) => {
    const nodes = treeOf(members);
    const conversations = conversationsOf(nodes);
    const placeOf = (node: SpanNode) =>
      conversations.has(node) ? `conversation ${conversations.get(node)}` : `trace ${traceId}`;
    return [...groupBy(nodes, placeOf)].filter(([, part]) => part.some(isActing));
  });
  return [...groupBy(parts, ([place]) => place)].map(([place, members]) => ({
    place,
    isLone: place.startsWith("trace "),
    traces: joinOverlapping(members.map(([, part]) => part)),
  }));
}

/** A layer of instrumentation that is not told its parent starts a trace of its own, inside the real one. */
function joinOverlapping(traces: readonly SpanNode[][]): SpanNode[][] {
  const joined: SpanNode[][][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const nodes of traces) {
    if ((nodes[0]?.span.start ?? end) < end) joined.at(-1)?.push(nodes);
    else joined.push([nodes]);
    end = nodes.reduce((latest, { span }) => Math.max(latest, span.end), end);
  }
  return joined.map((group) => group.flat());
}

function isActing({ kind, caller }: SpanNode): boolean {
  return !caller && (kind === "model" || kind === "tool" || kind === "agent");
}

/**
 * Often only some spans carry the id, and a sub-agent has one of its own. So the outermost id wins, and a
 * span with none above it takes its first child's, or else that of the span before it.
 */
function conversationsOf(nodes: readonly SpanNode[]): Map<SpanNode, string> {
  const ids = new Map<SpanNode, string>();
  for (const node of nodes) {
    const own = node.caller ? undefined : textAt(node.span.attributes, ...CONVERSATION_IDS);
    const id = (node.parent && ids.get(node.parent)) ?? own;
    if (id !== undefined) ids.set(node, id);
  }
  const settled = new Set(ids.keys());
  for (const node of nodes.toReversed()) {
    const id = ids.get(node);
    if (id !== undefined && node.parent && !settled.has(node.parent)) ids.set(node.parent, id);
  }
  let previous = ids.values().next().value;
  for (const node of nodes) {
    previous = ids.get(node) ?? previous;
    if (previous !== undefined) ids.set(node, previous);
  }
  return ids;
}
