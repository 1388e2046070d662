import { groupBy } from "@casebook/core";
import { Malformed } from "../../../malformed.ts";
import { type Kind, kindOf } from "../conventions/kind.ts";
import type { Span } from "./span.ts";

export interface SpanNode {
  readonly span: Span;
  readonly kind: Kind | undefined;
  readonly parent: SpanNode | undefined;
  /** The nearest tool or aside above it. What runs inside one is a sub-agent. */
  readonly caller: SpanNode | undefined;
}

/** The spans of one trace, each parent before its children. A span whose parent is missing is a root. */
export function treeOf(spans: readonly Span[]): SpanNode[] {
  const ids = new Set(spans.map(({ id }) => id));
  const children = groupBy(spans.toSorted(byStart), ({ parentId }) =>
    ids.has(parentId ?? "") ? parentId : undefined,
  );
  const nodes: SpanNode[] = [];
  const waiting: SpanNode[] = [];
  const addChildren = (parent: SpanNode | undefined) => {
    const caller = parent && isCaller(parent) ? parent : parent?.caller;
    for (const span of children.get(parent?.span.id)?.reverse() ?? [])
      waiting.push({ span, kind: parent?.kind === "evaluator" ? parent.kind : kindOf(span), parent, caller });
    children.delete(parent?.span.id);
  };

  addChildren(undefined);
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    nodes.push(node);
    addChildren(node);
  }
  if (nodes.length < spans.length)
    throw new Malformed(`trace ${spans[0]?.traceId}: a span is its own ancestor`);
  return nodes;
}

/** Koog puts an agent's whole run inside the span that creates it. */
function isCaller({ kind, span }: SpanNode): boolean {
  return (
    kind === "tool" || (kind === "aside" && span.attributes.get("gen_ai.operation.name") !== "create_agent")
  );
}

export function byStart(left: Span, right: Span): number {
  return left.start - right.start;
}
