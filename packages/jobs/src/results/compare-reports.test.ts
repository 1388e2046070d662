import { join } from "node:path";
import type { CompareOptions } from "@casebook/compare";
import { temporaryFolder } from "@casebook/core/testing";
import { describe, expect, it } from "vitest";
import { compareReports } from "./compare-reports.ts";

async function compare(before: unknown, after: unknown, options?: CompareOptions) {
  const text = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value, null, 1));
  const folder = await temporaryFolder({ "before.json": text(before), "after.json": text(after) });
  return compareReports(join(folder, "before.json"), [join(folder, "after.json")], options);
}

const thirty = Array.from({ length: 30 }, (_, index) => index);

describe("promptfoo's output", () => {
  const results = (first: object = {}, provider = "small", promptIdx = 0) =>
    thirty.map((testIdx) => ({
      provider: { id: provider },
      testIdx,
      promptIdx,
      success: true,
      gradingResult: { reason: "All assertions passed" },
      testCase: { vars: { shelf: testIdx } },
      ...(testIdx === 0 ? first : {}),
    }));
  const output = (...lists: object[][]) => ({ evalId: "e", results: { version: 3, results: lists.flat() } });
  const failed = { success: false, failureReason: 1, error: "Expected a lamp" };

  it("pairs a new model's tests with the old one's, in any order", async () => {
    const { verdict, candidates } = await compare(
      output(results()),
      output(results({}, "large").toReversed()),
    );
    expect(verdict).toBe("pass");
    expect(candidates[0]?.rows).toMatchObject([{ origin: "promptfoo", items: 30, after: 30 }]);
  });

  it.each([
    ["failed", failed, "right"],
    ["had an error", { success: false, failureReason: 2, error: "429" }, "errors"],
    ["lost its assertions", { gradingResult: { reason: "No assertions" } }, "right"],
  ])("fails when a test %s", async (_what, first, rule) => {
    const { verdict, regressions } = await compare(output(results()), output(results(first)));
    expect(verdict).toBe("fail");
    expect(regressions.map((regression) => regression.rule)).toContain(rule);
  });

  it("gates each provider by itself, from JSON Lines too", async () => {
    const lines = [...results(), ...results(failed, "large", 1)].map((result) => JSON.stringify(result));
    const { regressions } = await compare(output(results(failed), results({}, "large", 1)), lines.join("\n"));
    expect(new Set(regressions.map(({ origin }) => origin))).toEqual(new Set(["large"]));
  });

  it("says that a file is cut off", async () => {
    const whole = JSON.stringify(output(results()));
    await expect(compare(whole.slice(0, 900), whole)).rejects.toMatchObject({ code: "cut_off" });
  });
});

describe("a log of Inspect AI", () => {
  const log = (first: object = {}, status = "success") => ({
    status,
    eval: { task: "shelves", model: "m", run_id: "r" },
    samples: thirty.map((id) => ({
      id,
      epoch: 1,
      scores: { match: { value: "C" }, judge: { value: { polite: 1 } } },
      ...(id === 0 ? first : {}),
    })),
  });
  const scored = (match: unknown, polite: unknown = true) => ({
    scores: { match: { value: match }, judge: { value: { polite } } },
  });

  it.each([
    ["is incorrect", scored("I"), ["match"]],
    ["is partly correct", scored("P"), ["match"]],
    ["has no answer", scored("N"), ["match"]],
    ["loses one value of a scorer", scored("C", false), ["judge.polite"]],
    ["has no score", { scores: null }, ["judge.polite", "match"]],
    ["has an error", { error: { message: "boom" } }, ["judge.polite", "match"]],
  ])("fails when a sample %s", async (_what, first, checks) => {
    const { regressions } = await compare(log(), log(first));
    expect(new Set(regressions.map(({ origin, check }) => `${origin} ${check}`))).toEqual(
      new Set(checks.map((check) => `shelves ${check}`)),
    );
  });

  describe("in a folder", () => {
    const other = {
      ...log(),
      eval: { task: "desks" },
      samples: [{ id: 1, epoch: 1, scores: { own: { value: 1 } } }],
    };
    const folderOf = (...logs: object[]) =>
      temporaryFolder({
        "logs.json": "{}",
        ...Object.fromEntries(
          logs.map((each, day) => [`2026-01-0${day + 1}T09-00_a.json`, JSON.stringify(each)]),
        ),
      });

    it("is gated with the other tasks' logs, each on its own scorers", async () => {
      const before = await folderOf(log(), other);
      const worse = await compareReports(before, [await folderOf(other, log(scored("I")))]);
      expect(worse.regressions).toMatchObject([{ origin: "shelves", check: "match" }]);
      expect([worse.baseline, ...worse.candidates].map(({ standing }) => standing?.quality.value)).toEqual([
        1,
        expect.closeTo(30 / 31),
      ]);
      const lost = await compareReports(before, [await folderOf(other)]);
      expect(lost.regressions[0]).toMatchObject({ origin: "shelves", rule: "missing" });
    });

    it("is gated under any name", async () => {
      const renamed = (shelves: object) =>
        temporaryFolder({
          "2026-01-01T09-00_desks.json": JSON.stringify(other),
          "shelves.json": JSON.stringify(shelves),
          "logs.json": JSON.stringify({ "shelves.json": shelves }),
        });
      const { regressions } = await compareReports(await renamed(log()), [await renamed(log(scored("I")))]);
      expect(regressions).toMatchObject([{ origin: "shelves", check: "match" }]);
    });

    it.each([
      ["tests.xml", '<testsuite><testcase name="a"/></testsuite>', "both JUnit XML and Inspect AI logs"],
      ["desks.eval.gz", "", "desks.eval.gz is gzipped"],
    ])("is refused beside %s, so that neither is left out", async (name, text, message) => {
      const folder = await temporaryFolder({
        "2026-01-01T09-00_a.json": JSON.stringify(log()),
        [name]: text,
      });
      await expect(compareReports(folder, [folder])).rejects.toThrow(message);
    });

    it("is refused beside another log of its task, since either may be meant", async () => {
      await expect(
        compareReports(await folderOf(log()), [await folderOf(log(), log(scored("I")))]),
      ).rejects.toThrow("several logs of the task shelves");
    });
  });

  it("refuses a graded score until it is told which scores pass", async () => {
    await expect(compare(log(scored(0.9)), log(scored(0.2)))).rejects.toMatchObject({
      next: expect.stringContaining("--pass-score"),
    });
    expect((await compare(log(scored(0.9)), log(scored(0.2)), { passScore: 0.5 })).verdict).toBe("fail");
  });

  it("refuses an evaluation that did not finish", async () => {
    await expect(compare(log({}, "cancelled"), log())).rejects.toMatchObject({ code: "cut_off" });
  });
});
