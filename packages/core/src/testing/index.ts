import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Case } from "../cases/case.ts";
import { caseIdOf } from "../cases/identity.ts";

/** A real folder holding the given files, removed when the test ends. */
export async function temporaryFolder(files: Record<string, string | Uint8Array> = {}): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "casebook-test-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

/** A small dev case with one call. Its id, family and run follow from the task. */
export function makeCase(task: string, overrides: Partial<Case> = {}): Case {
  const { origin = "shop", agent = "agent-a", trial = 0 } = overrides;
  return {
    format: 1,
    id: caseIdOf({ origin, agent, task, trial }),
    origin,
    family: `${origin}/${task}`,
    split: "dev",
    agent,
    task,
    trial,
    tags: {},
    source: { file: "runs.json" },
    run: {
      system: "You help customers of a shop.",
      steps: [
        { kind: "user", text: `Where is order ${task}?` },
        { kind: "call", tool: "find_order", arguments: { order: task }, result: "shipped", failed: false },
      ],
      answer: `Order ${task} has shipped.`,
    },
    labels: [],
    ...overrides,
  };
}

/** The folder of public data sets that `CASEBOOK_REAL_DATA` names. Tests that need it skip without it. */
export const realData = process.env.CASEBOOK_REAL_DATA || undefined;

/** Code that never returns or lets anything else in its process run, and uses no core meanwhile. */
export const ENDLESS_LOOP = "for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

export { listenOnLoopback } from "./listen-on-loopback.ts";
export { watchProcesses } from "./watch-processes.ts";
