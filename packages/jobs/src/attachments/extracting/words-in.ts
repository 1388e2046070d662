const SEVERAL_WORDS_OR_LONG = /\S\s+\S|\P{ASCII}|.{40}/u;

/** The texts of several words at any depth of some metadata, each once. The rest is numbers, dates and ids. */
export function wordsIn(metadata: unknown): string {
  const sentences = textsIn(metadata).filter(
    (text) => /\p{L}/u.test(text) && SEVERAL_WORDS_OR_LONG.test(text),
  );
  return [...new Set(sentences)].join("\n\n");
}

/** The texts at any depth of a value. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return (value instanceof Map ? [...value.values()] : Object.values(value)).flatMap(textsIn);
}
