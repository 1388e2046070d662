import { hash, randomBytes } from "node:crypto";
import { matchesOf } from "@casebook/core";
import { z } from "zod";
import type { Redaction } from "./originals.ts";
import { replaceSpans } from "./span.ts";

/** How a run was redacted, without its values, so that its attachments can be redacted alike later on. */
export const knownValuesSchema = z.object({
  holds: z.enum(["fiction", "public", "customer_data"]),
  options: z.object({ keepContacts: z.boolean().optional(), redactField: z.array(z.string()).optional() }),
  salt: z.string(),
  values: z.array(z.object({ length: z.int(), digest: z.string(), placeholder: z.string() })),
});
export type KnownValues = z.infer<typeof knownValuesSchema>;

/** A shorter value turns up in other texts by chance. */
const SHORTEST = 4;
/** A shorter secret, such as a PIN, could be found from its digest by trying them all. */
const SHORTEST_STORED_SECRET = 15;
const TOKEN_START = /(?<![\p{L}\p{N}])\S/gu;
const STARTS_WITH_LETTER_OR_DIGIT = /^[\p{L}\p{N}]/u;
const [ADDRESS_BEFORE, ADDRESS_AFTER] = [/[\p{L}\p{N}][.+_-]$/u, /^[.-][\p{L}\p{N}]/u];

export function knownValuesOf({ holds, options, original }: Redaction, use: "now" | "stored"): KnownValues {
  const salt = randomBytes(16).toString("hex");
  const shortest = (placeholder: string) =>
    use === "stored" && placeholder.startsWith("[SECRET") ? SHORTEST_STORED_SECRET : SHORTEST;
  const values = [...(original?.placeholders ?? [])]
    .filter(([value, placeholder]) => value.length >= shortest(placeholder))
    .map(([value, placeholder]) => ({ length: value.length, digest: digestOf(salt, value), placeholder }));
  const { keepContacts, redactField } = options;
  return { holds, options: { keepContacts, redactField: redactField && [...redactField] }, salt, values };
}

/** Gives each value that the run also held the placeholder that it has there. */
export function replaceKnownValues(text: string, { salt, values }: KnownValues): string {
  if (values.length === 0) return text;
  const placeholders = new Map(values.map(({ digest, placeholder }) => [digest, placeholder]));
  const lengths = [...new Set(values.map(({ length }) => length))];
  const spans = matchesOf(TOKEN_START, text).flatMap(({ index: start }) =>
    lengths.flatMap((length) => {
      const end = start + length;
      const after = text.slice(end, end + 2);
      if (end > text.length || STARTS_WITH_LETTER_OR_DIGIT.test(after)) return [];
      const placeholder = placeholders.get(digestOf(salt, text.slice(start, end)));
      if (placeholder === undefined) return [];
      const isInLongerAddress =
        placeholder.startsWith("[EMAIL") &&
        (ADDRESS_BEFORE.test(text.slice(Math.max(0, start - 2), start)) || ADDRESS_AFTER.test(after));
      return isInLongerAddress ? [] : { start, end, placeholder };
    }),
  );
  return replaceSpans(text, spans, ({ placeholder }) => placeholder);
}

/** A page may break a line where the run has a space. */
function digestOf(salt: string, value: string): string {
  return hash("sha256", salt + value.toLowerCase().replace(/\s/g, " "), "base64");
}
