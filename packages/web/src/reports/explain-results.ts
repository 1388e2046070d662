import { readLiveNotes } from "@casebook/annotate";
import type { AgentResult } from "@casebook/compare";
import { type Case, currentLabels, ERROR, UNCHECKED } from "@casebook/core";
import { readCasesById, type Workspace } from "@casebook/workspace";
import type { WholeReport } from "./read-whole-report.ts";
import type { TracedLine } from "./trace-lines.ts";

const TONES = ["bad", "doubt", "good"] as const;

export type Explained = ReturnType<typeof explainResult>;

/** A result with the grader's words. It is bad if an agent is at fault, or a grader differs from the label. */
export function explainResult(
  { kind, header }: WholeReport,
  { line, kept }: TracedLine,
  result: AgentResult,
) {
  const { check, item, expected, predicted, presumed, basis, error } = result;
  const finding = kept?.findings.find((found) => found.check === check && found.item === item);
  const { reason = error, step, quote, text, score, verdict = "pass" } = finding ?? {};
  const isBad =
    kind === "grader"
      ? predicted !== expected
      : header.checks.some(({ name, faults }) => name === check && faults.includes(predicted));
  const tone = toneOf(predicted, isBad, verdict);
  return {
    check,
    item,
    trial: line.trial,
    expected,
    basis,
    predicted,
    presumed,
    tone,
    reason,
    step,
    quote,
    text,
    score,
  };
}

function toneOf(predicted: string, isBad: boolean, verdict: string): (typeof TONES)[number] {
  if (predicted === ERROR || predicted === UNCHECKED) return "doubt";
  if (isBad) return "bad";
  return verdict === "pass" ? "good" : "doubt";
}

/** By tone, and within one the unchecked results last. */
export function worstFirst(left: Explained, right: Explained): number {
  const isUnchecked = ({ predicted }: Explained) => Number(predicted === UNCHECKED);
  return TONES.indexOf(left.tone) - TONES.indexOf(right.tone) || isUnchecked(left) - isUnchecked(right);
}

/** Reads some cases, and then tells what stands behind the label of any of their results. */
export async function readLabelSides(workspace: Workspace, lines: readonly TracedLine[]) {
  const ids = new Set(lines.flatMap(({ stored }) => stored?.id ?? []));
  const labels = new Map<string | undefined, Case["labels"]>();
  for await (const subject of readCasesById(workspace, ids)) labels.set(subject.id, currentLabels(subject));
  const notes = await readLiveNotes(workspace, ids);
  return ({ id }: TracedLine, { check, item, expected }: Explained) => {
    const isOfItem = (other: { check: string; item: string }) => other.check === check && other.item === item;
    const now = labels.get(id)?.find(isOfItem);
    return {
      why: now?.label === expected ? now.why : undefined,
      /** The case's label today, if that is another. */
      labelNow: now?.label === expected ? undefined : now?.label,
      notes: notes.filter((note) => note.case === id && isOfItem(note)),
    };
  };
}
