import { sensitivityOf } from "@casebook/converters";
import { type Case, parseValue, type Run, runSchema } from "@casebook/core";
import { originalOf } from "@casebook/detect";
import { type RedactionOptions, redact, redactionOf, rememberRedaction } from "@casebook/detect/redaction";

/** A run that a program passed, redacted as its converter was asked to, else as a customer's. */
export function redactGivenRun(given: Run, requested: RedactionOptions): Run {
  const earlier = redactionOf(given);
  const { holds = "customer_data", options: converted } = earlier ?? {};
  const options = {
    keepContacts: requested.keepContacts ?? converted?.keepContacts,
    redactField: [...(requested.redactField ?? []), ...(converted?.redactField ?? [])],
  };
  const recorded = parseValue(originalOf(given)?.run ?? given, runSchema, "The run");
  const { run, original } = redact({ run: recorded }, holds, options);
  // If a program changed the run, its attachments may hold values that it no longer knows to hide.
  const files = earlier?.original === originalOf(given) ? earlier?.files : undefined;
  rememberRedaction(run, { holds, options, original, files });
  return run;
}

/** Cases that a program passed. Those that no converter made are redacted here. */
export async function* redactGivenCases(cases: AsyncIterable<Case> | Iterable<Case>): AsyncGenerator<Case> {
  for await (const subject of cases) {
    if (redactionOf(subject.run) !== undefined) {
      yield subject;
      continue;
    }
    const holds = sensitivityOf(subject.source);
    const { run, claims, labels = [], original } = redact(subject, holds, {});
    if (original !== undefined) rememberRedaction(run, { holds, options: {}, original });
    yield original === undefined ? subject : { ...subject, run, claims, labels: [...labels] };
  }
}
