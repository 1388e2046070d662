const ROUNDING_ERROR = 1e-9;

/** Holm's adjustment for testing several things at once, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const ascending = [...pValues.entries()].sort(([, left], [, right]) => left - right);
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, [position, pValue]] of ascending.entries()) {
    highest = Math.max(highest, Math.min(1, pValue * (pValues.length - rank)));
    adjusted[position] = highest;
  }
  return adjusted;
}

/** Whether a p-value is at or under `alpha`. An exact test can land on it, so rounding must not decide. */
export function isSignificant(pValue: number, alpha = 0.05): boolean {
  return pValue <= alpha * (1 + ROUNDING_ERROR);
}
