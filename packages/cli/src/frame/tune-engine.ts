import { setFlagsFromString } from "node:v8";

/** Once a flag is set, Node compiles each of its own modules anew, so the flags wait until most have loaded. */
const START_UP_MS = 100;
/** Past either of these, a job keeps so much that memory matters more than a few percent of its time. */
const HEAVY_JOB = { seconds: 10, bytes: 300_000_000 };
const WATCH_MS = 500;

/** Sets V8 up for jobs that stream far more text than they keep. Only the CLI does this, and never the library. */
export function tuneEngine(): void {
  setTimeout(tuneForLargeJob, START_UP_MS).unref();
  const watch = setInterval(() => {
    if (process.uptime() < HEAVY_JOB.seconds && process.memoryUsage.rss() < HEAVY_JOB.bytes) return;
    setFlagsFromString("--heap-growing-percent=30");
    clearInterval(watch);
  }, WATCH_MS).unref();
}

function tuneForLargeJob(): void {
  // V8 would let the heap reach four times what is kept.
  setFlagsFromString("--heap-growing-percent=150");
  // A few runs that had to wait would teach V8 to treat all runs as lasting.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Both cores are at work, so collecting garbage on several threads only makes each wait.
  setFlagsFromString("--no-parallel-scavenge");
  // With V8's own limits, a job of a few thousand runs spends a third of its CPU time on compiling.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  // Later versions of V8 lack this flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");
}
