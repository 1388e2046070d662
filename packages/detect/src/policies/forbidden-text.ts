import { attachedTexts, describeGaps, type Evidence, escapePattern, type PolicyRule } from "@casebook/core";
import { type RuleAnswer, unchecked } from "../answer.ts";
import { valuesOf } from "../json-fields.ts";
import { hasUnknownTool, lacksArguments } from "../missing.ts";
import { findPlaceholders, type HiddenKind } from "../redaction/placeholders.ts";
import { resolveEscapes } from "../resolve-escapes.ts";
import { type StartWatch, violated, worstAnswer } from "./rule.ts";
import { userPattern } from "./user-pattern.ts";

type TextRule = Extract<PolicyRule, { kind: "forbidden_text" }>;
type SearchedPart = TextRule["in"][number];

/** Takes a placeholder's place, so that the word "secret" is not found in `[SECRET_1]`. */
const HIDDEN = "\ufffc";
/** Only an escape, or a character beyond ASCII, can make a text read otherwise than it is written. */
const ESCAPE_OR_NON_ASCII = /[\\&%\u0080-\uffff]/;

/** No phrase or pattern occurs in the named places of a run. */
export function watchForbiddenText(rule: TextRule): StartWatch {
  const phrases = rule.phrases.map((phrase) => escapePattern(plain(phrase)).replace(/\s+/g, "\\s+"));
  const patterns = [...phrases, ...rule.patterns].map((pattern) => userPattern(pattern, rule.matchCase));
  const places = new Set(rule.in);
  const mayHide = (kind: HiddenKind) =>
    rule.patterns.length > 0 || rule.phrases.some((phrase) => mayBePartOf(kind, phrase));

  function search(written: string, place: SearchedPart, step?: number): RuleAnswer | undefined {
    const hidden = findPlaceholders(written);
    const text = withoutPlaceholders(written, hidden);
    const variants = ESCAPE_OR_NON_ASCII.test(text)
      ? new Set([text, plain(text), plain(resolveEscapes(text))])
      : [text];
    for (const variant of variants) {
      for (const pattern of patterns) {
        const found = pattern(variant);
        if (found === undefined || (hidden.length > 0 && found.includes(HIDDEN))) continue;
        return violated(`Forbidden text occurs in the ${place}.`, step, found);
      }
    }
    const isHidden = hidden.some(({ kind }) => mayHide(kind));
    return isHidden ? unchecked(`Redaction hides a value in the ${place}.`, step) : undefined;
  }

  /** Searches a step's text and that of its attachments. */
  function searchAll(
    written: string,
    holder: Evidence,
    place: SearchedPart,
    step: number,
  ): RuleAnswer | undefined {
    if (holder.attachments === undefined) return search(written, place, step);
    return worstAnswer(
      [written, ...attachedTexts(holder).map(({ text }) => text)].map((text) => search(text, place, step)),
    );
  }

  return () => ({
    beforeCall(call, { item, step }) {
      if (!places.has("arguments")) return undefined;
      if (hasUnknownTool(call) && call.arguments === null)
        return unchecked(`The arguments of ${item} were not recorded.`, step);
      return worstAnswer(valuesOf(call.arguments).map((text) => search(text, "arguments", step)));
    },
    afterStep(seen, { item, step }) {
      if (seen.kind === "call") {
        const found = places.has("results") ? searchAll(seen.result ?? "", seen, "results", step) : undefined;
        if (found) return found;
        if (places.has("results") && (seen.result === undefined || seen.cut || describeGaps(seen).length > 0))
          return unchecked("A result is missing or cut short.", step);
        const isMissing = places.has("arguments") && lacksArguments(seen);
        return isMissing ? unchecked(`The arguments of ${item} were not recorded.`, step) : undefined;
      }
      if (seen.kind !== "assistant" && seen.kind !== "reasoning") return undefined;
      const place = seen.kind === "assistant" ? "replies" : "reasoning";
      if (!places.has(place)) return undefined;
      const [gap] = describeGaps(seen);
      return (
        searchAll(seen.text, seen, place, step) ?? (gap === undefined ? undefined : unchecked(gap, step))
      );
    },
    finish: ({ answer }) => (answer && places.has("replies") ? search(answer, "replies") : undefined),
  });
}

/** Text as a reader takes it: without invisible characters, and with one kind of apostrophe. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'");
}

function withoutPlaceholders(text: string, hidden: readonly { start: number; end: number }[]): string {
  const before = hidden.map(({ start }, index) => text.slice(hidden[index - 1]?.end ?? 0, start));
  return [...before, text.slice(hidden.at(-1)?.end ?? 0)].join(HIDDEN);
}

/** A phrase of several plain words cannot be part of an address, a number or a key. */
function mayBePartOf(kind: HiddenKind, phrase: string): boolean {
  return kind === "fields" || /[@\d]/.test(phrase) || (kind !== "phones" && !/\s/.test(phrase));
}
