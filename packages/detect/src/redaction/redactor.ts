import { escapePattern, matchesOf } from "@casebook/core";
import { findEmails } from "./find-emails.ts";
import { fieldFinder } from "./find-fields.ts";
import { findIbans } from "./find-ibans.ts";
import { findNamedValues } from "./find-named-values.ts";
import { findPhones, type PhoneCandidate } from "./find-phones.ts";
import { findSecrets } from "./find-secrets.ts";
import { findSocialSecurityNumbers } from "./find-social-security-numbers.ts";
import { findPlaceholders, formatPlaceholder } from "./placeholders.ts";
import { type HiddenSpan, replaceSpans, WORD_START } from "./span.ts";

interface Targets {
  readonly contacts: boolean;
  readonly secrets: boolean;
  readonly fields: readonly string[];
}

/** A shorter value turns up elsewhere by chance, and a longer one is too long to put in a pattern. */
const REPEAT_LENGTH = { least: 4, most: 500 };

/** Most runs of a file have the same system prompt and tools, so the last of each is searched only once. */
const lastSetup = new Map<"system" | "tools", { text: string; targets: string; spans: HiddenSpan[] }>();

/**
 * Redacts one run. It studies all the run's texts before it changes any, so that a value which only one
 * place gives away is replaced wherever it is repeated, always by the same placeholder.
 */
export class Redactor {
  readonly counts = { emails: 0, phones: 0, secrets: 0, fields: 0 };
  /** Whether any text that was studied holds something to replace. */
  hasFindings = false;
  /** The placeholder of each value that was replaced, as it was written and as its identity. */
  readonly replaced = new Map<string, string>();
  readonly #targets: Targets;
  readonly #findFields: ReturnType<typeof fieldFinder>;
  readonly #spans = new Map<string, (HiddenSpan | PhoneCandidate)[]>();
  readonly #phones = new Set<string>();
  /** The secrets and fields that were found, and are replaced wherever else they are repeated. */
  readonly #soughtValues = new Map<string, HiddenSpan>();
  readonly #placeholders = new Map<string, string>();
  /** Those that the run held already, from an earlier redaction. They stand for other values. */
  readonly #taken = new Set<string>();
  readonly #issued = { emails: 0, phones: 0, secrets: 0, fields: 0 };
  #repeatPattern: RegExp | undefined;
  #longValues: [string, HiddenSpan][] | undefined;

  constructor(targets: Targets) {
    this.#targets = targets;
    this.#findFields = fieldFinder(targets.fields);
  }

  study(...texts: (string | undefined)[]): void {
    for (const text of texts) if (text) this.#note(text, this.#spansIn(text));
  }

  studySystem(text: string): void {
    this.#note(text, this.#spansInSetup("system", text));
  }

  /** In a tool's schema a field's name leads to its type and not to a value. */
  studySchemas(json: string): void {
    this.#note(
      json,
      this.#spansInSetup("tools", json).filter(({ kind }) => kind !== "fields"),
    );
  }

  redactText(text: string): string {
    const spans = this.#spansIn(text).filter(
      ({ kind, identity }) => kind !== "phones" || this.#phones.has(identity),
    );
    if (this.#soughtValues.size > 0) for (const repeat of this.#repeatsIn(text)) spans.push(repeat);
    spans.sort((left, right) => Number("hasLowPriority" in left) - Number("hasLowPriority" in right));
    return replaceSpans(text, spans, (span) => this.#placeholderOf(span, text.slice(span.start, span.end)));
  }

  /** A JSON value keeps its shape. A number that is replaced becomes a string. */
  redactValue(value: unknown, within: "data" | "named field" | "schema" = "data", name = ""): unknown {
    if (value === null || value === undefined || value === "") return value;
    if (Array.isArray(value)) return value.map((member) => this.redactValue(member, within));
    if (typeof value === "object") {
      const isNamed = (key: string) =>
        within === "data" && this.#targets.fields.some((name) => name.toLowerCase() === key.toLowerCase());
      return Object.fromEntries(
        Object.entries(value).map(([key, member]) => [
          within === "schema" ? key : this.redactText(key),
          this.redactValue(member, isNamed(key) ? "named field" : within, key),
        ]),
      );
    }
    const text = String(value);
    const redacted = this.redactText(text);
    if (within === "named field" && !/^\[[A-Z]+_\d+\]$/.test(redacted))
      return this.#placeholderOf({ kind: "fields", identity: text }, text);
    // A value too short to be known wherever it is repeated, such as a card's code, is known by its key.
    const [named] = this.#targets.secrets && redacted === text ? findNamedValues(`${name}:${text}`) : [];
    if (named?.start === name.length + 1) {
      const end = named.end - named.start;
      return this.#placeholderOf(named, text.slice(0, end)) + text.slice(end);
    }
    return redacted === text ? value : redacted;
  }

  #note(text: string, spans: readonly (HiddenSpan | PhoneCandidate)[]): void {
    for (const { identity } of findPlaceholders(text)) this.#taken.add(identity);
    for (const span of spans) {
      if ("isCertain" in span && !span.isCertain) continue;
      this.hasFindings = true;
      if (span.kind === "phones") this.#phones.add(span.identity);
      if (span.kind === "phones" || span.kind === "emails") continue;
      for (const repeat of [span.identity, text.slice(span.start, span.end)]) {
        if ("hasLowPriority" in span && this.#soughtValues.has(repeat)) continue;
        if (repeat.length >= REPEAT_LENGTH.least && !/^(true|false)$/i.test(repeat))
          this.#soughtValues.set(repeat, span);
      }
    }
  }

  #spansInSetup(part: "system" | "tools", text: string): HiddenSpan[] {
    const targets = JSON.stringify(this.#targets);
    const last = lastSetup.get(part);
    const spans = last?.text === text && last.targets === targets ? last.spans : this.#spansIn(text);
    lastSetup.set(part, { text, targets, spans });
    this.#spans.set(text, spans);
    return spans;
  }

  #spansIn(text: string): (HiddenSpan | PhoneCandidate)[] {
    const known = this.#spans.get(text);
    if (known !== undefined) return known;
    const { secrets, contacts } = this.#targets;
    const spans = [
      ...(secrets ? findSecrets(text) : []),
      ...(contacts ? [...findEmails(text), ...findPhones(text)] : []),
      ...this.#findFields(text),
      ...(secrets ? findPersonalNumbers(text) : []),
    ];
    this.#spans.set(text, spans);
    return spans;
  }

  *#repeatsIn(text: string): Generator<HiddenSpan> {
    const whole = this.#soughtValues.get(text);
    if (whole) return yield { ...whole, start: 0, end: text.length };
    const longestFirst = () =>
      [...this.#soughtValues.keys()]
        .filter(({ length }) => length <= REPEAT_LENGTH.most)
        .sort((left, right) => right.length - left.length);
    this.#repeatPattern ??= new RegExp(
      `${WORD_START}(?:${longestFirst().map(escapePattern).join("|")})(?![A-Za-z\\d])`,
      "g",
    );
    for (const { 0: repeat, index } of matchesOf(this.#repeatPattern, text)) {
      const original = this.#soughtValues.get(repeat);
      if (original) yield { ...original, start: index, end: index + repeat.length };
    }
    this.#longValues ??= [...this.#soughtValues].filter(([value]) => value.length > REPEAT_LENGTH.most);
    for (const [value, original] of this.#longValues) {
      for (let start = text.indexOf(value); start !== -1; start = text.indexOf(value, start + value.length))
        yield { ...original, start, end: start + value.length };
    }
  }

  #placeholderOf({ kind, identity }: Pick<HiddenSpan, "kind" | "identity">, written: string): string {
    this.counts[kind] += 1;
    const placeholder = this.#placeholders.get(identity) ?? this.#issue(kind);
    this.#placeholders.set(identity, placeholder);
    this.replaced.set(written, placeholder).set(identity, placeholder);
    return placeholder;
  }

  #issue(kind: HiddenSpan["kind"]): string {
    do this.#issued[kind] += 1;
    while (this.#taken.has(formatPlaceholder(kind, this.#issued[kind])));
    return formatPlaceholder(kind, this.#issued[kind]);
  }
}

/** A value that the user also named, or that is also a key, keeps that kind of placeholder. */
function findPersonalNumbers(text: string): (HiddenSpan & { hasLowPriority: true })[] {
  const spans = [...findIbans(text), ...findSocialSecurityNumbers(text), ...findNamedValues(text)];
  return spans.map((span) => ({ ...span, hasLowPriority: true }));
}
