import { addTo } from "@casebook/core";
import { z } from "zod";
import { exclusionSchema } from "./exclusions.ts";

const values = z.array(z.string()).default([]);

export const filtersSchema = z.object({
  origin: values,
  agent: values,
  check: values,
  split: values,
  set: values,
  basis: values,
  label: values,
  tag: z.array(z.string().regex(/^[^=]+=/, "expected KEY=VALUE, such as suite=banking")).default([]),
  exclude: z.array(exclusionSchema).default([]),
  confirmed: z.boolean().default(false),
  heldout: z.boolean().default(false),
});

/** Values of one filter, or of one tag, are alternatives. Different filters must all hold. */
export type Filters = z.input<typeof filtersSchema>;

/** The options, such as `--origin`, that the filters were given by. */
export function givenFilters(filters: Filters): string[] {
  return Object.entries(filters)
    .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
    .map(([name]) => `--${name}`);
}

/** Whether the filters choose among labels, and so leave out every open item. */
export function filtersLabels({ confirmed, basis = [], label = [] }: Filters): boolean {
  return confirmed === true || basis.length > 0 || label.length > 0;
}

/** A filter with no values allows everything. */
export function allows(wanted: readonly string[], value: string): boolean {
  return wanted.length === 0 || wanted.includes(value);
}

/** The values of `KEY=VALUE` pairs, by key. */
export function wantedTags(pairs: readonly string[]): [string, string[]][] {
  const byKey = new Map<string, string[]>();
  for (const pair of pairs) {
    const key = pair.slice(0, pair.indexOf("="));
    addTo(byKey, key, pair.slice(key.length + 1));
  }
  return [...byKey];
}
