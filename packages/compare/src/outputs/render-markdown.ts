import type { Comparison } from "../gate/comparison.ts";
import { type Block, describeMore, outline } from "../wording/outline.ts";
import { escapeMarkdown } from "./escape-markdown.ts";

/** GitHub takes 65,536 characters in a comment. The rest is room for what a workflow adds. */
const MOST_BYTES = 60_000;
/** Tried in turn, until the comment fits. */
const ROW_LIMITS = [100, 40, 15, 5, 1];
const SHORTENED = "The rest does not fit in a comment. Use --html or --json to see it.";

const sentence = (text: string) => escapeMarkdown(text, 1000);
const cell = (text: string) => escapeMarkdown(text, 120);

/** A comparison for a pull-request comment, within GitHub's size limit whatever changed. */
export function renderMarkdown(comparison: Comparison): string {
  let parts: string[] = [];
  for (const rows of ROW_LIMITS) {
    parts = outline(comparison, { rows, flips: () => Math.ceil(rows / 2) }).map(markdownOf);
    if (Buffer.byteLength(parts.join("\n\n")) <= MOST_BYTES) return `${parts.join("\n\n")}\n`;
  }
  let bytes = 0;
  const fitting = parts.filter((part) => {
    bytes += Buffer.byteLength(part) + "\n\n".length;
    return bytes <= MOST_BYTES;
  });
  return `${[...fitting, SHORTENED].join("\n\n")}\n`;
}

function markdownOf(block: Block): string {
  const section = (lines: readonly string[], more = 0) =>
    lines.join("\n") + (more > 0 ? `\n\n${sentence(describeMore(more))}` : "");
  switch (block.kind) {
    case "verdict":
      return `${block.isOverall ? "##" : "###"} ${sentence(block.text)}`;
    case "note":
      return sentence(block.text);
    case "findings": {
      const lines = block.findings.map(
        ({ what, evidence }) => `- **${sentence(what)}**<br>${sentence(evidence)}`,
      );
      return `#### ${block.title}\n\n${section(lines, block.more)}`;
    }
    case "list":
      return `#### ${block.title}\n\n${section(block.items.map((item) => `- ${sentence(item)}`))}`;
    case "table": {
      const [header = "", ...rows] = [block.header, ...block.rows].map(
        (row) => `| ${row.map(cell).join(" | ")} |`,
      );
      const table = section([header, `|${" --- |".repeat(block.header.length)}`, ...rows], block.more);
      return block.isDetail
        ? `<details><summary>${block.title}</summary>\n\n${table}\n\n</details>`
        : `#### ${sentence(block.title)}\n\n${table}`;
    }
  }
}
