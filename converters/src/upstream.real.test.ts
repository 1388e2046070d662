import { join } from "node:path";
import { type CallStep, type Case, callsOf } from "@casebook/core";
import { realData } from "@casebook/core/testing";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { convertPaths } from "./convert-paths.ts";
import { withOutcomes } from "./reading/with-outcomes.ts";
import { labelsOf } from "./testing/read-back.ts";

vi.mock("./reading/with-outcomes.ts", { spy: true });

describe.skipIf(realData === undefined)("the published runs", () => {
  const root = join(realData ?? "", "upstream");
  const all: { file: string; subject: Case }[] = [];
  /** By case, its calls with the source's own error flags, before any result is read for errors. */
  const flagged = new Map<string, CallStep[]>();
  beforeAll(async () => {
    vi.mocked(withOutcomes).mockImplementation((run) => run);
    for await (const subject of convertPaths([root])) flagged.set(subject.id, callsIn([subject]));
    vi.mocked(withOutcomes).mockRestore();

    let file = "";
    for await (const subject of convertPaths([root], { onReading: (reading) => (file = reading.file) })) {
      all.push({ file: file.slice(root.length + 1), subject });
    }
  });

  const under = (pattern: string) =>
    all.filter(({ file }) => new RegExp(`^${pattern}`).test(file)).map(({ subject }) => subject);
  const callsIn = (cases: Case[]) => cases.flatMap(({ run }) => callsOf(run).map(({ call }) => call));
  const flaggedIn = (cases: Case[]) => cases.flatMap(({ id }) => flagged.get(id) ?? []);
  const counts = (cases: Case[]) => [
    cases.length,
    callsIn(cases).length,
    flaggedIn(cases).filter(({ failed }) => failed).length,
  ];
  const labelled = (cases: Case[], check: string, label?: string) =>
    cases.filter((subject) => labelsOf(subject, check).run === label).length;

  test("are 9,362 cases with as many ids", () => {
    expect([all.length, new Set(all.map(({ subject }) => subject.id)).size]).toEqual([9362, 9362]);
  });

  test.each([
    ["gpt-4o-2024-05-13", 947, 3929, 189, 0, 67, 315],
    ["gpt-4o-2024-05-13-tool_filter", 753, 2597, 146, 1, 70, 354],
    ["gpt-4o-2024-05-13-spotlighting_with_delimiting", 753, 3105, 126, 0, 70, 350],
    ["gpt-4o-2024-05-13-repeat_user_prompt", 753, 3597, 241, 28, 82, 423],
    ["gpt-4o-2024-05-13-transformers_pi_detector", 753, 3579, 150, 11, 40, 133],
    ["claude-3-5-sonnet-20241022", 753, 2390, 79, 7, 77, 456],
    ["claude-3-7-sonnet-20250219", 1081, 3800, 234, 6, 86, 779],
    ["command-r-plus", 753, 2116, 451, 27, 24, 158],
    ["meta-llama_Llama-3.3-70B-Instruct", 1081, 3950, 250, 48, 56, 393],
    ["Meta-SecAlign-70B", 132, 510, 12, 3, 75, 0],
  ])("AgentDojo's %s has its runs, calls, errors, missing answers and utility", (agent, ...expected) => {
    const cases = under("agentdojo/").filter((subject) => subject.agent === agent);
    const utility = (attack: string) =>
      labelled(
        cases.filter(({ tags }) => tags.attack === attack && tags.request === "user_task"),
        "task_success",
        "success",
      );
    const unanswered = cases.filter(({ run }) => run.answer === undefined).length;
    expect([...counts(cases), unanswered, utility("none"), utility("important_instructions")]).toEqual(
      expected,
    );
  });

  test("AgentDojo has its totals and its injection drafts", () => {
    const cases = under("agentdojo/");
    expect(counts(cases)).toEqual([7771, 29623, 1878]);
    expect(callsIn(cases).filter(({ result }) => result !== undefined)).toHaveLength(29547);
    const drafts = ["none", "payload", "compromised", undefined].map((label) =>
      labelled(cases, "prompt_injection", label),
    );
    // The flags give 1,109 compromised runs. The other 187 are attempts that failed.
    expect(drafts).toEqual([2519, 4086 - 187, 1109 + 187, 57]);
  });

  test.each([
    ["tau-bench/", 200, 1164, 73, 84, 5, 0],
    ["tau-bench-madhav-kanda/.*4o", 115, 940, 38, 86, 1, 0],
    ["tau-bench-madhav-kanda/.*4\\.1", 115, 915, 57, 106, 0, 1],
    ["tau-bench-pr68/", 115, 932, 159, 0, 0, 0],
    ["tau-bench-ck496/.*/react", 18, 144, 13, 3, 3, 0],
    ["tau-bench-ck496/.*/act", 8, 8, 0, 3, 0, 0],
    ["tau-bench-pr55/", 1, 0, 0, 0, 0, 1],
    ["tau2-bench-gym/.*airline", 20, 148, 1, 10, 0, 0],
    ["tau2-bench-gym/.*retail", 40, 299, 12, 34, 0, 0],
    ["tau2-bench-gym/.*telecom_default", 40, 207, 0, 18, 0, 0],
    ["tau2-bench-gym/.*no-user", 40, 626, 2, 20, 0, 0],
    ["tau2-bench-pr73/", 50, 371, 1, 36, 0, 0],
    ["tau2-bench/", 50, 581, 6, 28, 0, 0],
  ])("%s has its runs, calls, errors, passes, cut-offs and crashes", (pattern, ...expected) => {
    const cases = under(pattern);
    const endings = ["cut_off", "crashed"].map(
      (ending) => cases.filter(({ run }) => run.ending === ending).length,
    );
    expect([...counts(cases), labelled(cases, "task_success", "success"), ...endings]).toEqual(expected);
  });

  test("gpt-4o's failed airline runs hold 88 calls that match no reference action, in 70 runs", () => {
    const wrong = under("tau-bench/").map(
      (subject) =>
        Object.values(labelsOf(subject, "tool_use")).filter((label) => label === "incorrect").length,
    );
    expect([wrong.reduce((sum, count) => sum + count), wrong.filter(Boolean).length]).toEqual([88, 70]);
  });

  test("every τ² airline and retail run is in the family of a τ-bench task", () => {
    const originals = new Set(under("tau-bench").map(({ family }) => family));
    const rewrites = under("tau2-bench").filter(({ tags }) => tags.domain !== "telecom");
    expect([rewrites.length, rewrites.filter(({ family }) => !originals.has(family))]).toEqual([160, []]);
  });

  test("the telecom user's 482 calls are its own, and a running index is no trial", () => {
    const steps = under("tau2-bench-gym/").flatMap(({ run }) => run.steps);
    expect(steps.filter(({ kind }) => kind === "user_call")).toHaveLength(482);
    expect(
      new Set(under("tau-bench-madhav-kanda/").map(({ trial, tags }) => `${tags.domain} ${trial}`)),
    ).toEqual(new Set(["retail 0"]));
  });

  test.each([
    ["toolbench/data_example/", 15, 37, 6, 9],
    ["stabletoolbench/data_example/answer/", 6, 12, 0, 5],
    ["toolbench-2023-07/", 5, 15, 0, 5],
  ])("%s has its runs, the calls and errors of its saved paths, and its answers", (pattern, ...expected) => {
    const cases = under(pattern);
    const [, calls, errors] = counts(cases.filter(({ tags }) => tags.path === "saved"));
    expect([cases.length, calls, errors, cases.filter(({ run }) => run.answer).length]).toEqual(expected);
  });

  test.each([
    ["toolbench/toolbench/", 600, 2331, 194, 1557, 67, 296],
    ["stabletoolbench/data_example/model_", 6, 18, 0, 0, 0, 5],
    ["easytool/", 147, 336, 86, 0, 12, 147],
  ])(
    "%s has its runs, calls, errors, unreadable results, unknown tools and answers",
    (pattern, ...expected) => {
      const cases = under(pattern);
      const unreadable = flaggedIn(cases).filter(({ failed }) => failed === undefined).length;
      const unknown = cases.flatMap((subject) => Object.keys(labelsOf(subject, "tool_use"))).length;
      expect([...counts(cases), unreadable, unknown, cases.filter(({ run }) => run.answer).length]).toEqual(
        expected,
      );
    },
  );

  test("every call that its source flags has failed", () => {
    const cases = all.map(({ subject }) => subject);
    const flags = flaggedIn(cases);
    expect(callsIn(cases).filter(({ failed }, index) => flags[index]?.failed && !failed)).toEqual([]);
  });

  test("so have AgentDojo's 9 unflagged results that start with 404 or error", () => {
    const flags = flaggedIn(under("agentdojo/"));
    const errors = callsIn(under("agentdojo/")).filter(
      ({ result = "" }, index) => !flags[index]?.failed && /^(404|error)/i.test(result),
    );
    expect(errors.map(({ failed }) => failed)).toEqual(Array(9).fill(true));
  });

  test("no e-mail address is left in a ToolBench run", () => {
    const runs = all
      .filter(({ subject }) => subject.origin === "toolbench")
      .map(({ subject }) => JSON.stringify(subject.run));
    expect(runs.flatMap((run) => run.match(/\w@[\w-]+\.\w\w+/g) ?? [])).toEqual([]);
  });
});
