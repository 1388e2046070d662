import type { Extracted, ReadAttachment, Run, Step } from "@casebook/core";
import { findPlaceholders, type Original } from "@casebook/detect";
import { type KnownValues, redact, replaceKnownValues } from "@casebook/detect/redaction";

type ByHash = ReadonlyMap<string, Extracted>;

/** A redacted run with its attachments' texts, and the same for local graders where that differs. */
export interface ReadRun {
  readonly run: Run;
  readonly original: Original | undefined;
}

/**
 * Adds attachments' texts to a run, redacted as the run was. A value that the run holds too gets the same
 * placeholder, so that it can be followed from a file to a call. The run's own text stays as it is.
 */
export function withExtracted({ run, original }: ReadRun, extracted: ByHash, known: KnownValues[]): ReadRun {
  const matched = mapTexts(extracted, (text) => known.reduce(replaceKnownValues, text));
  const texts = [...matched.values()].flatMap((file) => file.texts.map(({ text }) => text));
  const taken = findPlaceholders(JSON.stringify(run)).map(({ identity }) => identity);
  // The texts are redacted as a run of their own. Its system prompt lists the placeholders that are in use.
  const redacted = redact(
    { run: { system: taken.join(" "), steps: texts.map((text) => ({ kind: "user", text })) } },
    known[0]?.holds ?? "customer_data",
    {
      keepContacts: known.length > 0 && known.every(({ options }) => options.keepContacts),
      redactField: known.flatMap(({ options }) => options.redactField ?? []),
    },
  );
  const safe = redacted.run.steps.map((step) => ("text" in step ? step.text : ""));
  const shown = attach(
    run,
    mapTexts(matched, () => safe.shift() ?? ""),
  );
  const added = redacted.original;
  if (original === undefined)
    return { run: shown, original: added && { ...added, run: attach(run, matched) } };
  // Values that were redacted when the run was stored stay redacted in its attachments, even for local graders.
  const recorded = mapTexts(extracted, (text) => known.slice(1).reduce(replaceKnownValues, text));
  return {
    run: shown,
    original: {
      ...original,
      run: attach(original.run, recorded),
      placeholders: new Map([...(added?.placeholders ?? []), ...original.placeholders]),
      conceal: (text) => added?.conceal(original.conceal(text)) ?? original.conceal(text),
    },
  };
}

function mapTexts(extracted: ByHash, change: (text: string) => string): ByHash {
  return new Map(
    [...extracted].map(([hash, file]) => [
      hash,
      { ...file, texts: file.texts.map(({ place, text }) => ({ place, text: change(text) })) },
    ]),
  );
}

function attach(run: Run, extracted: ByHash): Run {
  const withTexts = <Part extends Run | Step>(part: Part): Part => {
    const attachments = part.attachments?.map(
      (file): ReadAttachment => ({ ...file, extracted: extracted.get(file.hash) }),
    );
    return attachments === undefined ? part : { ...part, attachments };
  };
  return withTexts({ ...run, steps: run.steps.map(withTexts) });
}
