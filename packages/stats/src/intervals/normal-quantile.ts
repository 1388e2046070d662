import { probit } from "simple-statistics";

/** The z such that the normal distribution has `confidence` of its mass between -z and z. */
export function normalQuantile(confidence: number): number {
  // The library's value is good to seven digits. One Newton step on the mass's series makes it exact.
  const z = probit((1 + confidence) / 2);
  const density = Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
  let series = 0;
  let term = z;
  for (let odd = 3; term > series * Number.EPSILON; odd += 2) {
    series += term;
    term *= z ** 2 / odd;
  }
  return z - series + confidence / (2 * density);
}
