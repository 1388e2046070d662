import { CasebookError } from "@casebook/core";
import { type Filters, writeAtomically } from "@casebook/workspace";
import { type ReportHeader, reportHeaderSchema } from "./report-header.ts";
import { type ReportLine, serializeLine } from "./report-line.ts";
import { SortedSpool } from "./sorted-spool.ts";
import { Unpublishable } from "./unpublishable.ts";

/** A line starts with its case, origin and trial, so sorting puts repeats side by side. */
const UP_TO_TRIAL = /^.*?,"trial":\d+/s;

/** What a job knows about its report. The writer works out the rest of the header. */
export interface ReportFacts
  extends Pick<
    ReportHeader,
    | "kind"
    | "grader"
    | "stopped"
    | "shard"
    | "inputs"
    | "idKey"
    | "usage"
    | "unreadable"
    | "skippedChecks"
    | "scenarios"
    | "missingRuns"
  > {
  readonly checks: Readonly<ReportHeader["checks"]>;
  readonly notHandled?: readonly string[];
  readonly filters?: Filters;
  readonly trials?: number;
  readonly heldoutLeftOut?: number;
}

/** Sees a finished report before it is written, and says whether to write it. */
type Approval = (header: ReportHeader, lines: () => AsyncIterable<string>) => Promise<boolean>;

/**
 * Writes a report of any size, whole or not at all. Lines may come in any order and are stored sorted.
 * `facts` is called once `lines` has ended, so it can tell of usage and a budget stop.
 * With no path, nothing is written and only the header is worked out.
 */
export async function writeReport(
  path: string | undefined,
  lines: Iterable<ReportLine> | AsyncIterable<ReportLine>,
  facts: () => ReportFacts,
  approves: Approval = async () => true,
): Promise<ReportHeader> {
  const spool = new SortedSpool();
  const unpublishable = new Unpublishable();
  let count = 0;
  try {
    for await (const line of lines) {
      count += 1;
      unpublishable.add(line);
      if (path !== undefined) await spool.add(serializeLine(line));
    }
    const { notHandled = [], filters = {}, trials = 1, heldoutLeftOut = 0, ...known } = facts();
    const header = reportHeaderSchema.parse({
      ...known,
      format: 1,
      notHandled,
      filters,
      trials,
      heldoutLeftOut,
      lines: count,
      unpublishable: unpublishable.reasons(known),
    });
    if (path !== undefined && (await approves(header, () => spool.sorted()))) {
      await writeAtomically(path, content(header, spool));
    }
    return header;
  } finally {
    await spool.discard();
  }
}

async function* content(header: ReportHeader, spool: SortedSpool): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  let previous: string | undefined;
  for await (const text of spool.sorted()) {
    const identity = UP_TO_TRIAL.exec(text)?.[0];
    if (identity === previous) throw repeated(JSON.parse(text));
    previous = identity;
    yield `${text}\n`;
  }
}

function repeated(line: ReportLine): CasebookError {
  return new CasebookError("duplicate_result", `Trial ${line.trial} of ${line.case} is there twice.`);
}
