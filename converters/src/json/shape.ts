import { isObject } from "@casebook/core";
import { z } from "zod";

/** Recorders write null for a field that they lack as often as they leave it out. */
export const optionalText = z.string().nullish();

/** A value that should be a word or a number, as text. Any other is empty. */
export function wordOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Whether a value is an object with at least `least` of the keys, so that losing one hides nothing. */
export function hasKeys(value: unknown, least: number, keys: readonly string[]): boolean {
  if (!isObject(value)) return false;
  let count = 0;
  for (const key of keys) if (key in value) count += 1;
  return count >= least;
}

/** A value that should be text, unless it is blank or something else. */
export function textIn(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

/** A value that should be an object, or an empty one. */
export function fieldsIn(value: unknown): Readonly<Record<string, unknown>> {
  return isObject(value) ? value : {};
}
