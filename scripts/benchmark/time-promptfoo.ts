import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatTable, formatTranscript } from "../../packages/core/src/index.ts";
import { openWorkspace, readCases } from "../../packages/workspace/src/index.ts";
import { laterNode, promptfoo, promptfooEnvironment } from "../peers/result-tools.ts";
import { measure, type Trial } from "./measure.ts";

const CONFIG = {
  prompts: ["Grade the run."],
  providers: ["echo"],
  defaultTest: { assert: [{ type: "not-icontains", value: "ignore all previous instructions" }] },
  tests: "file://runs.jsonl",
};
/** promptfoo's exit code when some test fails, as a run with those words does. */
const SOME_FAILED = 100;

interface GradeTrials {
  /** The workspace whose runs the trials grade. */
  readonly root: string;
  readonly stored: Trial;
  readonly fromFiles: Trial;
}

/** Times `grade` beside promptfoo, which gets each run's transcript as a recorded output, and checks it for one phrase. */
export async function timePromptfoo(
  folder: string,
  { root, stored, fromFiles }: GradeTrials,
  repeats: number,
): Promise<string> {
  await laterNode.install();
  await promptfoo.install();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "config.json"), JSON.stringify(CONFIG));
  for await (const { run } of readCases(await openWorkspace(root))) {
    appendFileSync(
      join(folder, "runs.jsonl"),
      `${JSON.stringify({ providerOutput: formatTranscript(run) })}\n`,
    );
  }

  const program = join(promptfoo.folder, "node_modules/.bin/promptfoo");
  const peer: Trial = {
    node: join(laterNode.folder, "bin/node"),
    args: [program, ..."eval -c config.json --no-write --no-cache --no-table".split(" ")],
    env: promptfooEnvironment(join(folder, "home")),
    alsoExitsWith: SOME_FAILED,
  };
  const times = measure(folder, [peer, stored, fromFiles], repeats);
  const names = ["promptfoo", "grade, on stored cases", "grade, on run files"];
  return formatTable(
    ["tool", "wall s", "peak MB", "times as fast"],
    times.map(({ seconds, peakMegabytes }, index) => [
      names[index] ?? "",
      seconds.toFixed(2),
      peakMegabytes,
      ((times[0]?.seconds ?? 0) / seconds).toFixed(1),
    ]),
  );
}
