import type { CompiledRego } from "./compile-rego.ts";

/** What a policy can read of its input, as far as its text shows. Whatever is in doubt counts as read. */
export interface PolicyReads {
  annotation(name: string): boolean;
  /** It names a field called `text`. */
  readonly textField: boolean;
}

const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/.source;
const STRING_OR_COMMENT = new RegExp(`(${STRING})|#.*`, "g");
/** Each use of `input`, with the field that it takes and the field within that. Strings are passed over. */
const INPUT_USE = new RegExp(
  String.raw`${STRING}|\bobject\.get\(\s*input\s*,\s*"(?<got>\w+)"|(?<![\w.])(?<word>input)\b(?:\.(?<field>\w+)(?:\.(?<name>\w+))?)?`,
  "g",
);
/** A template string holds code. */
const TEMPLATE = /(?<![^\s(,=[{:])\$["`]/;

export function readsOfRego({ wasm, data, sources }: CompiledRego): PolicyReads {
  // Wasm holds each name and string of a policy, and ends it with a zero byte.
  const bytes = Buffer.from(wasm);
  const textField = bytes.includes("\0text\0") || bytes.includes(".text\0") || data.includes('"text"');
  return { annotation: annotationsReadBy(sources), textField };
}

/** A `test` policy reads nothing, but its transform may name the field. */
export function readsOfVerdict(verdict: unknown): PolicyReads {
  return { annotation: () => false, textField: /\btext\b/.test(JSON.stringify(verdict ?? null)) };
}

export function annotationsReadBy(sources: readonly string[] | undefined): PolicyReads["annotation"] {
  if (sources === undefined || sources.some((source) => TEMPLATE.test(source))) return () => true;
  const code = sources.map((source) => source.replace(STRING_OR_COMMENT, "$1")).join("\n");
  const named = new Set<string>();
  for (const { groups = {} } of code.matchAll(INPUT_USE)) {
    const { got, word, name } = groups;
    const field = groups.field ?? got;
    const isString = got === undefined && word === undefined;
    if (isString || (field !== undefined && field !== "annotations")) continue;
    if (name === undefined) return () => true;
    named.add(name);
  }
  return (name) => named.has(name);
}
