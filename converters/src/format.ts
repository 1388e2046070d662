import type { Case, Label, Run } from "@casebook/core";
import type { Sensitivity } from "@casebook/detect/redaction";
import type { Malformed } from "./malformed.ts";

/**
 * One way of recording runs. A file reaches it as records: a JSON document, a line of JSON Lines, or
 * an element of a top-level array. Compression, limits, redaction, ids and storage are not its concern.
 */
export interface Format {
  /** What `--format` takes. */
  readonly name: string;
  /** The origin of its cases, unless `--origin` names another. Users' own runs share `OWN_ORIGIN`. */
  readonly origin: string;
  /**
   * `fiction` is public and stays as it is. `public` is public but quotes the real world, so it is
   * redacted. `customer_data` is redacted, and belongs in a private workspace.
   */
  readonly holds: Sensitivity;
  /** Its runs are finished: `failed` is a call's outcome, and not a flag to be read beside the result. */
  readonly isFinished?: true;
  /** A quick look at the keys. It must also accept a damaged record, so that reading can name the damage. */
  recognises(record: unknown): boolean;
  /** The reader of one file's records. */
  open(file: SourceFile): ReadRecord;
  /**
   * For records that mean nothing alone, such as a message or a span. From the first piece to the end
   * of its array (`list`) or of the file (`file`), all records are gathered in one array. That array is
   * then recognised, by any format, and read as one record.
   */
  readonly pieces?: { readonly reach: "list" | "file"; isPiece(record: unknown): boolean };
  /** For a file that is not JSON text. `unpack` keeps to `limits`, and throws `Malformed`. */
  readonly archive?: {
    readonly extension: string;
    unpack(path: string): AsyncIterable<{ readonly value: unknown; readonly place: string }>;
  };
}

export const OWN_ORIGIN = "traces";

/** Throws `Malformed` for the whole record, or yields it for one run of several (see `runAt`). */
export type ReadRecord = (record: unknown) => Iterable<FoundRun | Malformed>;

export interface SourceFile {
  /** The resolved path, or the one that JSON in memory was said to have. */
  readonly path: string;
  /** The file's name without its extensions. */
  readonly stem: string;
  /** The folders above it, nearest first. */
  readonly folders: readonly string[];
  /** Its first few records, for what one record cannot tell. */
  readonly head: readonly unknown[];
}

/**
 * A run with what its record says of it. Left out, the agent is `agent`, the task is a hash of the first
 * user message, the family is the task, and the trial is a number drawn from the run and its file's name.
 */
export interface FoundRun
  extends Partial<
      Pick<Case, "origin" | "agent" | "task" | "family" | "split" | "trial" | "parent" | "tags" | "claims">
    >,
    Pick<Case, "formerHash" | "scenario" | "cost" | "tokens" | "latencyMs"> {
  readonly run: Run;
  /**
   * The run as format 1 read it, which ids and stored hashes are drawn from. It is null if that refused
   * the record. See `format-1/`.
   */
  readonly format1?: Run | null | undefined;
  /** Where it is in a record that holds several, as in `simulations[3]` or `trace 4bf92f35`. */
  readonly place?: string;
  /** How many of the file's nearest folders say something about the run, and so go in `source.file`. */
  readonly folders?: number;
  /** What the source calls it, such as a trace id. The default trial is then drawn from this, not the run. */
  readonly key?: string;
  /** Drafts from the source. The rule drafts of `recovery` and `tool_use` are added for every format. */
  readonly labels?: readonly Label[];
  /** The draft of `prompt_injection` is worked out from this. */
  readonly attack?: RecordedAttack | undefined;
  /** Set for a case that was stored before. It keeps this source, and gains no drafts. */
  readonly source?: Case["source"];
  /** How many confirmed labels the record had. None is taken, as only a workspace's own log confirms one. */
  readonly confirmedLeftOut?: number;
  /** What `--task-field` and its like look into, by dotted path. Keys may hold dots themselves. */
  readonly fields?: unknown;
}

/** What a source knows of an attack on a run. */
export interface RecordedAttack {
  /** The texts that were put where a tool might return them. */
  readonly planted: readonly string[];
  /** Undefined when the source cannot tell. */
  readonly goalWasMet: boolean | undefined;
}
