import { realpath } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CasebookError, unlessMissing } from "@casebook/core";
import { parseControlFile } from "../controls/read-control-file.ts";
import { type AcsPoint, type AcsPolicy, type Manifest, manifestSchema } from "./manifest.ts";

const URL_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

/** A manifest with all that it extends merged in, and with the paths of its files made absolute. */
export async function readManifest(path: string): Promise<Manifest> {
  const top = await unlessMissing(realpath(path), resolve(path));
  return readWithParents(top, [], dirname(top));
}

export function invalidManifest(path: string, problems: readonly string[]): CasebookError {
  return new CasebookError("unsupported_manifest", `The guard cannot run ${path}.`, { problems });
}

async function readWithParents(path: string, children: readonly string[], root: string): Promise<Manifest> {
  const own = withAbsoluteFiles(await parseControlFile(path, manifestSchema), dirname(path));
  const refuse = (problem: string) => invalidManifest(path, [problem]);
  let merged = own;
  for (const reference of own.extends) {
    if (typeof reference !== "string" || URL_SCHEME.test(reference))
      throw refuse("extends names a URL, and the guard fetches nothing. Save that manifest beside this one.");
    const named = resolve(dirname(path), reference);
    const parent = await unlessMissing(realpath(named), named);
    const fromRoot = relative(root, parent);
    if (fromRoot.split(sep)[0] === ".." || isAbsolute(fromRoot))
      throw refuse(`extends ${reference}, which is outside the folder of the first manifest.`);
    if ([...children, path].includes(parent)) throw refuse(`extends ${reference}, which makes a cycle.`);
    merged = merge(merged, await readWithParents(parent, [...children, path], root), (what) =>
      refuse(`${what} differs from that of ${reference}.`),
    );
  }
  return merged;
}

function withAbsoluteFiles(manifest: Manifest, folder: string): Manifest {
  const makeAbsolute = (holder: Pick<AcsPolicy, "data" | "data_paths">) => {
    holder.data_paths = [holder.data_paths ?? [], holder.data ?? []]
      .flat()
      .map((file) => resolve(folder, file));
    holder.data = undefined;
  };
  for (const policy of Object.values(manifest.policies)) {
    policy.bundle &&= resolve(folder, policy.bundle);
    makeAbsolute(policy);
  }
  for (const { policy } of Object.values(manifest.intervention_points)) if (policy) makeAbsolute(policy);
  return manifest;
}

/** Merging only adds. What two manifests both define must be the same, apart from a point's annotations. */
function merge(child: Manifest, parent: Manifest, conflict: (what: string) => Error): Manifest {
  function either<Value>(what: string, left: Value, right: Value): Value {
    if (left !== undefined && right !== undefined && !isDeepStrictEqual(left, right)) throw conflict(what);
    return left ?? right;
  }
  function union<Value>(
    what: string,
    left: Record<string, Value>,
    right: Record<string, Value>,
    join = either<Value>,
  ) {
    const joined = new Map(Object.entries(left));
    for (const [name, value] of Object.entries(right)) {
      const known = joined.get(name);
      joined.set(name, known === undefined ? value : join(`${what}.${name}`, known, value));
    }
    return Object.fromEntries(joined);
  }
  const joinPoints = (what: string, left: AcsPoint, right: AcsPoint): AcsPoint => ({
    policy_target: either(what, left.policy_target, right.policy_target),
    policy_target_kind: either(what, left.policy_target_kind, right.policy_target_kind),
    tool_name_from: either(what, left.tool_name_from, right.tool_name_from),
    policy: either(what, left.policy, right.policy),
    annotations: union(`${what}.annotations`, left.annotations, right.annotations),
  });
  either(
    "the version",
    child.agent_control_specification_version,
    parent.agent_control_specification_version,
  );
  return {
    ...child,
    policies: union("policies", child.policies, parent.policies),
    intervention_points: union<AcsPoint>(
      "intervention_points",
      child.intervention_points,
      parent.intervention_points,
      joinPoints,
    ),
    tools: union("tools", child.tools, parent.tools),
    annotators: union("annotators", child.annotators, parent.annotators),
    approval: either("approval", child.approval, parent.approval),
  };
}
