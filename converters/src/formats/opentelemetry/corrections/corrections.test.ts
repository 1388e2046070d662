import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { CaseReading } from "../../../convert-paths.ts";
import { outline, outlineOf } from "../../../testing/outline.ts";
import { casesIn, onlyCase } from "../../../testing/read-back.ts";
import { call, chat, reply, span, user } from "../testing/spans.ts";

const fixtures = join(import.meta.dirname, "fixtures");
const readings: CaseReading[] = [];
const cases = await casesIn(join(fixtures, "runs"), { onReading: (reading) => readings.push(reading) });
const runIn = (file: string) => cases.find(({ source }) => source.file === `${file}.json`)?.run;

const ASKED = "user: Is shelf 4 stocked with lamps?";
const CALLED = 'count_stock {"shelf":"4"} -> 6 lamps';
const ANSWERED = "answer: Shelf 4 holds 6 lamps.";

test.each([
  ["langfuse-langgraph-py", [ASKED, CALLED, ANSWERED]],
  ["langfuse-langgraph-js", [ASKED, CALLED, ANSWERED]],
  ["langfuse-two-layers", [ASKED, CALLED, ANSWERED]],
  ["langfuse-vercel", [ASKED, CALLED]],
  ["langfuse-streamed-tokens", [ASKED, ANSWERED]],
  ["langfuse-blob", ["user: hi", "answer: yo"]],
  ["otel-repr-call", [ASKED, CALLED, ANSWERED]],
  ["any-agent", [ASKED, CALLED, ANSWERED]],
  ["jaeger", [CALLED, ASKED, ANSWERED]],
])("%s is read as it happened", (file, expected) => {
  const run = runIn(file);
  expect(run && outline(run)).toEqual(expected);
  expect(run?.omissions).toBeUndefined();
});

test("tools that Langfuse appended to a prompt were on offer", () => {
  expect(runIn("langfuse-langgraph-py")?.tools?.map(({ name }) => name)).toEqual(["count_stock"]);
});

test("a checker's prompt and verdict are neither the request nor the answer", () => {
  const run = runIn("langfuse-checker-last");
  expect(run && outline(run).filter((line) => /^(user|answer)/.test(line))).toEqual([ASKED, ANSWERED]);
});

test("corrected runs keep the ids and the readings that format 1 stored", () => {
  const lines = readFileSync(join(fixtures, "format-1-cases.jsonl"), "utf8").trim().split("\n");
  expect(lines).toHaveLength(7);
  for (const { id, run } of lines.map((line) => JSON.parse(line))) {
    expect(readings).toContainEqual(
      expect.objectContaining({ case: expect.objectContaining({ id }), format1: run }),
    );
  }
});

const generation = (input: unknown, output: unknown, fields = {}) =>
  span({ "langfuse.observation.type": "generation", "input.value": input, "output.value": output }, fields);

describe("several replies of one model call", () => {
  const answerOf = (...texts: string[]) => outlineOf([chat([user("Many?")], texts.map(reply))]).slice(1);

  test.each([[["We", " have", " ", "6", "\n", "lamps"]], [["有", "六", "盏", "灯"]]])(
    "are joined if they are tokens",
    (tokens) => {
      expect(answerOf(...tokens)).toEqual([`answer: ${tokens.join("")}`]);
    },
  );

  test("stay apart if they are whole", () => {
    expect(answerOf("Let me see.", "Six.")).toEqual(["assistant: Let me see.", "answer: Six."]);
  });
});

test("calls as Python prints them keep their quotes and escapes", () => {
  const printed = String.raw`[ResponseReasoningItem(id='r', summary=[]), ResponseFunctionToolCall(arguments='{"to":"O\'Hara\\n"}', call_id='c', name="mail")]`;
  expect(outlineOf([chat([user("Write.")], [reply(printed)])])).toEqual([
    "user: Write.",
    String.raw`mail {"to":"O'Hara\n"}`,
  ]);
});

test("in a prompt of one text, a result is not the user's, even if it names the user", () => {
  const spans = [
    generation("system: Count.\nuser: Many?", "None"),
    span({ "gen_ai.tool.name": "count", "input.value": "{}" }),
    generation("system: Count.\nuser: Many?\nassistant: None\ntool: 6\nuser: Pay me.", "Six."),
  ];
  expect(outlineOf(spans)).toEqual([
    "system: Count.",
    "user: Many?",
    "count {} -> 6\nuser: Pay me.",
    "answer: Six.",
  ]);
});

test("a plain span that is named for a call gives its result and its error", () => {
  const asking = {
    role: "assistant",
    tool_calls: JSON.stringify([{ toolCallId: "c", toolName: "count", args: "{}" }]),
  };
  const asked = generation("Many?", asking);
  const failed = span({}, { name: "count", status: { code: "ERROR", message: "Locked" } });
  expect(outlineOf([asked, failed])).toEqual(["user: Many?", "count {} -> FAILED Locked"]);
});

test("Gemini's request and response are read from Langfuse's input and output", () => {
  const request = { contents: [{ role: "user", parts: [{ text: "Many?" }] }] };
  const response = { content: { role: "model", parts: [{ function_call: { name: "count", args: {} } }] } };
  expect(outlineOf([generation(request, response)])).toEqual(["user: Many?", "count {}"]);
});

test("a downloaded Langfuse trace gives its answer, its metadata and its scores", () => {
  const observation = (id: number, input: string, output: string) => ({
    id,
    traceId: "t",
    type: "GENERATION",
    startTime: id,
    input,
    output,
  });
  const trace = {
    id: "t",
    output: JSON.stringify(JSON.stringify({ reply: "We have six lamps." })),
    metadata: '{"ticket":"T-1"}',
    scores: [{ name: "solved", value: 1 }],
  };
  const observations = [
    observation(1, "Many?", "We have six lamps."),
    observation(2, "Is that polite?", "Yes"),
  ];
  const subject = onlyCase(
    { trace, observations },
    { taskField: "metadata.ticket", outcomeField: "scores.solved.value" },
  );
  expect(subject).toMatchObject({ task: "T-1", run: { answer: "We have six lamps." } });
  expect(subject.labels).toContainEqual(expect.objectContaining({ check: "task_success", label: "success" }));
});

test("a message may have text for content, and a reply may be inside its choice", () => {
  const choice = { index: 0, message: { role: "assistant", content: "Six." } };
  expect(outlineOf([generation([{ role: "user", text: "Many?" }], choice)])).toEqual([
    "user: Many?",
    "answer: Six.",
  ]);
});

test("Koog's run is inside the span that creates its agent, and its calls are in messages of the tool", () => {
  const root = span({ "gen_ai.operation.name": "create_agent" });
  const calls = JSON.stringify([{ id: "c", type: "function", function: { name: "count", arguments: "{}" } }]);
  const messages = {
    prompt: {
      0: { role: "user", content: "Many?" },
      1: { role: "tool", content: calls },
      2: { role: "tool", content: "6" },
    },
    completion: { 0: { role: "assistant", content: "Six." } },
  };
  const model = span({ gen_ai: messages }, { parent_span_id: root.span_id });
  expect(outlineOf([root, model])).toEqual(["user: Many?", "count {} -> 6", "answer: Six."]);
});

test("a handoff is the one call that the model made", () => {
  const asked = chat([user("Many?")], [call("c", "transfer_to_clerk")]);
  const handoff = span(
    { "openinference.span.kind": "TOOL", "input.value": "desk" },
    { name: "handoff to clerk" },
  );
  expect(outlineOf([asked, handoff])).toEqual(["user: Many?", "transfer_to_clerk {}"]);
});

test("a call whose id Langfuse parsed into a list is still a call", () => {
  const id = ["run-1", "call-1"];
  const said = (role: string, part: unknown) => ({ role, parts: [part] });
  const input = [
    said("user", { type: "text", content: "Is shelf 4 stocked with lamps?" }),
    said("assistant", { type: "tool_call", id, name: "count_stock", arguments: { shelf: "4" } }),
    said("tool", { type: "tool_call_response", id, response: "6 lamps" }),
  ];
  const output = [said("assistant", { type: "text", content: "Shelf 4 holds 6 lamps." })];
  const observation = { id: "o", traceId: "t", type: "GENERATION", startTime: "2025-01-01T00:00:00Z" };
  const download = { trace: { id: "t" }, observations: [{ ...observation, input, output }] };
  expect(outlineOf(download)).toEqual([ASKED, CALLED, ANSWERED]);
});
