import { normalQuantile } from "./normal-quantile.ts";

/** From this many degrees of freedom, Fisher's expansion is good to nine digits. */
const EXPANSION_FROM = 500;
const ANGLE_PRECISION = 1e-15;

/** The t such that Student's distribution has `confidence` of its mass between -t and t. */
export function studentQuantile(degrees: number, confidence = 0.95): number {
  return degrees >= EXPANSION_FROM
    ? byFisherExpansion(degrees, confidence)
    : byBisection(degrees, confidence);
}

/** The normal quantile, corrected by the first three terms of a series in 1 / degrees. */
function byFisherExpansion(degrees: number, confidence: number): number {
  const z = normalQuantile(confidence);
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  return z + first / degrees + second / degrees ** 2 + third / degrees ** 3;
}

/** Writes t as √degrees · tan(angle), so that the search is between 0 and a right angle. */
function byBisection(degrees: number, confidence: number): number {
  let low = 0;
  let high = Math.PI / 2;
  while (high - low > ANGLE_PRECISION) {
    const middle = (low + high) / 2;
    if (centralMass(middle, degrees) < confidence) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** The mass within ±√degrees · tan(angle), which is a finite series for whole degrees of freedom. */
function centralMass(angle: number, degrees: number): number {
  const isOdd = degrees % 2 === 1;
  const cosine = Math.cos(angle);
  let sum = 0;
  let term = isOdd ? cosine : 1;
  for (let power = isOdd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}
