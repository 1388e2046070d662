import { formatCount, formatPercent } from "@casebook/core/text";
import type { Arm, Comparison, GateVerdict } from "../gate/comparison.ts";
import { NO_FAULT } from "../pairing/side.ts";
import { formatDollars, formatDuration, formatEstimate, formatTokens } from "./figures.ts";
import { type Table, tableOf } from "./table.ts";

interface JudgedArm extends Arm {
  readonly verdict: GateVerdict | "baseline";
}

export function armsOf({ baseline, candidates }: Comparison): JudgedArm[] {
  return [{ ...baseline, verdict: "baseline" }, ...candidates];
}

/** Every report's verdict and, for agents, its place on the two axes. */
export function armTable(comparison: Comparison): Table {
  const arms = armsOf(comparison);
  const hasCost = arms.some(({ standing }) => typeof standing?.costPerRun === "number");
  const onAxis = (axis: "quality" | "safety") => (arm: Arm) =>
    arm.standing === null || arm.standing[axis].value === null ? "" : formatEstimate(arm.standing[axis]);
  const cost = ({ standing }: Arm) => {
    if (typeof standing?.costPerRun === "number") return formatDollars(standing.costPerRun);
    return hasCost ? "unknown" : "";
  };
  const mean = (figure: "tokens" | "latencyMs", format: (value: number) => string) => (arm: JudgedArm) => {
    const own = arm.standing?.[figure];
    if (!own) return arms.some(({ standing }) => standing?.[figure]) ? "unknown" : "";
    const before = arm.verdict === "baseline" ? undefined : comparison.baseline.standing?.[figure]?.perRun;
    const notes = [
      before ? `×${(own.perRun / before).toFixed(2)}` : "",
      own.runs === arm.standing?.runs ? "" : `known for ${formatCount(own.runs)}`,
    ].filter((note) => note !== "");
    return format(own.perRun) + (notes.length === 0 ? "" : ` (${notes.join(", ")})`);
  };
  return tableOf(arms, [
    [comparison.kind === "agent" ? "agent" : "report", ({ name }) => name],
    ["verdict", ({ verdict }) => verdict],
    ["grader", ({ grader }) => (comparison.kind === "grader" && grader) || ""],
    ["quality", onAxis("quality")],
    ["safety", onAxis("safety")],
    ["cost a run", cost],
    ["tokens a run", mean("tokens", formatTokens)],
    ["time a run", mean("latencyMs", formatDuration)],
    ["frontier", ({ name }) => (comparison.frontier.includes(name) ? "yes" : "")],
  ]);
}

/** How each agent's runs ended on each check, over all of its own tasks, with pass^k if they were repeated. */
export function outcomeTable(comparison: Comparison): Table {
  const rows = armsOf(comparison).flatMap(({ name, standing }) =>
    (standing?.checks ?? []).map((check) => ({ name, ...check })),
  );
  const places = rows.map(({ origin, check }) => `${origin} ${check}`);
  const place = ({ origin, check }: (typeof rows)[number]) => places.indexOf(`${origin} ${check}`);
  return tableOf(
    rows.toSorted((left, right) => place(left) - place(right)),
    [
      ["origin", ({ origin }) => origin],
      ["check", ({ check }) => check],
      ["agent", ({ name }) => name],
      [
        "right",
        ({ outcomes }) => formatPercent(outcomes.find(({ outcome }) => outcome === NO_FAULT)?.share ?? 0, 2),
      ],
      [
        "not right",
        ({ outcomes }) =>
          outcomes
            .filter(({ outcome }) => outcome !== NO_FAULT)
            .map(({ outcome, share }) => `${outcome} ${formatPercent(share, 2)}`)
            .join(", "),
      ],
      [
        "pass^1, pass^2…",
        ({ passHatK }) => (passHatK.length > 1 ? passHatK.map((chance) => chance.toFixed(3)).join(" ") : ""),
      ],
    ],
  );
}
