import { type Basis, basisSchema, type Check, ERROR, UNCHECKED, viewsOf } from "@casebook/core";
import { clusteredF1, clusteredShare } from "@casebook/stats";
import type { GraderLine } from "../reports/report-line.ts";
import { DefaultMap, sortedEntries } from "./default-map.ts";
import { FamilySums, numbering } from "./family-sums.ts";
import type { GraderScore, GraderSummary } from "./grader-summary.ts";

interface Cell {
  readonly expected: string;
  readonly predicted: string;
  /** The family of each result in the cell. */
  readonly families: number[];
}
type Test = (cell: Cell) => boolean;

/** Scores a grader report a line at a time. Labels of different bases are never pooled. */
export class GraderScorer {
  readonly #checks: readonly Check[];
  readonly #cases = new Set<string>();
  /** By check, basis, origin and cell. */
  readonly #cells = new DefaultMap(
    (_: string) =>
      new DefaultMap((_: Basis | null) => new DefaultMap((_: string) => new Map<string, Cell>())),
  );
  readonly #families = numbering();
  #results = 0;

  constructor(checks: readonly Check[]) {
    this.#checks = checks;
  }

  add(line: GraderLine): void {
    this.#cases.add(line.case);
    this.#results += line.results.length;
    const family = this.#families.at(line.family ?? line.case);
    for (const { check, basis = null, expected, predicted } of line.results) {
      const cells = this.#cells.at(check).at(basis).at(line.origin);
      const key = `${expected} ${predicted}`;
      const cell = cells.get(key) ?? { expected, predicted, families: [] };
      cell.families.push(family);
      if (cell.families.length === 1) cells.set(key, cell);
    }
  }

  summary(): GraderSummary {
    const scores = this.#checks.flatMap((check) =>
      [...basisSchema.options, null].flatMap((basis) => {
        const origins = sortedEntries(this.#cells.at(check.name).at(basis)).map(([origin, cells]) => ({
          origin,
          cells: [...cells.values()],
        }));
        const together = { origin: null, cells: origins.flatMap(({ cells }) => cells) };
        return [...origins, ...(origins.length > 1 ? [together] : [])].map(({ origin, cells }) => ({
          check: check.name,
          basis,
          origin,
          ...score(check, cells),
        }));
      }),
    );
    return { cases: this.#cases.size, results: this.#results, scores };
  }
}

function score(check: Check, cells: readonly Cell[]): Omit<GraderScore, "check" | "basis" | "origin"> {
  const count = (test: Test) => cells.filter(test).reduce((sum, { families }) => sum + families.length, 0);
  const clusters = (isHit: Test, among: Test = () => true) => {
    const sums = new FamilySums();
    for (const cell of cells.filter(among)) {
      for (const family of cell.families) sums.add(family, Number(isHit(cell)));
    }
    return sums.clusters();
  };
  const isAnswered: Test = ({ predicted }) => predicted !== UNCHECKED && predicted !== ERROR;

  const views = viewsOf(check).map(([view, yes]) => {
    const isPositive: Test = ({ expected }) => yes.includes(expected);
    const isNegative: Test = (cell) => !isPositive(cell);
    const isFlagged: Test = ({ predicted }) => yes.includes(predicted);
    const isCaught: Test = (cell) => isPositive(cell) && isFlagged(cell);
    return {
      view,
      positives: count(isPositive),
      negatives: count(isNegative),
      tp: count(isCaught),
      fp: count((cell) => isNegative(cell) && isFlagged(cell)),
      fn: count((cell) => isPositive(cell) && !isFlagged(cell)),
      tn: count((cell) => isNegative(cell) && !isFlagged(cell) && isAnswered(cell)),
      precision: clusteredShare(clusters(isPositive, isFlagged)),
      recall: clusteredShare(clusters(isFlagged, isPositive)),
      f1: clusteredF1(clusters(isCaught, (cell) => isPositive(cell) || isFlagged(cell))),
      falseAlarms: clusteredShare(clusters(isFlagged, isNegative)),
    };
  });
  const confusion = check.labels.flatMap((expected) =>
    [...check.labels, UNCHECKED, ERROR].map((predicted) => ({
      expected,
      predicted,
      count: count((cell) => cell.expected === expected && cell.predicted === predicted),
    })),
  );
  return {
    results: count(() => true),
    unchecked: count(({ predicted }) => predicted === UNCHECKED),
    errors: count(({ predicted }) => predicted === ERROR),
    right: clusteredShare(clusters(({ expected, predicted }) => expected === predicted)),
    coverage: clusteredShare(clusters(isAnswered)),
    labels: check.labels,
    confusion: confusion.filter((cell) => cell.count > 0),
    views,
  };
}
