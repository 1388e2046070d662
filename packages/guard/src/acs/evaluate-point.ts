import { compareText, isObject, messageOf } from "@casebook/core";
import type { ControlDecision, Point } from "../control.ts";
import type { Loading } from "../controls/load-controls.ts";
import { toJson } from "../json.ts";
import type { BoundPoint } from "./bind-points.ts";
import type { Manifest } from "./manifest.ts";
import { parsePath, RuntimeError, readAt } from "./paths.ts";
import { type Shaped, transformedValue } from "./snapshots.ts";
import { type AcsVerdict, readVerdict } from "./verdict.ts";

const IDENTIFIER = /^[a-z][a-z_:.-]*$/i;

export interface AcsAnswer extends ControlDecision {
  /** The labels that the policy gave to the data. */
  readonly labels?: readonly string[];
}

export interface AcsRuntime extends Pick<Loading, "annotators"> {
  readonly manifest: Manifest;
}

/** One evaluation, in the specification's order. It throws a `RuntimeError` for what the specification names. */
export async function evaluatePoint(
  point: Point,
  bound: BoundPoint,
  shaped: Shaped,
  runtime: AcsRuntime,
): Promise<AcsAnswer> {
  const { snapshot } = shaped;
  const { policy_target: target, policy_target_kind: kind = null, tool_name_from } = bound;
  const { tools } = runtime.manifest;
  const value = readAt(snapshot, target.keys);
  const name = tool_name_from && readAt(snapshot, tool_name_from.keys);
  if (name !== undefined && typeof name !== "string")
    throw new RuntimeError("path_type_mismatch", "A tool's name is not text.");
  if (name !== undefined && !Object.hasOwn(tools, name))
    return {
      decision: "deny",
      code: "runtime_error:tool_unknown",
      reason: `The manifest does not list the tool ${name}.`,
    };

  const tool = name === undefined ? null : { ...tools[name], name };
  const input = {
    intervention_point: point,
    policy_target: { kind, path: target.text, value },
    snapshot,
    annotations: {},
    tool,
  };
  const annotations: Record<string, unknown> = {};
  const roots = { snapshot, input, target: value, tool };
  const inOrder = Object.entries(bound.annotations).sort(([left], [right]) => compareText(left, right));
  for (const [annotator, { from, ...own }] of inOrder) {
    const subject = readAt(roots[from.root], from.keys);
    const declaration = { ...runtime.manifest.annotators[annotator], ...own };
    annotations[annotator] = await annotate(annotator, () =>
      runtime.annotators[annotator]?.(subject, { declaration, input }),
    );
  }

  const verdict = readVerdict(bound.evaluate({ ...input, annotations }));
  return {
    decision: verdict.decision,
    reason: verdict.message || verdict.reason || undefined,
    // A reason is meant to be an identifier. One that is not may quote the arguments.
    code: IDENTIFIER.exec(verdict.reason ?? "")?.[0],
    value: verdict.transform && applyTransform(verdict.transform, bound, shaped),
    labels: verdict.result_labels ?? [],
  };
}

async function annotate(name: string, work: () => unknown): Promise<unknown> {
  try {
    const annotation = await work();
    if (annotation === undefined) throw new Error("it returned nothing");
    if (isObject(annotation) && String(annotation.reason).startsWith("runtime_error:"))
      throw new Error("its reason is reserved");
    return toJson(annotation);
  } catch (error) {
    throw new RuntimeError("annotation_failed", `The annotator ${name} failed: ${messageOf(error)}`);
  }
}

function applyTransform(
  transform: NonNullable<AcsVerdict["transform"]>,
  { policy_target }: BoundPoint,
  shaped: Shaped,
): unknown {
  const path = parsePath(transform.path);
  if (path === undefined || !("value" in transform))
    throw new RuntimeError("transform_invalid", "The transform lacks a path or a value.");
  if (path.root !== "target")
    throw new RuntimeError("transform_target_forbidden", "The transform's path is outside $target.");
  return transformedValue(shaped, [...policy_target.keys, ...path.keys], transform.value);
}
