import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Trial } from "./measure.ts";
import type { Workload } from "./workload.ts";

export interface Job {
  readonly trial: Trial;
  readonly floor: Trial;
}

const RULING = "--check task_success --label failure --ruling owner --model --reason unfinished --replace";

/** By name, the jobs to time. Each builds the part of the workload that it reads, and may write in `scratch`. */
export function jobsOn(workload: Workload, cli: string, scratch: string): Map<string, () => Promise<Job>> {
  const clear = () => rmSync(scratch, { recursive: true, force: true });
  const report = join(scratch, "report.jsonl");
  const casebook = (...args: string[]): Trial => ({ args: [cli, ...args], reset: clear });
  const floor = (...args: string[]): Trial => ({
    args: [join(import.meta.dirname, "floor.mjs"), ...args],
    reset: clear,
  });
  const casesIn = (root: string) => join(root, "benchmarks", "cases");

  const convert = (runs: string): Job => ({
    trial: casebook("convert", runs, "--agent", "agent", "--dir", scratch),
    floor: floor("rewrite", runs, scratch),
  });
  const onCases = (root: string, ...args: string[]): Job => ({
    trial: casebook(...args, "--dir", root),
    floor: floor("parse", casesIn(root)),
  });
  const quick = (...args: string[]): Job => ({ trial: casebook(...args), floor: { args: ["-e", "0"] } });

  async function gradeFiles(): Promise<Job> {
    const runs = await workload.runs();
    // A report is about one agent, and the files name several.
    return { trial: casebook("grade", runs), floor: floor("parse", runs) };
  }

  async function compare(): Promise<Job> {
    const folder = await workload.reports();
    const reports = [join(folder, "baseline.jsonl"), join(folder, "candidate.jsonl")];
    // Exit code 1 is a regression that it found.
    return {
      trial: { ...casebook("compare", ...reports), alsoExitsWith: 1 },
      floor: floor("parse", ...reports),
    };
  }

  async function merge(): Promise<Job> {
    const settled = await workload.settled();
    const reset = () => {
      clear();
      cpSync(settled, scratch, { recursive: true });
    };
    return {
      trial: { ...casebook("annotate", "merge", "--write", "--dir", scratch), reset },
      floor: floor("rewrite", casesIn(settled), scratch),
    };
  }

  const onCase = async (command: string[], ...options: string[]) =>
    quick(...command, await workload.firstCase(), ...options, "--dir", await workload.logged());

  return new Map(
    Object.entries({
      convert: async () => ({ ...convert(await workload.runs()), trial: await workload.conversion() }),
      "convert-small": async () => convert(join(await workload.runs(), "agentdojo")),
      "convert-chats": async () => convert(await workload.chats()),
      "convert-spans": async () => convert(await workload.spans()),
      bench: async () => onCases(await workload.converted(), "bench", "--heldout", "-o", report),
      grade: async () => onCases(await workload.converted(), "grade", "-o", report),
      "grade-all": async () => onCases(await workload.converted(), "grade", "--all", "--json"),
      "grade-files": gradeFiles,
      compare,
      merge,
      show: () => onCase(["show"]),
      settle: () => onCase(["annotate", "settle"], ...RULING.split(" ")),
      log: async () => quick("annotate", "log", "--dir", await workload.disputed()),
      help: async () => quick("--help"),
      // The floor reads a file whole, which it cannot do with this one.
      array: async () => ({ ...quick(), trial: convert(await workload.array()).trial }),
    }),
  );
}
