import { mkdir, utimes, writeFile } from "node:fs/promises";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { readItemStates, verify } from "@casebook/annotate";
import { temporaryFolder } from "@casebook/core/testing";
import { openWorkspace, readCases } from "@casebook/workspace";
import { expect, test } from "vitest";
import { casebook, spawnCasebook } from "../../testing/run-casebook.ts";
import {
  confirmedLabels,
  labelFile,
  labelledWorkspace,
  settleArguments,
} from "./testing/labelled-workspace.ts";

/** At a low priority, so that the crowd does not starve other files' tests past their time limits. */
function atOnce(root: string, commands: readonly string[][]) {
  const started = commands.map((command) => {
    const { child, finished } = spawnCasebook(root, command);
    if (child.pid !== undefined)
      setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    return finished;
  });
  return Promise.all(started);
}

test("32 processes that settle different items lose nothing", async () => {
  const { workspace, root, ids } = await labelledWorkspace(32);
  const finished = await atOnce(
    root,
    ids.map((id) => settleArguments(id, "failure")),
  );
  expect(finished.filter(({ code }) => code !== 0)).toEqual([]);
  await casebook(root, "annotate", "merge", "--write");
  expect(await confirmedLabels(workspace)).toEqual(Object.fromEntries(ids.map((id) => [id, "failure"])));
  expect(await verify(workspace)).toMatchObject({ verdict: "pass", entries: 32, warnings: [] });
});

test("16 that settle one item leave one decision or a reported conflict, even on an abandoned lock", async () => {
  const { workspace, root, ids } = await labelledWorkspace(1);
  // Several waiters can each take over a stale lock.
  await mkdir(join(workspace.paths.local, "lock"));
  await utimes(join(workspace.paths.local, "lock"), 0, 0);
  const labels = Array.from({ length: 16 }, (_, index) => (index % 2 === 0 ? "success" : "failure"));
  const finished = await atOnce(
    root,
    labels.map((label, index) => settleArguments(ids[0], label, `Talk ${index}.`)),
  );

  const accepted = labels.filter((_, index) => finished[index]?.code === 0);
  expect(finished.filter(({ stderr }) => stderr.includes("already settled"))).toHaveLength(
    16 - accepted.length,
  );
  const [state] = await readItemStates(workspace);
  expect(state?.settlements).toHaveLength(accepted.length);
  expect(state).toMatchObject(
    new Set(accepted).size > 1
      ? { state: "conflicting", confirmed: null }
      : { confirmed: { label: accepted[0] } },
  );
});

test("import, convert, claims and merge at once lose no update", async () => {
  const root = await temporaryFolder();
  const writeRuns = (count: number) => {
    const runs = Array.from({ length: count }, (_, task) => {
      const traj = [
        { role: "system", content: "You help customers of a shop." },
        { role: "user", content: `Where is order ${task}?` },
        { role: "assistant", content: "It has shipped." },
      ];
      return { task_id: task, trial: 0, reward: 1, info: {}, traj };
    });
    return writeFile(join(root, "agent-a-retail.json"), JSON.stringify(runs));
  };
  const storedCases = async () => {
    const cases = [];
    for await (const subject of readCases(await openWorkspace(root))) cases.push(subject);
    return cases;
  };
  const convert = ["convert", "agent-a-retail.json", "--dir", root];
  await writeRuns(40);
  expect((await casebook(root, ...convert)).stderr).toBe("");
  const ids = (await storedCases()).map(({ id }) => id);
  const importing = async (answer: string, ...names: string[]) => {
    const rows = names.flatMap((name) => ids.map((id) => `${id},${answer},${name}`));
    return ["annotate", "import", await labelFile(rows)];
  };
  await casebook(root, ...(await importing("task_success,failure", "a", "b")));
  await writeRuns(200);

  const finished = await atOnce(root, [
    convert,
    ["annotate", "merge", "--write"],
    ["annotate", "claims"],
    await importing("prompt_injection,none", "a"),
    await importing("role_adherence,in_scope", "a"),
  ]);
  expect(finished.filter(({ code }) => code !== 0)).toEqual([]);
  const [workspace, cases] = [await openWorkspace(root), await storedCases()];
  expect(cases).toHaveLength(200);
  expect(cases.filter(({ id, claims }) => ids.includes(id) && claims?.length === 1)).toHaveLength(40);
  expect(Object.keys(await confirmedLabels(workspace))).toEqual(ids);
  expect((await readItemStates(workspace)).filter(({ needsSecond }) => needsSecond)).toHaveLength(80);
});
