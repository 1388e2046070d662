import { isDeepStrictEqual } from "node:util";
import { isObject } from "@casebook/core";
import { type Question, valueIn } from "../control.ts";
import type { BoundPoint } from "./bind-points.ts";
import { type PathKey, RuntimeError, readAt, replaceAt } from "./paths.ts";

/** A snapshot, and where in it the text, the arguments or the result stands. */
export interface Shaped {
  readonly snapshot: Readonly<Record<string, unknown>>;
  readonly valuePath: readonly PathKey[];
  /** The same shape with no text. A policy that does not allow that is not written for this shape. */
  readonly blank?: Shaped;
}

const WRAPPERS: readonly unknown[] = ["text", "content", "value"];

/**
 * The specification leaves the snapshot's shape to the host, so the guard follows the manifest's target: `$.target`
 * or `$.output.content` gets the value there.
 *
 * Some policies read a result as plain text, and some as `{ text }`. Given the other shape, a policy would find
 * nothing and allow it. So such a result is returned in both shapes, and the policy is asked about each.
 */
export function snapshotsFor(question: Question, callId: string, bound: BoundPoint): Shaped[] {
  const [first, second] = bound.policy_target.keys;
  const value = valueIn(question);
  const host = question.snapshot;
  const withField = (name: string, fields: object) => ({
    [name]: { ...(isObject(host[name]) && host[name]), ...fields },
  });
  const wrapperIn = (name: string) => (first === name && WRAPPERS.includes(second) ? second : undefined);
  const shaped = (fields: object, valuePath: PathKey[]): Shaped =>
    first === "target"
      ? { snapshot: { ...host, ...fields, target: value }, valuePath: ["target"] }
      : { snapshot: { ...host, ...fields }, valuePath };

  if ("text" in question) {
    // A policy that never names the field takes the whole target for the text.
    const isWhole = first === question.point && second === undefined && !isObject(host[first]);
    const plain = (text: unknown) => shaped({ [question.point]: text }, [question.point]);
    if (isWhole && !bound.readsTextField) return [plain(value)];
    const key = wrapperIn(question.point) ?? "text";
    const inField = shaped(withField(question.point, { [key]: value }), [question.point, key]);
    // One that names it may do so for another point only.
    return isWhole ? [inField, { ...plain(value), blank: plain("") }] : [inField];
  }
  const call = withField("tool_call", { id: callId, name: question.tool, args: question.arguments });
  if (question.point === "pre_tool_call") return [shaped(call, ["tool_call", "args"])];

  const bare = shaped({ ...call, tool_result: value }, ["tool_result"]);
  const wrapped = (key: PathKey) =>
    shaped({ ...call, tool_result: { [key]: value, is_error: question.failed } }, ["tool_result", key]);
  const key = wrapperIn("tool_result");
  if (key !== undefined) {
    const isWrappedAlready = key !== "value" && isObject(value) && key in value;
    return [isWrappedAlready ? bare : wrapped(key)];
  }
  return typeof value === "string" && first !== "target" ? [bare, wrapped("text")] : [bare];
}

/** The text, the arguments or the result after a transform at `keys` of the snapshot. Nothing else may change. */
export function transformedValue(
  { snapshot, valuePath }: Shaped,
  keys: readonly PathKey[],
  value: unknown,
): unknown {
  try {
    // A policy may put plain text in the place of the whole `{ text }`.
    if (
      typeof value === "string" &&
      keys.length === 1 &&
      keys[0] === valuePath[0] &&
      valuePath[0] !== "tool_call"
    )
      return value;
    const changed = replaceAt(snapshot, keys, value);
    const result = readAt(changed, valuePath);
    if (isDeepStrictEqual(changed, replaceAt(snapshot, valuePath, result))) return result;
  } catch (error) {
    if (!(error instanceof RuntimeError)) throw error;
  }
  throw new RuntimeError(
    "transform_invalid",
    "The transform's path is not in the text, the arguments or the result.",
  );
}
