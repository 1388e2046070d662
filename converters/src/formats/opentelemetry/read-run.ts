import { evidenceOf } from "../../evidence/content.ts";
import type { FoundRun } from "../../format.ts";
import { Corrections } from "../../format-1/corrections.ts";
import { Malformed } from "../../malformed.ts";
import { describeSpans } from "./describe-spans.ts";
import { refuseMissingContent } from "./missing-content.ts";
import type { Span } from "./spans/span.ts";
import type { RunSpans } from "./spans/split-runs.ts";
import { forgetKeys } from "./stitching/keys.ts";
import { readTrace } from "./stitching/read-trace.ts";
import { stitchRun } from "./stitching/stitch-run.ts";
import { unreadSpans } from "./unread-spans.ts";
import { usageOfSpans } from "./usage-of-spans.ts";

/** The run that some spans tell of. */
export function readRun({ place, traces: nodes }: RunSpans): FoundRun {
  forgetKeys();
  const spans = nodes.flat().map(({ span }) => span);
  const corrections = new Corrections(true);
  const stitched = stitch(nodes, spans, corrections);
  const { run, lastTurn } = stitched;
  const former = (corrections.wereUsed && stitchAsFormat1(nodes, spans)) || stitched;
  const described = describeSpans(spans, lastTurn?.node.span);
  return {
    run: { ...run, ...evidenceOf([run, unreadSpans(nodes.flat(), run)]) },
    format1: former.format1,
    key: place,
    ...described,
    // The agent's name is part of the case's id.
    agent: former === stitched ? described.agent : describeSpans(spans, former.lastTurn?.node.span).agent,
    ...usageOfSpans(nodes),
  };
}

function stitch(nodes: RunSpans["traces"], spans: readonly Span[], corrections: Corrections) {
  const traces = nodes.map((trace) => readTrace(trace, corrections));
  refuseMissingContent(traces, spans);
  return stitchRun(traces, corrections);
}

function stitchAsFormat1(nodes: RunSpans["traces"], spans: readonly Span[]) {
  try {
    return stitch(nodes, spans, new Corrections(false));
  } catch (error) {
    if (error instanceof Malformed) return undefined;
    throw error;
  }
}

/** The same for traces that continue one another. `last` is the last of them, read by itself. */
export function readJoined(spans: RunSpans, last: FoundRun): FoundRun {
  const whole = readRun(spans);
  const { format1, agent, tags, fields } = last;
  return { ...whole, format1, agent, tags, fields: { ...objectOf(whole.fields), ...objectOf(fields) } };
}

function objectOf(fields: unknown): object {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== undefined));
}
