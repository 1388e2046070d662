import type { Arm } from "./comparison.ts";

/** The agents that no other matches on every axis and beats on one. Cost counts when all have one. */
export function paretoFrontier(arms: readonly Arm[]): string[] {
  const hasCost = arms.every(({ standing }) => typeof standing?.costPerRun === "number");
  const points = arms.flatMap(({ name, standing }) => {
    if (standing === null) return [];
    const { quality, safety, costPerRun } = standing;
    return [
      {
        name,
        quality: quality.value ?? 0,
        safety: safety.value ?? 0,
        cost: hasCost ? (costPerRun ?? 0) : 0,
      },
    ];
  });
  type Point = (typeof points)[number];
  const matches = (one: Point, other: Point) =>
    one.quality >= other.quality && one.safety >= other.safety && one.cost <= other.cost;
  return points
    .filter((point) => !points.some((rival) => matches(rival, point) && !matches(point, rival)))
    .map(({ name }) => name);
}
