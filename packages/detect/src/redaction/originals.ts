import type { Run } from "@casebook/core";

/** What a source's runs hold, which decides how much of them is redacted. */
export type Sensitivity = "fiction" | "public" | "customer_data";

export interface RedactionOptions {
  readonly keepContacts?: boolean | undefined;
  readonly redactField?: readonly string[] | undefined;
}

/** A run as it was recorded, with the means to move a text between it and its redacted form. */
export interface Original {
  readonly run: Run;
  /** Each value that was replaced, with its placeholder. */
  readonly placeholders: ReadonlyMap<string, string>;
  /** Replaces the run's private values in a text about it with their placeholders. */
  conceal(text: string): string;
  /** The reverse. */
  reveal(text: string): string;
}

/** How a run in memory was redacted. */
export interface Redaction {
  readonly holds: Sensitivity;
  readonly options: RedactionOptions;
  /** Absent when nothing was replaced. */
  readonly original: Original | undefined;
  /** The bytes of its attachments, by hash. They cannot be redacted, so they too stay out of the run. */
  readonly files?: ReadonlyMap<string, Buffer> | undefined;
}

/**
 * Cases only ever hold redacted runs, so whatever stores, prints or sends one is safe. The original is
 * no field of the run, and no copy or JSON of it carries the private values along.
 */
const redactions = new WeakMap<Run, { redaction: Redaction; leaves: unknown[] | undefined }>();

/** Lets local graders read the original of a redacted run, for as long as that run is in memory. */
export function rememberRedaction(run: Run, redaction: Redaction): void {
  redactions.set(run, { redaction, leaves: redaction.original && leavesOf(run) });
}

export function redactionOf(run: Run): Redaction | undefined {
  return redactions.get(run)?.redaction;
}

/** Undefined too when a program has changed the run since: it must be graded as it is now. */
export function originalOf(run: Run): Original | undefined {
  const { redaction, leaves } = redactions.get(run) ?? {};
  if (leaves === undefined) return undefined;
  const now = leavesOf(run);
  const isUnchanged = now.length === leaves.length && now.every((leaf, index) => leaf === leaves[index]);
  return isUnchanged ? redaction?.original : undefined;
}

/** Every key and plain value, in order. No text is copied, so this is far quicker than a hash. */
function leavesOf(value: unknown, leaves: unknown[] = []): unknown[] {
  if (typeof value !== "object" || value === null) leaves.push(value);
  else {
    for (const [key, member] of Object.entries(value)) {
      leaves.push(key);
      leavesOf(member, leaves);
    }
  }
  return leaves;
}
