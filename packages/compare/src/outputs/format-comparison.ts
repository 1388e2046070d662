import { formatTable, oneLine } from "@casebook/core/text";
import type { Candidate, Comparison } from "../gate/comparison.ts";
import { type Block, describeMore, outline } from "../wording/outline.ts";

const MOST_ROWS = 60;
const LONGEST_CELL = 100;
const MOST_FLIPS = { onlyCandidate: 10, oneOfSeveral: 3 };

/** A comparison for a terminal: the verdict, then what got worse, where, and whether it could be noise. */
export function formatComparison(comparison: Comparison): string {
  const flips = ({ verdict }: Candidate) => {
    if (comparison.candidates.length === 1) return MOST_FLIPS.onlyCandidate;
    return verdict === "pass" ? 0 : MOST_FLIPS.oneOfSeveral;
  };
  return outline(comparison, { rows: MOST_ROWS, flips })
    .map((block) => linesOf(block).join("\n"))
    .join("\n")
    .trim();
}

function linesOf(block: Block): string[] {
  const section = (title: string, lines: readonly string[], more = 0) => [
    "",
    oneLine(title),
    ...[...lines, ...(more > 0 ? [describeMore(more)] : [])].map((line) => `  ${line}`),
  ];
  switch (block.kind) {
    case "verdict":
      return ["", oneLine(block.text)];
    case "note":
      return [`  ${oneLine(block.text)}`];
    case "findings":
      return section(
        block.title,
        block.findings.flatMap(({ what, evidence }) => [oneLine(what), `  ${evidence}`]),
        block.more,
      );
    case "list":
      return section(
        block.title,
        block.items.map((item) => oneLine(item)),
      );
    case "table": {
      const rows = block.rows.map((row) =>
        row.map((cell) => (cell.length > LONGEST_CELL ? oneLine(cell, LONGEST_CELL) : cell)),
      );
      return section(block.title, formatTable(block.header, rows).split("\n"), block.more);
    }
  }
}
