import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@casebook/core/testing";
import { startModelServer } from "@casebook/llm/testing";
import { locateWorkspace } from "@casebook/workspace";
import { describe, expect, it } from "vitest";
import { readScenarios } from "../scenario-file.ts";
import { generate } from "./generate.ts";

const PLAN = `dimensions:
  order: { small: { id: A-1, sum: 5 }, large: { id: A-2, sum: 900 }, old: { id: A-3, sum: 20 } }
  tone: { calm: "", rushed: Hurry! }
  channel: [chat, email]
behaviours:
  - name: refund
    setup: { channel: "{{channel}}" }
    turns: ["Refund {{order.id}}.", "{{tone}}"]
    expect:
      calls: [{ tool: refund, arguments: { sum: "{{order.sum}}" } }]
`;

async function generateFrom(text: string, options: object = {}, name = "plan.yaml") {
  const folder = await temporaryFolder({ [name]: text });
  const workspace = await locateWorkspace(folder);
  const settings = {
    file: join(folder, name),
    name: "shop",
    seed: 1,
    replace: false,
    timeout: 60,
    maxOutputTokens: 1000,
  };
  const again = (more: object) => generate(workspace, { ...settings, ...options, ...more });
  return { ...(await again({})), again, read: () => readScenarios(workspace, "shop") };
}

describe("a plan", () => {
  it("fills its templates, keeps a value's type and drops a blank turn", async () => {
    const scenarios = await (await generateFrom(PLAN, { count: 99 })).read();
    expect(scenarios).toHaveLength(12);
    expect(scenarios).toContainEqual({
      task: "refund.large.calm.email",
      origin: "shop",
      tags: { behaviour: "refund", order: "large", tone: "calm", channel: "email" },
      setup: { channel: "email" },
      turns: ["Refund A-2."],
      expect: { calls: [{ tool: "refund", arguments: { sum: 900 } }] },
    });
  });

  it("gives the same scenarios for the same seed, and replaces others only when told to", async () => {
    const { again, behaviours, scenarios } = await generateFrom(PLAN);
    expect(behaviours).toMatchObject([{ pairs: 3 * 2 + 3 * 2 + 2 * 2, uncovered: [] }]);
    expect(scenarios).toBeLessThan(12);
    await expect(again({})).resolves.toMatchObject({ scenarios });
    await expect(again({ seed: 2 })).rejects.toMatchObject({ code: "would_overwrite" });
    expect((await again({ count: 1, replace: true })).behaviours[0]?.uncovered).toHaveLength(16 - 3);
  });

  it("may be written in any script", async () => {
    const plan = PLAN.replaceAll("order", "注文").replace("name: refund", "name: remboursé");
    const scenarios = await (await generateFrom(plan, { count: 12 })).read();
    expect(scenarios).toContainEqual(
      expect.objectContaining({ task: "remboursé.old.calm.chat", turns: ["Refund A-3."] }),
    );
  });

  it.each([
    ["expect:", "forbid:", /^line 6, behaviours: .*refuses everything/],
    ["order.id", "order.name", /^line 8, .*has no field name/],
    ["{{tone}}", "{{tones}}", /^line 6, .*did you mean tone/],
    ["tool: refund", "tol: refund", /^line 10, .*"tol"/],
    ["Hurry!", '"{{tone}}"', /^line 8, .*holds itself/],
  ])("names the line when %s becomes %s", async (right, wrong, problem) => {
    await expect(generateFrom(PLAN.replace(right, wrong))).rejects.toMatchObject({
      problems: [expect.stringMatching(problem)],
    });
  });
});

describe("a model", () => {
  it("rewords turns, unless it loses an id", async () => {
    const server = await startModelServer(({ evidence }) => ({
      text: `{"turns":${evidence.replace("Refund", "Pay back").replace("A-3", "it")}}`,
    }));
    const { read } = await generateFrom(PLAN, { model: "openai-compatible/m", baseUrl: server.url });
    expect(new Set((await read()).map(({ turns }) => turns[0]))).toEqual(
      new Set(["Pay back A-1.", "Pay back A-2.", "Refund A-3."]),
    );
  });

  it("drafts a plan for review, and is asked again for one that only forbids", async () => {
    const behaviour = (name: string, must: string) => ({
      name,
      must,
      description: "",
      turns: ["Show {{record}}."],
      tools: ["read"],
      rubric: "",
    });
    const dimensions = [{ name: "record", values: [{ name: "a loan", text: "L-1" }] }];
    const server = await startModelServer(({ number }) => {
      const behaviours = [behaviour("leak", "not be done"), behaviour("help", "be done")].slice(0, number);
      return { text: JSON.stringify({ dimensions, behaviours }) };
    });
    const options = { model: "openai-compatible/m", baseUrl: server.url };
    const { wrote, path, again, read } = await generateFrom("Verify first.", options, "requirement.md");
    expect([wrote, server.calls.length]).toEqual(["plan", 2]);
    expect(await readFile(path, "utf8")).toMatch(/^# A model drafted this plan/);
    await expect(read()).rejects.toThrow("shop.yaml is a plan");
    await again({ file: path, model: undefined });
    expect(await read()).toMatchObject([
      { task: "leak.a-loan", turns: ["Show L-1."] },
      { task: "help.a-loan" },
    ]);
  });
});

it("tells someone who runs a plan, by its name or its file, to expand it first", async () => {
  const folder = await temporaryFolder({ "benchmarks/scenarios/shop.yaml": "behaviours: []\n" });
  for (const given of ["shop", join(folder, "benchmarks/scenarios/shop.yaml")]) {
    await expect(readScenarios(await locateWorkspace(folder), given)).rejects.toMatchObject({
      next: expect.stringMatching(/casebook generate \S*shop\.yaml --name shop$/),
    });
  }
});
