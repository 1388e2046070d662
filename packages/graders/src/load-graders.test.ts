import { startModelServer, verdicts } from "@casebook/llm/testing";
import { temporaryWorkspace } from "@casebook/workspace/testing";
import { expect, it } from "vitest";
import { graderOptionsSchema } from "./grader-options.ts";
import { loadGraders } from "./load-graders.ts";
import { requestFor } from "./testing/load-for-test.ts";

it("gives all the graders one budget", async () => {
  const server = await startModelServer((call) => verdicts(call, "success"));
  const options = { baseUrl: server.url, maxCalls: 1 };
  const [first, second] = await loadGraders(
    ["model:ollama/a", "model:ollama/b"],
    await temporaryWorkspace(),
    options,
  );
  await first?.grade(requestFor("7"));
  expect(await second?.grade(requestFor("7"))).toMatchObject([{ label: "unchecked" }]);
  expect(second?.stopped?.()).toBe("The next call would pass --max-calls 1.");
});

it("keeps a model file's folder out of the grader's name", async () => {
  const specs = ["model:ollama//home/someone/judge.gguf", "model:ollama/team/judge"];
  const graders = await loadGraders(specs, await temporaryWorkspace());
  expect(graders.map(({ name }) => name)).toEqual(["model:ollama/judge.gguf", "model:ollama/team/judge"]);
});

it.each([
  ["rule", "Did you mean --grader rules?"],
  ["openai/gpt-5", "Did you mean --grader model:openai/gpt-5?"],
  ["judge.py", 'Did you mean --grader "cmd:python3 judge.py"?'],
  ["python judge.py", 'Did you mean --grader "cmd:python judge.py"?'],
  ["missing.ts", "Check the path, which is taken from the current folder."],
  ["cmd: ", 'Quote all of it, as in: --grader "cmd:python3 grader.py"'],
])("answers the unknown grader %j with a next step", async (spec, next) => {
  await expect(loadGraders([spec], await temporaryWorkspace())).rejects.toMatchObject({
    code: "unknown_grader",
    next,
  });
});

it.each([[["rules"]], [["model:openai/a", "model:anthropic/b"]]])(
  "refuses one --base-url for %j",
  async (specs) => {
    const loading = loadGraders(specs, await temporaryWorkspace(), { baseUrl: "http://127.0.0.1:9" });
    await expect(loading).rejects.toThrow("--base-url is for the models of one provider");
  },
);

it("reads the command line's strings, and refuses what is not a count", () => {
  expect(graderOptionsSchema.parse({ maxCalls: "0", votes: "3", timeout: "0.5" })).toMatchObject({
    maxCalls: 0,
    votes: 3,
    timeout: 0.5,
    maxClaims: 40,
    cache: true,
  });
  for (const maxTokens of ["-1", "1.5", "1,000", "10k", "Infinity"]) {
    expect(graderOptionsSchema.safeParse({ maxTokens }).success).toBe(false);
  }
});
