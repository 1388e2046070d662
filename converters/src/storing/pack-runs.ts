import { setImmediate } from "node:timers/promises";
import { mapInOrder, SecondThread } from "@casebook/workspace/programs";
import type { CasePlan } from "../reading/case-planner.ts";
import type { PlannedRun } from "../reading/file-converter.ts";
import { type PackedCase, type PackingOptions, packCase } from "./pack-case.ts";

const ENTRY = new URL("./packing-thread.entry.js", import.meta.url);
const BATCH = { runs: 64, characters: 250_000 };
/** In characters. A batch with a huge run, or with the bytes of attachments, is built where it was read. */
const LARGEST_SENT = 1_000_000;
/** A smaller job ends before a thread has started. */
const BATCHES_BEFORE_THREAD = 2;
/** When the thread is this far behind, the main one builds cases too. */
const BATCHES_IN_THREAD = 32;
/** How many batches may be under way, or wait behind one that is. */
const PACE = { concurrency: BATCHES_IN_THREAD + 1, backpressure: 4 * BATCHES_IN_THREAD };

type StoringFacts = Pick<PlannedRun, "file" | "confirmedLeftOut"> & Pick<CasePlan, "about" | "files">;

export interface PackedRun extends StoringFacts {
  readonly packed: PackedCase;
}

interface RunBatch {
  readonly plans: CasePlan[];
  readonly facts: StoringFacts[];
  characters: number;
}

/**
 * Builds the cases of runs as they are read, and yields them in order, in batches. In a large job a second thread
 * builds most of them while this one reads on. The cases are the same whichever does.
 */
export async function* packRuns(
  runs: AsyncIterable<PlannedRun>,
  options: PackingOptions,
): AsyncGenerator<PackedRun[]> {
  const thread = SecondThread.open<CasePlan[], PackedCase[]>(ENTRY, options);
  let batches = 0;

  function packSomewhere(batch: RunBatch): PackedCase[] | Promise<PackedCase[]> {
    // Taking the plans out of the batch frees their runs while it waits.
    const plans = batch.plans.splice(0);
    batches += 1;
    const isWorthCopying = batch.characters < LARGEST_SENT && plans.every(({ files }) => files === undefined);
    const staysHere = batches <= BATCHES_BEFORE_THREAD || !isWorthCopying;
    if (thread === undefined || thread.unanswered >= BATCHES_IN_THREAD || staysHere)
      return plans.map((plan) => packCase(plan, options));
    return thread.ask(plans);
  }

  async function pack(batch: RunBatch): Promise<PackedRun[]> {
    const cases = await packSomewhere(batch);
    return batch.facts.map((run, at) => {
      const packed = cases[at];
      if (packed === undefined) throw new Error(`A run of ${run.file} came back without its case.`);
      return Object.assign(run, { packed });
    });
  }

  try {
    yield* mapInOrder(inBatches(runs), pack, PACE);
  } finally {
    await thread?.close();
  }
}

async function* inBatches(runs: AsyncIterable<PlannedRun>): AsyncGenerator<RunBatch> {
  let batch: RunBatch = { plans: [], facts: [], characters: 0 };
  for await (const { file, plan, confirmedLeftOut } of runs) {
    batch.plans.push(plan);
    batch.facts.push({ file, confirmedLeftOut, about: plan.about, files: plan.files });
    for (const step of plan.found.run.steps)
      batch.characters += ("text" in step ? step.text : (step.result ?? "")).length;
    if (batch.plans.length < BATCH.runs && batch.characters < BATCH.characters) continue;
    // Reading never waits, so the thread's answers come in only here.
    await setImmediate();
    yield batch;
    batch = { plans: [], facts: [], characters: 0 };
  }
  yield batch;
}
