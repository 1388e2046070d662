import { formatCount, formatPercent } from "@casebook/core/text";
import type { Estimate } from "@casebook/stats";

/** `86.6% (82.0–90.2)` */
export function formatEstimate({ value, interval }: Estimate): string {
  if (value === null || interval === null) return formatPercent(value);
  return `${formatPercent(value)} (${(interval.low * 100).toFixed(1)}–${(interval.high * 100).toFixed(1)})`;
}

export function formatDollars(dollars: number): string {
  return `$${dollars.toFixed(dollars < 1 ? 4 : 2)}`;
}

export function formatTokens(tokens: number): string {
  return formatCount(Math.round(tokens));
}

export function formatDuration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** A count in which a case is its share of trials: `12`, or `11.67`. */
export function formatShares(count: number): string {
  return formatCount(Number(count.toFixed(2)));
}

/** A change in a share, in percentage points. One that is not zero never shows as zero. */
function formatPoints(change: number): string {
  const points = Math.abs(change * 100);
  const isRoundingError = points < 1e-9;
  if (isRoundingError) return "0.0";
  const sign = change < 0 ? "−" : "+";
  const wouldShowAsZero = points < 0.05;
  return sign + (wouldShowAsZero ? points.toPrecision(1) : points.toFixed(1));
}

/** `−4.2 (−7.9 to −0.5)` */
export function formatDelta({ value, interval }: Estimate, unit = ""): string {
  if (value === null) return "undefined";
  const range = interval === null ? "" : ` (${formatPoints(interval.low)} to ${formatPoints(interval.high)})`;
  return `${formatPoints(value)}${unit}${range}`;
}

export function formatPValue(pValue: number): string {
  return pValue < 0.001 ? "p < 0.001" : `p = ${pValue.toFixed(3)}`;
}
