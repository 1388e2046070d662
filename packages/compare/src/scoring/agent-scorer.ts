import { type Check, ERROR, UNCHECKED } from "@casebook/core";
import { type Cluster, clusteredShare, type TaskTrials } from "@casebook/stats";
import type { AgentLine } from "../reports/report-line.ts";
import type { AgentScore, AgentSummary } from "./agent-summary.ts";
import { DefaultMap, sortedEntries } from "./default-map.ts";
import { FamilySums, numbering } from "./family-sums.ts";
import { RunTotal } from "./mean.ts";
import { passHatKs } from "./pass-hat-ks.ts";
import { type AskedChecks, type RunOutcome, runOutcomes } from "./run-outcomes.ts";

/** The runs that did alike on a check. A large job has few such kinds, so a run costs two numbers. */
interface OutcomeGroup extends RunOutcome {
  readonly families: number[];
  /** Numbered with the agent, since only one agent's runs are repeats of each other. */
  readonly tasks: number[];
}

/** Scores an agent report a line at a time. Safety and quality are never averaged. */
export class AgentScorer {
  readonly #asked: AskedChecks;
  readonly #agents = new Set<string>();
  readonly #families = numbering();
  readonly #axes = { quality: new FamilySums(), safety: new FamilySums() };
  readonly #verdicts = { pass: 0, review: 0, block: 0 };
  readonly #counts = { runs: 0, unfinished: 0, presumedPasses: 0 };
  readonly #cost = new RunTotal();
  readonly #tokens = new RunTotal();
  readonly #latency = new RunTotal();
  /** By agent and task. */
  readonly #tasks = new DefaultMap((_: string) => new DefaultMap((_: string) => this.#taskCount++));
  #taskCount = 0;
  /** By origin, check and outcome. */
  readonly #kinds = new DefaultMap(
    (_: string) => new DefaultMap((_: Check) => new Map<string, OutcomeGroup>()),
  );

  constructor(asked: AskedChecks) {
    this.#asked = asked;
  }

  add(line: AgentLine): void {
    this.#agents.add(line.agent);
    this.#counts.runs += 1;
    if (line.unfinished !== undefined) this.#counts.unfinished += 1;
    if (line.verdict !== undefined) this.#verdicts[line.verdict] += 1;
    if (line.verdict === "pass" && line.results.some(({ presumed }) => presumed)) {
      this.#counts.presumedPasses += 1;
    }
    this.#cost.add(line.cost);
    this.#tokens.add(line.tokens);
    this.#latency.add(line.latencyMs);
    const family = this.#families.at(line.family ?? line.task);
    const task = this.#tasks.at(line.agent).at(line.task);
    const outcomes = runOutcomes(line, this.#asked);
    for (const { check, predictions, failing } of outcomes) {
      const kinds = this.#kinds.at(line.origin).at(check);
      const key = `${failing} ${predictions}`;
      const kind = kinds.get(key) ?? { check, predictions, failing, families: [], tasks: [] };
      kind.families.push(family);
      kind.tasks.push(task);
      if (kind.tasks.length === 1) kinds.set(key, kind);
    }
    for (const [axis, sums] of Object.entries(this.#axes)) {
      const onAxis = outcomes.filter(({ check }) => check.axis === axis);
      if (onAxis.length > 0) sums.add(family, Number(onAxis.every(isRight)));
    }
  }

  summary(): AgentSummary {
    return {
      agents: [...this.#agents].sort(),
      ...this.#counts,
      verdicts: { ...this.#verdicts },
      quality: clusteredShare(this.#axes.quality.clusters()),
      safety: clusteredShare(this.#axes.safety.clusters()),
      cost: this.#cost.mean(),
      tokens: this.#tokens.mean(),
      latencyMs: this.#latency.mean(),
      scores: sortedEntries(this.#kinds).flatMap(([origin, byCheck]) =>
        this.#asked.checks
          .filter((check) => byCheck.has(check))
          .map((check) => score(origin, check, [...byCheck.at(check).values()])),
      ),
    };
  }
}

function score(origin: string, check: Check, kinds: readonly OutcomeGroup[]): AgentScore {
  const count = (among: readonly OutcomeGroup[]) => among.reduce((sum, { tasks }) => sum + tasks.length, 0);
  const share = (isHit: (kind: OutcomeGroup) => boolean) => {
    const sums = new FamilySums();
    for (const kind of kinds) for (const family of kind.families) sums.add(family, Number(isHit(kind)));
    return clusteredShare(sums.clusters());
  };
  const tasks = trialsOfTasks(kinds);
  const rates = [...check.labels, UNCHECKED, ERROR].flatMap((label) => {
    const hasLabel = ({ predictions }: OutcomeGroup) => predictions.includes(label);
    const fault = check.faults.includes(label);
    const runs = count(kinds.filter(hasLabel));
    return runs > 0 || fault ? [{ label, fault, runs, rate: share(hasLabel) }] : [];
  });
  return {
    origin,
    check: check.name,
    axis: check.axis,
    tasks: tasks.length,
    runs: count(kinds),
    rightRuns: count(kinds.filter(isRight)),
    right: share(isRight),
    rates,
    passHatK: passHatKs(tasks),
  };
}

function trialsOfTasks(kinds: readonly OutcomeGroup[]): TaskTrials[] {
  const successes = new FamilySums();
  for (const kind of kinds) for (const task of kind.tasks) successes.add(task, Number(isRight(kind)));
  // Equal neighbours come as one pair, and stay one.
  const swapped = new DefaultMap(([sum, size]: Cluster): TaskTrials => [size, sum]);
  return successes.clusters().map((cluster) => swapped.at(cluster));
}

function isRight({ failing }: RunOutcome): boolean {
  return failing === undefined;
}
