import { ERROR, formatPercent, formatTable, listed, oneLine, UNCHECKED } from "@casebook/core";
import { DefaultMap } from "../scoring/default-map.ts";
import type { GraderScore, GraderSummary } from "../scoring/grader-summary.ts";
import { ALL_ORIGINS } from "./candidate-tables.ts";
import { formatEstimate } from "./figures.ts";

type Section = readonly GraderScore[];

/** A line for each check and label basis, then a section for each: its matrices and its views' figures. */
export function formatGraderSummary({ scores }: GraderSummary): string {
  const sections = new DefaultMap((_: string): GraderScore[] => []);
  for (const score of scores) {
    sections.at(`${score.check}, against ${score.basis ?? "the"} labels`).push(score);
  }
  const details = [...sections].map(([title, section]) =>
    [title, indent(matrices(section)), indent(figures(section))].join("\n"),
  );
  return [overview([...sections.values()]), ...details].join("\n\n");
}

/** Empty lines stay empty. */
function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

function overview(sections: readonly Section[]): string {
  // A section's last score is over all of its origins.
  const rows = sections
    .flatMap((section) => section.slice(-1))
    .map(({ check, basis, results, coverage, right }) => {
      return [check, basis ?? "", results, formatPercent(coverage.value), formatEstimate(right)];
    });
  return formatTable(["check", "labels", "results", "coverage", "right (95% interval)"], rows);
}

function matrices(section: Section): string {
  const origins = section.filter(({ origin }) => origin !== null);
  const given = new Set(origins.flatMap(({ confusion }) => confusion.map(({ predicted }) => predicted)));
  const columns = [...(section[0]?.labels ?? []), UNCHECKED, ERROR].filter((label) => given.has(label));
  const rows = origins.flatMap(({ origin, confusion, right, coverage }) =>
    [...new Set(confusion.map(({ expected }) => expected))].map((label, index) => [
      index === 0 ? (origin ?? "") : "",
      label,
      ...columns.map(
        (column) =>
          confusion.find((cell) => cell.expected === label && cell.predicted === column)?.count ?? "-",
      ),
      ...[coverage, right].map(({ value }) => (index === 0 ? formatPercent(value) : "")),
    ]),
  );
  return formatTable(["origin", "label \\ predicted", ...columns, "coverage", "right"], rows);
}

/** Where a view has nothing labelled and nothing flagged, a note takes the place of a row of `undefined`. */
function figures(section: Section): string {
  const rows: string[][] = [];
  const notes: string[] = [];
  for (const { view: name } of section[0]?.views ?? []) {
    const all = section.flatMap(({ origin, views }) =>
      views.filter(({ view }) => view === name).map((view) => ({ ...view, origin: origin ?? ALL_ORIGINS })),
    );
    const shown = all.filter(({ positives, fp }) => positives + fp > 0);
    const emptyOrigins = all.filter((view) => !shown.includes(view)).map(({ origin }) => origin);
    for (const [index, { origin, precision, recall, f1, falseAlarms }] of shown.entries()) {
      rows.push([
        index === 0 ? name : "",
        origin,
        ...[precision, recall, f1, falseAlarms].map(formatEstimate),
      ]);
    }
    if (emptyOrigins.length === 0) continue;
    const whole = shown.length === 0 ? all.at(-1) : undefined;
    notes.push(
      whole === undefined
        ? `No ${name} is labelled or flagged in ${listed(emptyOrigins)}.`
        : `No ${name} is labelled or flagged: precision, recall and F1 are undefined, false alarms ${formatEstimate(whole.falseAlarms)}.`,
    );
  }
  const header = ["view", "origin", "precision", "recall", "F1", "false alarms"];
  return [
    ...(rows.length > 0 ? ["", formatTable(header, rows)] : []),
    ...notes.map((note) => oneLine(note)),
  ].join("\n");
}
