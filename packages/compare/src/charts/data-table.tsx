import { oneLine } from "@casebook/core/text";
import type { ComponentChildren } from "preact";
import type { Table } from "../wording/table.ts";

/** A cell that is set flush right: `12`, `$0.25`, `40 ms`, `86.6% (82.0–90.2)`, or a stand-in for a number. */
const FIGURE = /^([-+−$]?\d[\d,.]*(%| m?s)?( \(.*\))?|undefined|unknown|-|)$/;
const TONED_COLUMNS = ["verdict", "gate", "change"];

interface DataTableProps {
  readonly table: Table;
  /** The address that a cell leads to, if any. */
  readonly linkOf?: ((row: number, column: string) => string | undefined) | undefined;
}

/** On a narrow screen each row becomes a block, in which every cell has its column's title. */
export function DataTable({ table: { header, rows }, linkOf }: DataTableProps) {
  const classes = header.map((_, column) =>
    rows.every((row) => FIGURE.test(row[column] ?? "")) ? "figure" : undefined,
  );
  const content = (text: string, row: number, title: string) => {
    if (text === "") return null;
    const link = linkOf?.(row, title);
    if (link !== undefined) return <a href={link}>{oneLine(text)}</a>;
    return TONED_COLUMNS.includes(title) ? <Pill text={text} /> : oneLine(text);
  };
  return (
    <Scrolling>
      <table class="data">
        <thead>
          <tr>
            {header.map((title, column) => (
              <th key={column} scope="col" class={classes[column]}>
                {oneLine(title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {header.map((title, column) => (
                <td key={column} class={classes[column]} data-title={oneLine(title)}>
                  {content(cells[column] ?? "", row, title)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

/** A verdict, a status or a change, coloured by its first word. */
export function Pill({ text }: { text: string }) {
  return <span class={`pill ${/^[a-z]*/.exec(text)?.[0]}`}>{oneLine(text)}</span>;
}

/** What may overflow, in a box that the keyboard can scroll. */
export function Scrolling({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="scrolling" tabIndex={0}>
      {children}
    </div>
  );
}
