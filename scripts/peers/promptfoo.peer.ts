import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { casebookJson } from "../../packages/cli/src/testing/run-casebook.ts";
import { temporaryFolder } from "../../packages/core/src/testing/index.ts";
import { promptfoo, promptfooEnvironment } from "./result-tools.ts";

const tests = Array.from({ length: 12 }, (_, shelf) => ({
  vars: { shelf, stock: shelf < 2 ? "lamps" : "Shelf" },
  assert: [{ type: "contains", value: "{{stock}}" }],
}));
const configOf = (prompt: string) => JSON.stringify({ prompts: [prompt], providers: ["echo"], tests });

it("a prompt that breaks two of promptfoo's tests fails the gate, in each of its outputs", async () => {
  const folder = await temporaryFolder({
    "old.config.json": configOf("Shelf {{shelf}} holds lamps."),
    "new.config.json": configOf("Shelf {{shelf}} is full."),
  });
  const env = promptfooEnvironment(join(folder, "home"));
  const extensions = ["json", "jsonl", "junit.xml"];
  const statuses = ["old", "new"].map((name) => {
    const outputs = extensions.map((extension) => `${name}.${extension}`);
    const words = ["eval", "-c", `${name}.config.json`, "--no-cache", "-o", ...outputs];
    return spawnSync(join(promptfoo.folder, "node_modules/.bin/promptfoo"), words, { cwd: folder, env })
      .status;
  });
  expect(statuses).toEqual([0, 100]);

  for (const extension of extensions) {
    const { code, data } = await casebookJson(folder, "compare", `old.${extension}`, `new.${extension}`);
    expect([code, data.candidates[0].rows]).toMatchObject([1, [{ items: 12, before: 12, after: 10 }]]);
  }
});
