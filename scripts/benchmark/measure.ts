import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** A Node process to time. */
export interface Trial {
  readonly args: readonly string[];
  /** Another Node than this one. */
  readonly node?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** An exit code that is no failure of the job. */
  readonly alsoExitsWith?: number;
  /** Undoes the last run. Not timed. */
  readonly reset?: () => void;
}

export interface Measurement {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

const PRELOAD = ["--require", join(import.meta.dirname, "report-usage.cjs")];

/** Runs each trial `repeats` times, for its medians. The trials take turns, so that a busy spell slows them all. */
export function measure(folder: string, trials: readonly Trial[], repeats: number): Measurement[] {
  const rounds = Array.from({ length: repeats }, () => trials.map((trial) => run(folder, trial)));
  return trials.map((_, index) => {
    const medianOf = (figure: keyof Measurement) => {
      const values = rounds.flatMap((round) => round[index]?.[figure] ?? []);
      return values.sort((left, right) => left - right)[Math.floor(values.length / 2)] ?? Number.NaN;
    };
    return {
      seconds: medianOf("seconds"),
      cpuSeconds: medianOf("cpuSeconds"),
      peakMegabytes: medianOf("peakMegabytes"),
    };
  });
}

function run(cwd: string, { args, reset, node = process.execPath, env, alsoExitsWith }: Trial): Measurement {
  reset?.();
  const start = performance.now();
  const { status, output } = spawnSync(node, [...PRELOAD, ...args], {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && status !== alsoExitsWith) throw new Error(`${args.join(" ")}: ${output[2]}`);
  const used: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
  return {
    seconds,
    cpuSeconds: (used.userCPUTime + used.systemCPUTime) / 1e6,
    peakMegabytes: Math.round((used.maxRSS * 1024) / 1e6),
  };
}
