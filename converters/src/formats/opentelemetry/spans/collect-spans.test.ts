import { describe, expect, test } from "vitest";
import { convertJson } from "../../../convert-json.ts";
import { outline, outlineOf, problemOf } from "../../../testing/outline.ts";
import { onlyCase } from "../../../testing/read-back.ts";
import { agent, chat, otlp, reply, span, tool, user } from "../testing/spans.ts";

const { attributes } = tool("ping", {}, undefined);
const ids = { trace_id: "0xab", span_id: "0x01" };
const FAILED_PING = ["ping {} -> FAILED Down"];

describe("a failed span is read", () => {
  const [resource] = otlp([
    tool("ping", {}, undefined, { status: { code: "STATUS_CODE_ERROR", message: "Down" } }),
  ]).resourceSpans;
  const columns = Object.fromEntries(
    Object.entries(attributes).map(([key, value]) => [`attributes.${key}`, value]),
  );
  const exception = { name: "exception", attributes: { "exception.message": "Down" } };
  test.each([
    ["in Tempo's batches", { batches: [{ instrumentationLibrarySpans: resource?.scopeSpans }, {}] }],
    ["with its error on an event", [{ ...ids, attributes, status: { code: 2 }, events: [exception] }]],
    ["with only error.type", { spans: [{ ...ids, attributes: { ...attributes, "error.type": "Down" } }] }],
    [
      "from Python's console exporter",
      {
        context: ids,
        attributes,
        start_time: "2026-01-01T00:00:00.000001Z",
        status: { status_code: "ERROR", description: "Down" },
      },
    ],
    [
      "from Phoenix's API",
      {
        data: [
          {
            context: ids,
            attributes: { "tool.name": "ping", "input.value": "{}" },
            span_kind: "TOOL",
            status_code: "ERROR",
            status_message: "Down",
          },
        ],
      },
    ],
    [
      "from a Phoenix data frame",
      [
        {
          "context.trace_id": "ab",
          "context.span_id": "01",
          ...columns,
          status_code: "ERROR",
          status_message: "Down",
        },
      ],
    ],
    [
      "from Langfuse",
      {
        observations: [
          {
            id: "1",
            traceId: "ab",
            type: "TOOL",
            name: "ping",
            startTime: "2026-01-01T00:00:00Z",
            input: {},
            level: "ERROR",
            statusMessage: "Down",
          },
        ],
      },
    ],
  ])("%s", (_name, json) => expect(outlineOf(json)).toEqual(FAILED_PING));
});

test("a base64 id is shown in hexadecimal, and a span that was sent twice counts once", () => {
  const id = Buffer.from("the 16-byte id..");
  const sent = otlp([tool("ping", {}, "Up", { trace_id: id.toString("base64") })]);
  const { source, run } = onlyCase([sent, { resourceMetrics: [] }, sent]);
  expect([source.place, outline(run)]).toEqual([`trace ${id.toString("hex")}`, ["ping {} -> Up"]]);
});

test("times that differ by microseconds are in order", () => {
  const at = (name: string, digits: string) =>
    tool(name, {}, "", { start_time: `2026-01-01T00:00:00.000${digits}Z` });
  expect(onlyCase([at("second", "900"), at("first", "100")]).run.steps).toMatchObject([
    { tool: "first" },
    { tool: "second" },
  ]);
});

describe("runs", () => {
  const ask = (question: string, fields = {}, id?: string) =>
    chat([user(question)], [reply("Ok.")], fields, { "gen_ai.conversation.id": id });
  const places = (spans: object[]) =>
    convertJson(spans).map(({ source, run }) => [source.place, run.steps.length]);

  test("are one per conversation id, else per trace, and none for a trace with no agent in it", () => {
    const spans = [
      ask("A", {}, "c"),
      ask("B", { trace_id: "t2" }),
      span({ "http.route": "/health" }, { trace_id: "t3" }),
      ask("C", { trace_id: "t4" }, "c"),
    ];
    expect(places(spans)).toEqual([
      ["conversation c", 3],
      ["trace t2", 1],
    ]);
  });

  test("may share a trace, and keep the tool spans that carry no id", () => {
    expect(places([ask("A", {}, "c"), ask("B", {}, "d"), tool("ping", {}, "Up")])).toEqual([
      ["conversation c", 1],
      ["conversation d", 3],
    ]);
  });

  test("are not split by a sub-agent's own conversation id", () => {
    const outer = ask("A", {}, "c");
    const delegate = tool("delegate", {}, "Ok.");
    expect(
      convertJson([outer, delegate, ask("B", { parent_span_id: delegate.span_id }, "inner")]),
    ).toHaveLength(1);
  });
});

test("attributes, resources and evaluations can be mapped, and a score is a draft only then", () => {
  const events = [
    {
      name: "gen_ai.evaluation.result",
      attributes: { "gen_ai.evaluation.name": "solved", "gen_ai.evaluation.score.label": "pass" },
    },
  ];
  const trace = otlp([agent("Hi", "Hello", { events }, { metadata: '{"ticket":"T-1"}' })]);
  expect(onlyCase(trace).labels).toEqual([]);
  expect(
    onlyCase(trace, {
      taskField: "metadata.ticket",
      agentField: "service.name",
      outcomeField: "scores.solved.label",
    }),
  ).toMatchObject({
    task: "T-1",
    agent: "depot",
    labels: [{ check: "task_success", label: "success" }],
  });
});

test.each([
  [[span({ "http.route": "/" })], "no span has openinference.span.kind or gen_ai.operation.name"],
  [[tool("a", {}, "", { span_id: "x", parent_span_id: "x" })], "trace t1: a span is its own ancestor"],
  [
    { resourceSpans: [{ scopeSpans: [{ spans: [{ spanId: "1" }] }] }] },
    "resourceSpans[0].scopeSpans[0].spans[0].traceId",
  ],
])("damaged spans are refused", (json, problem) => expect(problemOf(json)).toContain(problem));
