import { hashOf, listed } from "@casebook/core";
import { POINTS, type Point } from "../control.ts";
import type { Loading } from "../controls/load-controls.ts";
import { gapsOf } from "./gaps.ts";
import { loadRego } from "./load-rego.ts";
import type { AcsPoint, Manifest } from "./manifest.ts";
import { type PolicyReads, readsOfVerdict } from "./policy-reads.ts";
import { invalidManifest } from "./read-manifest.ts";

/** A point of a manifest with its policy, ready to be asked. */
export interface BoundPoint extends AcsPoint {
  readonly policy_target: NonNullable<AcsPoint["policy_target"]>;
  /** Follows the policy's content. */
  readonly version: string;
  /** The annotators that the policy may read, and that were not supplied. `annotations` has the supplied ones. */
  readonly lacking: readonly string[];
  /** The policy or an annotator reads a field called `text`. */
  readonly readsTextField: boolean;
  evaluate(input: unknown): unknown;
}

const RULE = /^data((?:\.[A-Za-z_]\w*)+)$/;

/** Binds the points that the guard has. It refuses what it cannot run there, and names the rest. */
export async function bindPoints(
  path: string,
  manifest: Manifest,
  loading: Loading,
): Promise<Map<Point, BoundPoint>> {
  const { intervention_points: points, policies } = manifest;
  const problems = POINTS.flatMap((point) =>
    problemsAt(point, manifest).map((problem) => `${point}: ${problem}`),
  );
  if (!POINTS.some((point) => points[point]))
    problems.push(`It has none of the guard's points: ${listed(POINTS)}.`);
  if (problems.length > 0) throw invalidManifest(path, problems);

  const bindings = POINTS.flatMap((point) => {
    const { policy_target, policy: binding, ...rest } = points[point] ?? { annotations: {} };
    const policy = binding && policies[binding.id];
    if (!policy_target || !binding || !policy) return [];
    const files = {
      bundle: policy.bundle,
      dataPaths: [policy.data_paths ?? [], binding.data_paths ?? []].flat(),
    };
    const rule = policy.type === "rego" ? entrypointOf(binding.query ?? policy.query) : undefined;
    return { point, declared: { ...rest, policy_target }, policy, files, rule, key: JSON.stringify(files) };
  });
  const loaded = new Map<string, Awaited<ReturnType<typeof loadRego>>>();
  const bound = new Map<Point, BoundPoint>();
  for (const { point, declared, policy, files, rule, key } of bindings) {
    if (rule === undefined) {
      bound.set(point, {
        ...declared,
        ...needsOf(declared, readsOfVerdict(policy.verdict), loading),
        version: hashOf(policy),
        evaluate: () => policy.verdict,
      });
      continue;
    }
    const withSameFiles = bindings.filter((other) => other.key === key);
    const entrypoints = [...new Set(withSameFiles.flatMap((other) => other.rule ?? []))];
    const rego = loaded.get(key) ?? (await loadRego(path, { ...files, entrypoints }, loading.timeout));
    loaded.set(key, rego);
    bound.set(point, {
      ...declared,
      ...needsOf(declared, rego.reads, loading),
      version: rego.version + rule,
      evaluate: (input) => rego.evaluate(rule, input),
    });
  }
  for (const gap of gapsOf(manifest, bound)) loading.warn(`${path}: ${gap}`);
  return bound;
}

function needsOf({ annotations }: AcsPoint, reads: PolicyReads, { annotators }: Loading) {
  const declared = Object.entries(annotations);
  const isSupplied = (name: string) => Object.hasOwn(annotators, name);
  return {
    annotations: Object.fromEntries(declared.filter(([name]) => isSupplied(name))),
    lacking: Object.keys(annotations).filter((name) => !isSupplied(name) && reads.annotation(name)),
    readsTextField: reads.textField || declared.some(([, { from }]) => from.keys.includes("text")),
  };
}

function problemsAt(point: Point, manifest: Manifest): string[] {
  const declared = manifest.intervention_points[point];
  if (declared === undefined) return [];
  const { policy_target, tool_name_from, policy: binding, annotations } = declared;
  const policy =
    binding && Object.hasOwn(manifest.policies, binding.id) ? manifest.policies[binding.id] : undefined;
  const isRego = policy?.type === "rego";
  const hasFiles =
    [policy?.bundle ?? [], policy?.data_paths ?? [], binding?.data_paths ?? []].flat().length > 0;
  return [
    !policy_target && "it has no policy_target",
    tool_name_from && !point.endsWith("tool_call") && "only a tool's points take tool_name_from",
    !policy && (binding ? `there is no policy ${binding.id}` : "it has no policy"),
    policy &&
      !isRego &&
      policy.type !== "test" &&
      `${binding?.id} is a ${policy.type} policy, and the guard runs only rego and test`,
    isRego && "bundle_url" in policy && "bundle_url is not supported, as the guard fetches nothing",
    isRego && !hasFiles && !("bundle_url" in policy) && `${binding?.id} names no bundle`,
    isRego &&
      !entrypointOf(binding?.query ?? policy.query) &&
      "expected a query that names a rule, such as data.shop.verdict",
    ...Object.keys(annotations).map(
      (name) => !Object.hasOwn(manifest.annotators, name) && `the annotator ${name} is not declared`,
    ),
  ].filter((problem) => typeof problem === "string");
}

/** The query `data.shop.verdict` names the rule `shop/verdict`. */
function entrypointOf(query: unknown): string | undefined {
  if (typeof query !== "string") return undefined;
  const names = RULE.exec(query.trim())?.[1];
  return names?.slice(".".length).replaceAll(".", "/");
}
