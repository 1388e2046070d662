import { describeIssues, type Scenario, scenarioSchema, unknownValue } from "@casebook/core";
import type { Combination } from "./cover-pairs.ts";
import { fillTemplate, placeholdersIn, TemplateProblem } from "./fill-template.ts";
import type { Behaviour, Plan } from "./plan.ts";

/** A mistake in a plan, at a place that the reader of its file can turn into a line. */
export class PlanProblem extends Error {
  readonly path: PropertyKey[];

  constructor(path: PropertyKey[], message: string) {
    super(message);
    this.path = path;
  }
}

/** A dimension, with the values that one behaviour takes. */
export interface Axis {
  readonly dimension: string;
  readonly values: readonly (readonly [name: string, value: unknown])[];
}

/** The dimensions that a behaviour names, itself or through their values. */
export function axesOf(
  { only, description: _description, ...templates }: Behaviour,
  plan: Plan,
  path: PropertyKey[],
): Axis[] {
  if (plan.behaviours.filter(({ name }) => name === templates.name).length > 1)
    throw new PlanProblem([...path, "name"], `another behaviour is named ${templates.name}`);
  const dimensions = new Map(Object.entries(plan.dimensions));
  const used = new Set([...Object.keys(only), ...placeholdersIn(templates)]);
  const axes = new Map<string, Axis>();
  for (const placeholder of used) {
    const [dimension = "", field] = placeholder.split(".");
    const all = dimensions.get(dimension);
    if (all === undefined)
      throw new PlanProblem(path, unknownValue("dimension", dimension, dimensions.keys()));
    const unknownName = only[dimension]?.find((name) => !Object.hasOwn(all, name));
    if (unknownName !== undefined)
      throw new PlanProblem(
        [...path, "only", dimension],
        unknownValue("value", unknownName, Object.keys(all)),
      );
    const values = Object.entries(all).filter(([name]) => only[dimension]?.includes(name) ?? true);
    const parts = values.map(([, value]) => (field === undefined ? value : Object(value)[field]));
    for (const inner of placeholdersIn(parts)) used.add(inner);
    axes.set(dimension, { dimension, values });
  }
  return [...dimensions.keys()].flatMap((dimension) => axes.get(dimension) ?? []);
}

export function scenarioOf(
  { name, only: _only, description: _description, ...templates }: Behaviour,
  axes: readonly Axis[],
  row: Combination,
  { origin, path }: { origin: string; path: PropertyKey[] },
): Scenario {
  const chosen = axes.map(({ dimension, values }, index) => {
    const [valueName = "", value] = values[row[index] ?? 0] ?? [];
    return { dimension, valueName, value };
  });
  const values = new Map(chosen.map(({ dimension, value }) => [dimension, value]));
  const filled = Object.entries(templates).map(([field, template]) => {
    try {
      const value = fillTemplate(template, values);
      return [field, field === "turns" ? turnsOf(value) : value];
    } catch (error) {
      throw error instanceof TemplateProblem ? new PlanProblem([...path, field], error.message) : error;
    }
  });
  const parsed = scenarioSchema.safeParse({
    task: [name, ...chosen.map(({ valueName }) => valueName)].join("."),
    origin,
    tags: {
      behaviour: name,
      ...Object.fromEntries(chosen.map(({ dimension, valueName }) => [dimension, valueName])),
    },
    ...Object.fromEntries(filled),
  });
  if (!parsed.success) {
    throw new PlanProblem(
      [...path, ...(parsed.error.issues[0]?.path.slice(0, 1) ?? [])],
      describeIssues(parsed.error).join("; "),
    );
  }
  if (!parsed.data.expect && !parsed.data.forbid) throw new PlanProblem(path, "expected expect or forbid");
  return parsed.data;
}

/** A turn that comes out blank is left out, so a dimension can vary how many there are. */
function turnsOf(filled: unknown): unknown[] {
  const turns = [filled].flat(2).map((turn) => (typeof turn === "string" ? turn.trim() : turn));
  return turns.filter((turn) => turn !== "" && turn !== null);
}
