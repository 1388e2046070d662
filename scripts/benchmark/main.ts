// Times each job as a whole process beside its floor. docs/reference/performance.md gives the method and the options.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { formatTable } from "../../packages/core/src/index.ts";
import { repository } from "../bundle-cli.ts";
import { timeGuard } from "./guard.ts";
import { type Job, jobsOn } from "./jobs.ts";
import { type Measurement, measure } from "./measure.ts";
import { readSources, type Sources } from "./sources.ts";
import { timePromptfoo } from "./time-promptfoo.ts";
import { timeScenarios } from "./time-scenarios.ts";
import { Workload } from "./workload.ts";

const DEFAULT_JOBS = "convert,bench,grade,grade-files,compare,merge,show,settle,help,guard,run";
/** The jobs that have no floor, and print a table each. */
const OWN_TABLES = ["guard", "run", "promptfoo"];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: "string", default: "10000" },
    jobs: { type: "string", default: DEFAULT_JOBS },
    repeats: { type: "string", default: "3" },
    short: { type: "boolean", default: false },
    keep: { type: "string" },
    cli: { type: "string", default: join(repository, "dist", "casebook.js") },
    against: { type: "string" },
  },
});
const root = resolve(options.keep ?? mkdtempSync(join(tmpdir(), "casebook-benchmark-")));

let read: Sources | undefined;
function sources(): Sources {
  read ??= readSources(positionals[0] ?? join(repository, "benchmarks", "samples"));
  return read;
}

function workloadOf(size: number, role: "cli" | "against", cli: string): Workload {
  const inputs = join(root, `${size}${options.short ? "-short" : ""}`);
  return new Workload({ size, isShort: options.short, inputs, folder: join(inputs, role), cli, sources });
}

function prepare(name: string, size: number, role: "cli" | "against", bundle: string): Promise<Job> {
  const cli = resolve(bundle);
  const workload = workloadOf(size, role, cli);
  const jobs = jobsOn(workload, cli, join(root, "scratch"));
  const job = jobs.get(name);
  if (job === undefined)
    throw new Error(`There is no job ${name}. There are: ${[...jobs.keys()].join(", ")}`);
  return job();
}

function ratiosTo(other: Measurement, job: Measurement): string[] {
  return [job.seconds / other.seconds, job.cpuSeconds / other.cpuSeconds].map((ratio) => ratio.toFixed(2));
}

async function rowOf(name: string, size: number): Promise<(string | number)[]> {
  console.error(`Timing ${name} on ${size} runs…`);
  const { trial, floor } = await prepare(name, size, "cli", options.cli);
  const trials = [trial, floor];
  if (options.against) trials.push((await prepare(name, size, "against", options.against)).trial);
  const [job, ...others] = measure(root, trials, Number(options.repeats));
  if (job === undefined) return [];
  const own = [name, size, job.seconds.toFixed(2), job.cpuSeconds.toFixed(2), job.peakMegabytes];
  return [...own, ...others.flatMap((other) => ratiosTo(other, job))];
}

async function besidePromptfoo(size: number): Promise<string> {
  const trials = {
    root: await workloadOf(size, "cli", resolve(options.cli)).converted(),
    stored: (await prepare("grade", size, "cli", options.cli)).trial,
    fromFiles: (await prepare("grade-files", size, "cli", options.cli)).trial,
  };
  return timePromptfoo(join(root, "promptfoo"), trials, Number(options.repeats));
}

try {
  mkdirSync(root, { recursive: true });
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  const names = options.jobs.split(",");
  const rows = [];
  const sizes = options.sizes.split(",").map(Number);
  for (const size of sizes) {
    for (const name of names.filter((job) => !OWN_TABLES.includes(job))) rows.push(await rowOf(name, size));
  }
  const header = ["job", "runs", "wall s", "CPU s", "peak MB", "wall/floor", "CPU/floor"];
  if (rows.length > 0)
    console.log(formatTable(options.against ? [...header, "wall/other", "CPU/other"] : header, rows));
  for (const size of names.includes("promptfoo") ? sizes : []) console.log(await besidePromptfoo(size));
  if (names.includes("guard")) console.log(await timeGuard());
  if (names.includes("run"))
    console.log(timeScenarios(join(root, "run"), resolve(options.cli), Number(options.repeats)));
} finally {
  if (options.keep === undefined) rmSync(root, { recursive: true, force: true });
}
