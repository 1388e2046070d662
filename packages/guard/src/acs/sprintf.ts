import { compareText, isObject } from "@casebook/core";

/** Such as `%-8.2f`: a flag, a width, a precision and the verb. */
const VERB = /%([-0]?)(\d*)(?:\.(\d+))?(.?)/gs;

/** Rego's `sprintf`, for the verbs `v`, `s`, `d`, `f` and `q`. Any other throws, and so denies. */
export function sprintf(format: string, values: readonly unknown[]): string {
  let next = 0;
  return format.replace(
    VERB,
    (_, flag: string, width: string, precision: string | undefined, verb: string) => {
      if (verb === "%") return "%";
      if (next >= values.length) return `%!${verb}(MISSING)`;
      const text = formatted(values[next], verb, precision);
      next += 1;
      return flag === "-" ? text.padEnd(Number(width)) : text.padStart(Number(width), flag || " ");
    },
  );
}

function formatted(value: unknown, verb: string, precision: string | undefined): string {
  if (verb === "f" && typeof value === "number") return value.toFixed(Number(precision ?? 6));
  if (!/[vsdq]/.test(verb)) throw new Error(`The guard's sprintf has no %${verb} for this value.`);
  const text = typeof value === "string" ? value : asRego(value);
  if (verb === "q") return JSON.stringify(text);
  return precision === undefined || typeof value === "number"
    ? text
    : [...text].slice(0, Number(precision)).join("");
}

function asRego(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asRego).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort(compareText);
  return `{${keys.map((key) => `${JSON.stringify(key)}: ${asRego(value[key])}`).join(", ")}}`;
}
