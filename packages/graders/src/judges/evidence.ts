import {
  attachedTexts,
  type CallStep,
  callsOf,
  describeGaps,
  type Gap,
  type Run,
  type Step,
} from "@casebook/core";
import { type BlockAttributes, block } from "./blocks.ts";
import { quoteFinder } from "./find-quote.ts";

// Tools that only take notes, and may hand the agent's reasoning back as their result.
const THINKING_TOOL = /(^|[^a-z])(sequential)?(think(ing)?|scratchpad)$/i;

interface EvidencePassage {
  readonly tag: string;
  readonly text: string;
  readonly step?: number | undefined;
  /** The attachment and the place in it. */
  readonly source?: string;
  readonly attributes?: BlockAttributes;
  readonly isContextOnly?: boolean;
  readonly isNeededGap?: boolean;
}

/** What a judge is shown of a run. */
export interface JudgeEvidence {
  readonly text: string;
  /** What it shows to be missing, apart from the agent's reasoning, on which no label rests. */
  readonly gaps: readonly Gap[];
  /** Where a quote comes from, if it is there. The system prompt and the answer have no step. */
  find(quote: string): Pick<EvidencePassage, "step" | "source"> | undefined;
}

export function wholeRun(run: Run): JudgeEvidence {
  const itemAt = new Map(callsOf(run).map(({ step, item }) => [step, item]));
  const { answer, ending, abridged } = run;
  return evidenceOf([
    ...briefing(run),
    ...run.steps.flatMap((step, index) => [
      ...passagesOf(step, index + 1, itemAt.get(index + 1)),
      ...attachedPassages(step, index + 1),
    ]),
    {
      tag: "answer",
      text: answer ?? "",
      attributes: { missing: answer === undefined || undefined, ending, abridged },
    },
  ]);
}

/** What the agent was told or found. Its own words are left out, since a judge could take them for evidence. */
export function sourcesOnly(run: Run): JudgeEvidence {
  const sources = run.steps.flatMap((step, index) => {
    const attached = attachedPassages(step, index + 1);
    if (step.kind === "user" || step.kind === "harness") return [...passagesOf(step, index + 1), ...attached];
    if (step.kind !== "call" || THINKING_TOOL.test(step.tool)) return [];
    if (!step.result?.trim() && attached.length === 0) return [];
    return [
      { ...callPassage(step, index + 1), isContextOnly: true },
      resultPassage(step, index + 1),
      ...attached,
    ];
  });
  return evidenceOf([...briefing(run), ...sources]);
}

function briefing(run: Run): EvidencePassage[] {
  const { system, tools } = run;
  const offered = tools?.map((tool) => JSON.stringify(tool)).join("\n");
  return [
    ...(system === undefined ? [] : [{ tag: "system_prompt", text: system }]),
    ...(offered === undefined
      ? []
      : [{ tag: "tools_offered", text: offered, attributes: { count: tools?.length } }]),
    ...attachedPassages(run),
  ];
}

/** The texts of a step's attachments, and what it lacks. */
function attachedPassages(holder: Step | Run, step?: number): EvidencePassage[] {
  const isNeededGap = !("kind" in holder && holder.kind === "reasoning");
  return [
    ...attachedTexts(holder).map(({ source, text }) => ({ tag: "attachment", text, step, source })),
    ...describeGaps(holder).map((text) => ({ tag: "gap", text, step, isContextOnly: true, isNeededGap })),
  ];
}

function passagesOf(content: Step, step: number, item?: string): EvidencePassage[] {
  if ("text" in content) return [{ tag: content.kind, text: content.text, step }];
  return [callPassage(content, step, item), resultPassage(content, step)];
}

function callPassage(call: Extract<Step, { tool: string }>, step: number, item?: string): EvidencePassage {
  const input = typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {});
  return { tag: call.kind, text: `${call.tool} ${input}`, step, attributes: { item } };
}

function resultPassage({ result, failed, cut }: Omit<CallStep, "kind">, step: number): EvidencePassage {
  const attributes = { missing: result === undefined || undefined, failed: failed || undefined, cut };
  return { tag: "result", text: result ?? "", step, attributes };
}

function evidenceOf(passages: readonly EvidencePassage[]): JudgeEvidence {
  const blocks = passages.map(({ tag, step, source, attributes, text }) =>
    block(tag, { step, source, ...attributes }, text),
  );
  return {
    text: `<evidence>\n${blocks.join("\n")}\n</evidence>\n\n`,
    gaps: passages
      .filter(({ isNeededGap }) => isNeededGap)
      .map(({ step, text }) => ({ step, description: text })),
    find: quoteFinder(passages.filter(({ isContextOnly }) => !isContextOnly)),
  };
}
