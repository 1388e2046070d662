import { join } from "node:path";
import { type Case, callsOf, serializeCase } from "@casebook/core";
import { realData } from "@casebook/core/testing";
import { describe, expect, test } from "vitest";
import { convertJson } from "../convert-json.ts";
import { casesIn } from "../testing/read-back.ts";

const traces = (path: string) => casesIn(join(realData ?? "", "traces", path));

const LETTERS = { user: "u", assistant: "a", reasoning: "r", harness: "h" };

/** A letter a step. A call is `C` if it worked, `F` if it failed and `N` with no result; `!` is the answer. */
function shapeOf({ run }: Case): string {
  const letters = run.steps.map((step) => {
    if ("text" in step) return LETTERS[step.kind];
    if (step.result === undefined) return "N";
    if (step.failed === undefined) return "?";
    return step.failed ? "F" : "C";
  });
  return `${run.system ? "s" : ""}${letters.join("")}${run.answer ? "!" : ""}`;
}

const AIRLINE = "suauCauauFauCauCauCauau!";

describe.skipIf(realData === undefined)("real traces", () => {
  test.each([
    ["anthropic-messages/tool-use.json", "anthropic", "uC!", 1],
    ["anthropic-messages/tool-error.json", "anthropic", "uF!", 1],
    ["openai-chat/success.json", "openai-chat", "suauCauC", undefined],
    ["openai-chat/tool-error.json", "openai-chat", AIRLINE, undefined],
    ["haystack/derived-tool-error.json", "haystack", AIRLINE, undefined],
    ["langchain/derived-flat-form.json", "langchain", AIRLINE, undefined],
    ["langchain/derived-stored-form.json", "langchain", AIRLINE, undefined],
    ["langchain/constructor-form.json", "langchain", "suCN", undefined],
    ["inspect-ai/browser.json", "inspect", "uCCCC!", 8],
    ["otlp-gen-ai/pydantic-ai.flat-spans.json", "opentelemetry", "suC!", 1],
    ["otlp-gen-ai/tempo-export.otlp.json", "opentelemetry", "suC!", 10],
    ["otlp-openinference/openai-agents.flat-spans.json", "opentelemetry", "suChhCCCr!", 5],
    ["otlp-openinference/smol-deep-research.otlp.json", "opentelemetry", "shruhahrhhCNh!", 9],
  ])("%s is one run of %s, shaped %s", async (path, format, shape, tools) => {
    const cases = await traces(path);
    expect(
      cases.map((subject) => [subject.source.format, shapeOf(subject), subject.run.tools?.length]),
    ).toEqual([[format, shape, tools]]);
  });

  test("the .eval log has ten answered samples, each its own task", async () => {
    const cases = await traces("inspect-ai/popularity.eval");
    expect(cases.map(shapeOf)).toEqual(Array(10).fill("su!"));
    expect(new Set(cases.map(({ task }) => task)).size).toBe(10);
  });

  test("the run that is in four files is the same in each", async () => {
    const paths = [
      "openai-chat/tool-error.json",
      "haystack",
      "langchain/derived-flat-form.json",
      "langchain/derived-stored-form.json",
    ];
    const [first, ...others] = (await Promise.all(paths.map(traces)))
      .flat()
      .map(({ run, task }) => ({ run, task }));
    expect(others).toEqual([first, first, first]);
  });

  test("every call has its arguments, none is disallowed, and every case converts back", async () => {
    const cases = await traces("");
    const calls = cases.flatMap(({ run }) => callsOf(run));
    expect([cases.length, calls.length]).toEqual([23, 38]);
    expect(calls.filter(({ call }) => typeof call.arguments !== "object" || call.arguments === null)).toEqual(
      [],
    );
    expect(cases.flatMap(({ labels }) => labels).filter(({ check }) => check !== "recovery")).toEqual([]);
    const lines = cases.map(serializeCase);
    expect(convertJson(lines.map((line) => JSON.parse(line))).map(serializeCase)).toEqual(lines);
  });
});
