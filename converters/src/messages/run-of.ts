import type { Evidence, Run, Step, Tool } from "@casebook/core";
import { readOutcome } from "@casebook/detect";
import { RunBuilder } from "../chat/run-builder.ts";
import { evidenceOf, hasEvidence, leftOut } from "../evidence/content.ts";
import { readEncodedFiles } from "../evidence/encoded-files.ts";
import { format1Text } from "../format-1/block.ts";
import { format1Failed } from "../format-1/marks.ts";
import type { Ending } from "./ending.ts";
import type { MessageEntry, ResultEntry, TextEntry } from "./entry.ts";

export interface RunFacts extends Ending, Evidence, Pick<Run, "tools" | "answer"> {
  /** More tools may have been on offer than `tools`, so no call can be held against the agent. */
  readonly hasUnlistedTools?: boolean;
}

const NO_HOSTED_RESULT = leftOut("what the tool returned", "its provider ran it and did not record that");

/** The run that some entries make up, and the same as format 1 read it. */
export function runOf(entries: readonly MessageEntry[], facts: RunFacts = {}): { run: Run; format1: Run } {
  const builder = new RunBuilder();
  const results = new Map<Step, ResultEntry>();
  let differsFromFormat1 = false;
  let answered: Set<string> | undefined;
  for (const entry of entries) {
    differsFromFormat1 ||= entry.isNew === true;
    if (entry.kind === "call") {
      builder.call(entry);
      if (entry.hosted) {
        answered ??= new Set(entries.flatMap((other) => (other.kind === "result" ? (other.id ?? "") : [])));
        if (!answered.has(entry.id ?? "")) builder.mark(NO_HOSTED_RESULT);
      }
    } else {
      const content = readEncodedFiles(entry.text);
      differsFromFormat1 ||= content !== undefined || (entry.format1 ?? entry.text) !== entry.text;
      const step = add(builder, entry, content?.text ?? entry.text, flagOf);
      if (step && entry.kind === "result") results.set(step, entry);
      if (content) builder.mark(content);
    }
    builder.mark(entry);
  }
  const { answer, ending, format1Ending, tools, hasUnlistedTools } = facts;
  const listed = hasUnlistedTools ? undefined : tools?.concat(entries.flatMap(({ loads }) => loads ?? []));
  const finished = builder.finish({ answer, ending, tools: withHostedTools(listed, entries) });
  const run = hasEvidence(facts) ? { ...finished, ...evidenceOf([finished, facts]) } : finished;
  if (differsFromFormat1) return { run, format1: format1Run(entries, facts) };

  // Most runs have the same text in format 1, and need not be built twice.
  const steps = run.steps.map((step) => {
    const result = results.get(step);
    return result ? { ...step, failed: format1FlagOf(result, result.text) } : step;
  });
  return { run, format1: { ...run, steps, ending: format1Ending, tools: withHostedTools(tools, entries) } };
}

function format1Run(all: readonly MessageEntry[], { answer, format1Ending: ending, tools }: RunFacts): Run {
  const builder = new RunBuilder();
  const entries = all.filter(({ isNew }) => !isNew);
  for (const entry of entries) {
    if (entry.kind === "call") builder.call(entry);
    else add(builder, entry, format1Text(entry.format1 ?? entry.text), format1FlagOf);
  }
  return builder.finish({ answer, ending, tools: withHostedTools(tools, entries) });
}

/** The source's flag. A framework may word a tool's error more mildly for the model. */
function flagOf({ tool, returned, isError }: ResultEntry, text: string): boolean | undefined {
  const wasError =
    returned !== undefined && returned !== text && readOutcome({ tool: tool ?? "", result: returned });
  return wasError || (isError ?? undefined);
}

function format1FlagOf({ returned, isError }: ResultEntry, text: string): boolean | undefined {
  return format1Failed(text, (returned !== undefined && format1Failed(returned)) || isError);
}

/** Returns the call that a result went to. */
function add(
  builder: RunBuilder,
  entry: TextEntry | ResultEntry,
  text: string,
  failed: typeof flagOf,
): Step | undefined {
  if (entry.kind === "result")
    return builder.result({ id: entry.id, tool: entry.tool, text, failed: failed(entry, text) });
  if (entry.kind === "system") builder.system(text);
  else if (entry.kind === "assistant") builder.reply(text);
  else builder.say(entry.kind, text);
  return undefined;
}

/** Each tool once, as it was first described. */
function withHostedTools(
  listed: readonly Tool[] | undefined,
  entries: readonly MessageEntry[],
): Tool[] | undefined {
  if (listed === undefined) return undefined;
  const hosted = entries.flatMap((entry) =>
    entry.kind === "call" && entry.hosted ? { name: entry.tool } : [],
  );
  const byName = new Map<string, Tool>();
  for (const tool of [...listed, ...hosted]) if (!byName.has(tool.name)) byName.set(tool.name, tool);
  return [...byName.values()];
}
