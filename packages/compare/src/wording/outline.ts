import { formatCount } from "@casebook/core/text";
import type { Candidate, Comparison, Flip } from "../gate/comparison.ts";
import { worstFirst } from "../gate/worst-first.ts";
import { describeAdvice } from "./advice.ts";
import { armTable, outcomeTable } from "./arm-tables.ts";
import { breakdownTable, flipTable, originTable } from "./candidate-tables.ts";
import {
  CAVEATS,
  candidateHeadline,
  describeAxes,
  describeCaveats,
  describeGate,
  describeRegression,
  describeUnpublishable,
  headline,
} from "./sentences.ts";
import type { Table } from "./table.ts";

export type Block =
  | { readonly kind: "verdict"; readonly text: string; readonly isOverall: boolean }
  | { readonly kind: "note"; readonly text: string }
  | {
      readonly kind: "findings";
      readonly title: string;
      readonly findings: DescribedRegression[];
      readonly more: number;
    }
  | { readonly kind: "list"; readonly title: string; readonly items: readonly string[] }
  | ({
      readonly kind: "table";
      readonly title: string;
      readonly isDetail: boolean;
      readonly more: number;
    } & Table);

type DescribedRegression = ReturnType<typeof describeRegression>;

interface OutlineLimits {
  /** Of each list of regressions, and each table of figures. */
  readonly rows: number;
  /** Of a candidate's flips of each kind. Those that were fixed get half as many. */
  flips(candidate: Candidate): number;
}

/** A comparison as text in reading order, which the terminal and Markdown both follow. */
export function outline(comparison: Comparison, limits: OutlineLimits): Block[] {
  const { verdict, kind, candidates } = comparison;
  const isOneOfSeveral = candidates.length > 1;
  const overview: Block[] = [
    tableBlock(kind === "agent" ? "Agents" : "Reports", armTable(comparison), limits.rows),
    ...(kind === "agent" ? [{ kind: "note" as const, text: describeAxes(comparison) }] : []),
  ];
  const caveats: Block = { kind: "list", title: CAVEATS, items: describeCaveats(comparison) };
  const own = worstFirst(candidates).flatMap((candidate) => candidateBlocks(candidate, comparison, limits));
  const isDetail = (block: Block) => block.kind === "table" && block.isDetail;
  const body = isOneOfSeveral
    ? [...overview, caveats, ...own]
    : [
        ...own.filter((block) => !isDetail(block)),
        ...(kind === "agent" ? overview : []),
        caveats,
        ...own.filter(isDetail),
      ];
  const blocks: Block[] = [
    { kind: "verdict", text: `${verdict.toUpperCase()}: ${headline(comparison)}`, isOverall: true },
    { kind: "note", text: describeGate(comparison) },
    { kind: "list", title: "What to do", items: describeAdvice(comparison) },
    ...body,
    { ...tableBlock("Outcomes", outcomeTable(comparison), limits.rows), isDetail: true },
    { kind: "list", title: "Not publishable", items: describeUnpublishable(comparison) },
  ];
  return blocks.filter(hasContent);
}

function candidateBlocks(candidate: Candidate, comparison: Comparison, limits: OutlineLimits): Block[] {
  const findings = (title: string, all: Candidate["regressions"]): Block => ({
    kind: "findings",
    title,
    findings: all.slice(0, limits.rows).map((regression) => describeRegression(regression, comparison)),
    more: Math.max(0, all.length - limits.rows),
  });
  const heading = `${candidate.verdict.toUpperCase()}: ${candidateHeadline(candidate, comparison)}`;
  const flips = firstOfEachChange(candidate.flips, limits.flips(candidate));
  return [
    ...(comparison.candidates.length > 1
      ? [{ kind: "verdict" as const, text: heading, isOverall: false }]
      : []),
    findings("Regressions", candidate.regressions),
    findings("Only the strict gate would fail on", candidate.inconclusive),
    tableBlock("Right, by origin", originTable(candidate, comparison), limits.rows),
    ...comparison.settings.by.map((tag) =>
      tableBlock(`Right, by ${tag} (not gated)`, breakdownTable(candidate, tag, comparison), limits.rows),
    ),
    {
      ...tableBlock("What changed", flipTable(flips, comparison), flips.length),
      isDetail: true,
      more: candidate.flipCount - flips.length,
    },
  ];
}

function firstOfEachChange(flips: readonly Flip[], limit: number): Flip[] {
  const counts = { broken: 0, missing: 0, worse: 0, fixed: 0 };
  return flips.filter(({ change }) => {
    counts[change] += 1;
    return counts[change] <= (change === "fixed" ? Math.ceil(limit / 2) : limit);
  });
}

function tableBlock(title: string, { header, rows }: Table, limit: number): Block & { kind: "table" } {
  const more = Math.max(0, rows.length - limit);
  return { kind: "table", title, header, rows: rows.slice(0, limit), more, isDetail: false };
}

function hasContent(block: Block): boolean {
  if (block.kind === "findings") return block.findings.length > 0;
  if (block.kind === "list") return block.items.length > 0;
  return block.kind !== "table" || block.rows.length > 0;
}

export function describeMore(more: number): string {
  return `And ${formatCount(more)} more. Use --html or --json to see them.`;
}
