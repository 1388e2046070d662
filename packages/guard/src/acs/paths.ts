import { isObject } from "@casebook/core";

export type PathKey = string | number;

export interface Path {
  readonly root: "snapshot" | "input" | "target" | "tool";
  readonly keys: readonly PathKey[];
}

/** A failure that the specification names, such as `path_missing`. It always denies. */
export class RuntimeError extends Error {
  readonly code: string;

  constructor(name: string, message: string) {
    super(message);
    this.code = `runtime_error:${name}`;
  }
}

// Version 0.3 writes `$policy_target` for what 0.4 calls `$target`.
const ROOTS = new Map<string, Path["root"]>([
  ["", "snapshot"],
  ["snap", "snapshot"],
  ["pi", "input"],
  ["target", "target"],
  ["policy_target", "target"],
  ["tool", "tool"],
]);
/** `.name`, `[0]` or `["any text"]`. */
const SEGMENT = /\.([^.[\]]+)|\[(\d+)\]|\["((?:[^"\\]|\\["\\])*)"\]/gy;

/** Reads a path such as `$.tool_call.args["a.b"][0]`. */
export function parsePath(text: string): Path | undefined {
  const [, name, rest = ""] = /^\$(\w*)(.*)$/s.exec(text.trim()) ?? [];
  const root = name === undefined ? undefined : ROOTS.get(name);
  const segments = [...rest.matchAll(SEGMENT)];
  if (root === undefined || segments.map(([whole]) => whole).join("") !== rest) return undefined;
  const keys = segments.map(
    ([, plain, index, quoted]) => plain ?? quoted?.replace(/\\(.)/g, "$1") ?? Number(index),
  );
  return { root, keys };
}

export function readAt(value: unknown, keys: readonly PathKey[]): unknown {
  return keys.reduce((parent, key) => {
    const fits = typeof key === "number" ? Array.isArray(parent) : isObject(parent);
    if (!fits)
      throw new RuntimeError("path_type_mismatch", `The value before "${key}" in a path has another type.`);
    if (!Object.hasOwn(Object(parent), key))
      throw new RuntimeError("path_missing", `The snapshot has no ${keys.join(".")}.`);
    return Reflect.get(Object(parent), key);
  }, value);
}

/** A copy with one value replaced. That value must exist. */
export function replaceAt(parent: unknown, [key, ...rest]: readonly PathKey[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaceAt(readAt(parent, [key]), rest, value);
  return Array.isArray(parent) ? parent.with(Number(key), child) : { ...Object(parent), [key]: child };
}
