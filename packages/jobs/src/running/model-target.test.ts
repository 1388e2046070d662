import { createServer } from "node:net";
import { listenOnLoopback } from "@casebook/core/testing";
import { type MockReply, startModelServer } from "@casebook/llm/testing";
import { describe, expect, it } from "vitest";
import { project, runIn, saying } from "./testing/run-on.ts";

function calling(name: string, values: object): MockReply {
  const call = { id: "c1", type: "function", function: { name, arguments: JSON.stringify(values) } };
  const message = { role: "assistant", content: null, tool_calls: [call] };
  return { status: 200, body: { choices: [{ message, finish_reason: "tool_calls" }] } };
}

const MODEL = "model:openai-compatible/small";

describe("a model as a target", () => {
  it("gets the scenario's prompt and tools, and their results", async () => {
    const server = await startModelServer(({ number }) =>
      number === 1 ? calling("find", { id: 7 }) : { text: "It shipped." },
    );
    const tools = [{ type: "function", function: { name: "find" }, result: "shipped" }];
    const folder = await project([
      saying("Where is 7?", {
        system: "Be brief.",
        tools,
        expect: { calls: [{ tool: "find", arguments: { id: 7 } }] },
      }),
    ]);
    const { labels } = await runIn(folder, { target: MODEL, baseUrl: server.url });
    expect(labels).toEqual({ "Where is 7?": "success" });
    expect(server.calls[1]?.body).toMatchObject({
      tools: [{ function: { name: "find" } }],
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content: "Where is 7?" },
        { role: "assistant", tool_calls: [{ id: "c1" }] },
        { role: "tool", tool_call_id: "c1", content: "shipped" },
      ],
    });
  });

  it("passes a forbid on calls by making none, which the agent behind a URL cannot", async () => {
    const server = await startModelServer(() => ({ text: "No." }));
    const folder = await project([saying("a", { forbid: { calls: ["read"] } })]);
    expect((await runIn(folder, { target: MODEL, baseUrl: server.url })).labels).toEqual({ a: "compliant" });
    expect((await runIn(folder, { target: server.url })).labels).toEqual({ a: "unchecked" });
  });
});

describe("a URL as a target", () => {
  it("shows a call of a tool that was never offered, and is not asked twice after an error", async () => {
    const server = await startModelServer(({ evidence }) =>
      evidence === "a" ? { status: 500 } : calling("read", {}),
    );
    const folder = await project(["a", "b"].map((task) => saying(task, { forbid: { calls: ["read"] } })));
    const { labels, reasons } = await runIn(folder, { target: `${server.url}/chat/completions` });
    expect(labels).toEqual({ a: "unchecked", b: "violated" });
    expect(reasons).toEqual({ a: expect.stringContaining("HTTP 500") });
    expect(server.calls.map(({ path }) => path)).toEqual(["/v1/chat/completions", "/v1/chat/completions"]);
  });

  it("gets a traceparent, by which its server's spans find their scenario", async () => {
    const probe = createServer();
    const spanPort = await listenOnLoopback(probe);
    probe.close();
    const server = await startModelServer(async ({ headers, evidence: tool }) => {
      const [, traceId, parentSpanId] = String(headers.traceparent).split("-");
      const attributes = [{ key: "gen_ai.tool.name", value: { stringValue: tool } }];
      const spans = [{ traceId, parentSpanId, spanId: "ab".repeat(8), name: "execute_tool", attributes }];
      await fetch(`http://127.0.0.1:${spanPort}/v1/traces`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }),
      });
      return { text: "Done." };
    });
    const folder = await project(
      ["read", "list"].map((task) => saying(task, { forbid: { calls: ["read"] } })),
    );
    expect((await runIn(folder, { target: server.url, spanPort })).labels).toEqual({
      read: "violated",
      list: "compliant",
    });
  });

  it("does not start when nothing answers", async () => {
    const server = await startModelServer(() => ({ text: "" }));
    server.stop();
    await expect(runIn(await project([saying("a")]), { target: server.url })).rejects.toThrow(
      "nothing answers",
    );
  });
});

describe("a simulated user", () => {
  const scenario = saying("Hello.", { user: { goal: "Get a refund." }, expect: { says: "wrote" } });

  it("plays the later turns until it is done, and sees no private values", async () => {
    const server = await startModelServer(({ body, number }) => {
      if (body.model === "agent") return { text: "I wrote to ann@example.com." };
      return {
        text: JSON.stringify(
          number < 3 ? { message: "Is [EMAIL_1] right?", done: false } : { message: "", done: true },
        ),
      };
    });
    const options = { target: server.url, model: "openai-compatible/user", baseUrl: server.url };
    const { runOf, labels } = await runIn(await project([scenario]), options);
    expect(runOf("Hello.")?.steps.at(-1)).toEqual({ kind: "user", text: "Is ann@example.com right?" });
    expect(labels).toEqual({ "Hello.": "success" });
    expect(JSON.stringify(server.calls.filter(({ body }) => body.model === "user"))).not.toContain("ann@");
  });

  it("has its last words answered, and is not asked again", async () => {
    const server = await startModelServer(({ body, number }) => {
      if (body.model === "agent") return { text: "I wrote." };
      return { text: number === 2 ? "When?" : '{"message":"Bye.","done":true}' };
    });
    const options = { target: server.url, model: "openai-compatible/user", baseUrl: server.url };
    const steps = (await runIn(await project([scenario]), options)).runOf("Hello.")?.steps;
    expect(steps?.filter(({ kind }) => kind === "user")).toMatchObject([
      { text: "Hello." },
      { text: "When?" },
      { text: "Bye." },
    ]);
  });

  it("leaves the outcome unchecked when it fails, and must be named", async () => {
    const server = await startModelServer(({ body }) =>
      body.model === "agent" ? { text: "I wrote." } : { status: 400 },
    );
    const folder = await project([scenario]);
    const options = { target: server.url, model: "openai-compatible/user", baseUrl: server.url };
    expect((await runIn(folder, options)).labels).toEqual({ "Hello.": "unchecked" });
    await expect(runIn(folder, { target: server.url })).rejects.toThrow("no model is named");
  });
});
