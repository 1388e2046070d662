import { hash } from "node:crypto";
import { RE2JS, RE2JSException } from "re2js";
import { z } from "zod";
import { sprintf } from "./sprintf.ts";

/** In a replacement: `$$`, `${name}` or `$name`. */
const GROUP_REFERENCE = /\$(?:\$|\{(\w+)\}|(\w+))/g;
const NANOSECONDS_PER_MS = 1e6;

const text = z.string();
const texts = z.union([text, z.array(text)]).transform((value) => [value].flat());

/** As in OPA, a wrong type or a bad pattern leaves the call undefined. */
function builtIn<Values>(schema: z.ZodType<Values>, work: (values: Values) => unknown) {
  return (given: unknown[]): unknown => {
    const parsed = schema.safeParse(given);
    try {
      return parsed.success ? work(parsed.data) : undefined;
    } catch (error) {
      if (error instanceof RE2JSException || error instanceof URIError) return undefined;
      throw error;
    }
  };
}

/** The functions that OPA's Wasm leaves to its host, and that the guard supplies. */
export const BUILT_INS: ReadonlyMap<string, (given: unknown[]) => unknown> = new Map([
  ["sprintf", builtIn(z.tuple([text, z.array(z.unknown())]), ([format, values]) => sprintf(format, values))],
  [
    "regex.find_n",
    builtIn(z.tuple([text, text, z.int()]), ([pattern, value, count]) =>
      matchesIn(value, pattern, count).map(({ start, end }) => value.slice(start, end)),
    ),
  ],
  ["regex.replace", builtIn(z.tuple([text, text, text]), (values) => replaceMatches(...values))],
  ["regex.split", builtIn(z.tuple([text, text]), ([pattern, value]) => splitAtMatches(value, pattern))],
  [
    "strings.any_prefix_match",
    builtIn(z.tuple([texts, texts]), ([values, starts]) =>
      values.some((value) => starts.some((start) => value.startsWith(start))),
    ),
  ],
  [
    "strings.any_suffix_match",
    builtIn(z.tuple([texts, texts]), ([values, ends]) =>
      values.some((value) => ends.some((end) => value.endsWith(end))),
    ),
  ],
  [
    "strings.count",
    builtIn(z.tuple([text, text]), ([value, part]) =>
      part === "" ? [...value].length + 1 : value.split(part).length - 1,
    ),
  ],
  ["urlquery.decode", builtIn(z.tuple([text]), ([value]) => decodeURIComponent(value.replaceAll("+", " ")))],
  ["crypto.sha256", builtIn(z.tuple([text]), ([value]) => hash("sha256", value, "hex"))],
  ["time.now_ns", () => Date.now() * NANOSECONDS_PER_MS],
]);

/** A negative `limit` means all. As in Go, an empty match right after another match is left out. */
function matchesIn(value: string, pattern: string, limit = -1) {
  const compiled = RE2JS.compile(pattern);
  const matcher = compiled.matcher(value);
  const matches: { start: number; end: number; groups: Map<string, string> }[] = [];
  const names = Object.entries<number>(compiled.namedGroups());
  while (matches.length !== limit && matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (start === end && start === matches.at(-1)?.end) continue;
    const groups = new Map<string, string>();
    for (let group = 0; group <= compiled.groupCount(); group += 1)
      groups.set(`${group}`, matcher.group(group) ?? "");
    for (const [name, group] of names) groups.set(name, matcher.group(group) ?? "");
    matches.push({ start, end, groups });
  }
  return matches;
}

function replaceMatches(value: string, pattern: string, template: string): string {
  let replaced = "";
  let position = 0;
  for (const { start, end, groups } of matchesIn(value, pattern)) {
    const expanded = template.replace(GROUP_REFERENCE, (whole, braced?: string, bare?: string) =>
      whole === "$$" ? "$" : (groups.get(braced ?? bare ?? "") ?? ""),
    );
    replaced += value.slice(position, start) + expanded;
    position = end;
  }
  return replaced + value.slice(position);
}

function splitAtMatches(value: string, pattern: string): string[] {
  if (value === "") return pattern === "" ? [] : [""];
  const parts: string[] = [];
  const matches = matchesIn(value, pattern);
  for (const [index, { start, end }] of matches.entries()) {
    if (end > 0) parts.push(value.slice(matches[index - 1]?.end ?? 0, start));
  }
  const last = matches.at(-1);
  return last?.start === value.length ? parts : [...parts, value.slice(last?.end ?? 0)];
}
