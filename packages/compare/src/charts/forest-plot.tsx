import { axisY, dot, gridX, type PlotOptions, ruleX, ruleY, text } from "@observablehq/plot";
import type { Candidate, Comparison } from "../gate/comparison.ts";
import { rowsByCheck } from "../wording/candidate-tables.ts";
import { formatDelta } from "../wording/figures.ts";
import { colourOf, Figure } from "./figure.tsx";
import { shortName } from "./short-name.ts";

const ROW_HEIGHT = { wide: 26, narrow: 56 };
const CHARACTER_WIDTH = 7;
const OVER_LINES = { fill: "currentColor", stroke: "var(--surface)", strokeWidth: 4 };

/** The change in each origin and check, then in each breakdown, with its interval. */
export function ForestPlot({ candidate, comparison }: { candidate: Candidate; comparison: Comparison }) {
  const points = pointsOf(candidate);
  // One scale for all candidates, so that their plots can be read against each other.
  const largestChange = comparison.candidates
    .flatMap(({ rows, overall, breakdowns }) => [...rows, ...overall, ...breakdowns])
    .flatMap(({ delta: { value, interval } }) => [value, interval?.low, interval?.high])
    .reduce((most: number, change) => Math.max(most, Math.abs(change ?? 0) * 100), 1);
  const longest = points.reduce((most, { label }) => Math.max(most, label.length), 0);
  const common: PlotOptions = {
    marginBottom: 48,
    color: { type: "identity" },
    x: {
      domain: [-largestChange, largestChange],
      nice: true,
      label: "← worse  ·  change in points  ·  better →",
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { type: "point", domain: points.map(({ position }) => position), label: null, axis: null },
  };
  const intervals = () => [
    gridX(),
    ruleX([0], { strokeOpacity: 0.6 }),
    ruleY(points, { y: "position", x1: "low", x2: "high", stroke: "colour", strokeWidth: 2 }),
    dot(points, { y: "position", x: "value", fill: "colour", r: 5 }),
  ];
  return (
    <Figure
      description="The change in right results for each origin and check, with 95% intervals"
      wide={{
        ...common,
        width: 1080,
        height: 56 + points.length * ROW_HEIGHT.wide,
        marginTop: 8,
        marginLeft: 24 + longest * CHARACTER_WIDTH,
        marginRight: 180,
        marks: [
          intervals(),
          axisY({ tickSize: 0, tickFormat: (position: number) => points[position]?.label }),
          text(points, { y: "position", text: "figures", frameAnchor: "right", textAnchor: "start", dx: 16 }),
        ],
      }}
      narrow={{
        ...common,
        width: 340,
        height: 68 + points.length * ROW_HEIGHT.narrow,
        marginTop: 20,
        marginLeft: 14,
        marginRight: 14,
        marks: [
          intervals(),
          text(points, {
            ...OVER_LINES,
            y: "position",
            text: ({ label, figures }) => `${label}\n${figures}`,
            frameAnchor: "left",
            lineHeight: 1.15,
            dx: -12,
            dy: -22,
          }),
        ],
      }}
    />
  );
}

function pointsOf(candidate: Candidate) {
  const rows = [
    ...rowsByCheck(candidate).map((row) => ({ ...row, name: row.origin, tone: row.status ?? "shown" })),
    ...candidate.breakdowns.map((row) => ({ ...row, name: `${row.tag}=${row.value}`, tone: "shown" })),
  ].filter(({ items }) => items > 0);
  const [names, checks] = [rows.map(({ name }) => name), rows.map(({ check }) => check)];
  return rows.map(({ name, check, tone, delta }, position) => {
    const value = (delta.value ?? 0) * 100;
    const [low, high] = delta.interval
      ? [delta.interval.low * 100, delta.interval.high * 100]
      : [value, value];
    const label = `${shortName(name, names, 26)} · ${shortName(check, checks, 20)}`;
    return { position, label, value, low, high, colour: colourOf(tone), figures: formatDelta(delta) };
  });
}
