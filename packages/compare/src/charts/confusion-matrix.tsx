import { oneLine } from "@casebook/core/text";
import type { Confusion } from "../scoring/grader-summary.ts";
import { formatShares } from "../wording/figures.ts";
import { Scrolling } from "./data-table.tsx";

const MOST_LABELS = 24;
/** The style sheet has the classes `shade-0` to `shade-4`. */
const DARKEST_SHADE = 4;

export interface MatrixProps {
  readonly confusion: Confusion;
  readonly caption: string;
  /** Another matrix whose columns this one should have too, so that the two line up. */
  readonly beside?: Confusion;
  /** What the rows and columns are. */
  readonly corner?: string;
  /** Whether a cell is good news, bad news or neither. By default only the diagonal is good. */
  readonly toneOf?: (row: string, column: string) => "hit" | "miss" | "same";
  /** Turns each cell that is not zero into a link. */
  readonly linkOf?: (row: string, column: string) => { href: string; isCurrent: boolean };
}

/** Labels down, predictions across, each cell shaded by its share of the row. */
export function ConfusionMatrix(props: MatrixProps) {
  const { confusion, caption, beside = [], corner = "label \\ predicted", linkOf } = props;
  const { toneOf = (row, column) => (row === column ? "hit" : "miss") } = props;
  const labels = [...new Set(confusion.map(({ expected }) => expected))];
  const predictions = [...confusion, ...beside].map(({ predicted }) => predicted).sort();
  const columns = [...new Set([...labels.filter((label) => predictions.includes(label)), ...predictions])];
  if (Math.max(labels.length, columns.length) > MOST_LABELS) {
    return <p class="quiet">{oneLine(caption)}: too many labels to draw. The JSON output has them all.</p>;
  }
  const cellsOf = (label: string) => {
    const row = confusion.filter(({ expected }) => expected === label);
    const total = row.reduce((sum, { count }) => sum + count, 0);
    return columns.map((column) => {
      const count = row.find(({ predicted }) => predicted === column)?.count ?? 0;
      const link = count > 0 ? linkOf?.(label, column) : undefined;
      const shade = Math.ceil((count / total) * DARKEST_SHADE);
      return (
        <td key={column} class={`${toneOf(label, column)} shade-${shade}`}>
          {link ? (
            <a href={link.href} aria-current={link.isCurrent || undefined}>
              {formatShares(count)}
            </a>
          ) : (
            formatShares(count)
          )}
        </td>
      );
    });
  };
  return (
    <Scrolling>
      <table class="confusion">
        <caption>{oneLine(caption)}</caption>
        <thead>
          <tr>
            {[corner, ...columns].map((title) => (
              <th key={title} scope="col">
                {oneLine(title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label) => (
            <tr key={label}>
              <th scope="row">{oneLine(label)}</th>
              {cellsOf(label)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
