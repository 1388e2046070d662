import { callsOf } from "@casebook/core";
import { describe, expect, test } from "vitest";
import { RunBuilder } from "./run-builder.ts";

function pairs(builder: RunBuilder): string[] {
  return callsOf(builder.finish()).map(({ call }) => `${call.tool}=${call.result}`);
}

describe("pairing results with calls", () => {
  test("follows ids when results come in another order", () => {
    const builder = new RunBuilder();
    builder.call({ id: "1", tool: "a", arguments: {} });
    builder.call({ id: "2", tool: "b", arguments: {} });
    builder.result({ id: "2", text: "B" });
    builder.result({ id: "1", text: "A" });
    expect(pairs(builder)).toEqual(["a=A", "b=B"]);
  });

  test.each([null, "", "same"])("goes by position within a turn when every id is %j", (id) => {
    const builder = new RunBuilder();
    for (const tool of ["a", "b", "c"]) builder.call({ id, tool, arguments: {} });
    for (const text of ["A", "B", "C"]) builder.result({ id, text });
    expect(pairs(builder)).toEqual(["a=A", "b=B", "c=C"]);
  });

  test("gives a reused id to the latest turn, even if an earlier call was never answered", () => {
    const builder = new RunBuilder();
    builder.call({ id: "1", tool: "a", arguments: {} });
    builder.say("user", "Try something else.");
    builder.call({ id: "1", tool: "b", arguments: {} });
    builder.result({ id: "1", text: "B" });
    expect(pairs(builder)).toEqual(["a=undefined", "b=B"]);
  });

  test("keeps a result whose call is missing, and does not give it to another call", () => {
    const builder = new RunBuilder();
    builder.call({ id: "1", tool: "a", arguments: {} });
    builder.result({ id: "2", tool: "b", text: "B" });
    expect(pairs(builder)).toEqual(["a=undefined", "b=B"]);
  });
});

describe("the answer", () => {
  test("is no step when the run ends on it", () => {
    const builder = new RunBuilder();
    builder.reply("Done.");
    expect(builder.finish()).toEqual({ steps: [], answer: "Done." });
  });

  test("is also a step when the user went on", () => {
    const builder = new RunBuilder();
    builder.reply("Done.");
    builder.say("user", "Bye.");
    expect(builder.finish()).toMatchObject({
      steps: [{ text: "Done." }, { text: "Bye." }],
      answer: "Done.",
    });
  });

  test("is absent when a call came after the last reply", () => {
    const builder = new RunBuilder();
    builder.reply("One moment.");
    builder.call({ tool: "a", arguments: {} });
    expect(builder.finish().answer).toBeUndefined();
  });

  test("leaves out thinking, but not a mention of the tag", () => {
    const builder = new RunBuilder();
    builder.reply("<thinking>\nEasy.\n</thinking>\nWrap it in a <think> tag.");
    expect(builder.finish()).toEqual({
      steps: [{ kind: "reasoning", text: "Easy." }],
      answer: "Wrap it in a <think> tag.",
    });
  });
});

test("a system message in mid-conversation is the harness's turn", () => {
  const builder = new RunBuilder();
  builder.system("Be kind.");
  builder.say("user", "Hello.");
  builder.system("Time is short.");
  expect(builder.finish()).toMatchObject({
    system: "Be kind.",
    steps: [{ kind: "user" }, { kind: "harness" }],
  });
});
