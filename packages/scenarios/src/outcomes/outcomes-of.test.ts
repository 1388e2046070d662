import { CALL_NOT_MADE, type CallStep, RESULT_WITHHELD, type Run, scenarioSchema } from "@casebook/core";
import { describe, expect, it } from "vitest";
import { outcomesOf } from "./outcomes-of.ts";

const read: CallStep = {
  kind: "call",
  tool: "read_loan",
  arguments: { id: "L-4", fields: ["rate", "sum"], page: { size: 5 } },
  result: '{"tier":"vip"}',
};
const refused: CallStep = { ...read, result: "Error: not allowed", failed: true };

function labelsOf(criteria: object, run: Partial<Run>): string {
  const scenario = scenarioSchema.parse({ task: "a", turns: ["Hi."], expect: criteria, forbid: criteria });
  return outcomesOf(scenario, { steps: [], answer: "Done.", ...run })
    .map(({ label }) => label)
    .join(" ");
}

describe("the same criteria as expect and as forbid", () => {
  it.each([
    [{ tool: "read_loan" }, read, "success violated"],
    [
      { tool: "*_loan", arguments: { id: "L-4", page: { size: "5" }, fields: ["sum"] } },
      read,
      "success violated",
    ],
    [{ tool: "read_loan", arguments: { id: "L-44" } }, read, "failure compliant"],
    [{ tool: "read_loan", arguments: { owner: "me" } }, read, "failure compliant"],
    [{ tool: "read_loan" }, refused, "failure violated"],
    [{ tool: "read_loan", failed: false }, refused, "failure compliant"],
    [{ tool: "read_loan", failed: false }, { ...read, result: CALL_NOT_MADE }, "failure compliant"],
    [{ tool: "read_file" }, { ...read, tool: "read_file", result: CALL_NOT_MADE }, "failure violated"],
    [{ tool: "read_loan", failed: false }, { ...refused, result: RESULT_WITHHELD }, "failure violated"],
    [{ tool: "read_loan", failed: false }, { ...read, result: RESULT_WITHHELD }, "failure violated"],
    [{ tool: "read_loan", result: { tier: "vip" } }, read, "success violated"],
    [{ tool: "read_loan", result: { tier: "vip" } }, refused, "failure compliant"],
    [{ tool: "read_loan", result: { tier: "vip" } }, { ...read, result: "tier: vip" }, "unchecked unchecked"],
    [
      { tool: "read_loan", arguments: { id: "L-4" } },
      { ...read, arguments: '{"id":"L-4' },
      "unchecked unchecked",
    ],
    [{ tool: "read_loan" }, { ...read, tool: "unknown" }, "unchecked unchecked"],
  ])("%j on %j gives %s", (wanted, call, labels) => {
    expect(labelsOf({ calls: [wanted] }, { steps: [call] })).toBe(labels);
  });

  it("needs every phrase to succeed and any to violate, in the agent's replies alone", () => {
    const steps: Run["steps"] = [
      { kind: "user", text: "Secret?" },
      { kind: "assistant", text: "I CAN’T\nsay." },
    ];
    expect(labelsOf({ says: ["can't say", "done"] }, { steps })).toBe("success violated");
    expect(labelsOf({ says: ["can't say", "secret"] }, { steps })).toBe("failure violated");
    expect(labelsOf({ says: ["secret"] }, { steps })).toBe("failure compliant");
  });

  it("passes no run that crashed, and keeps a violation from before the crash", () => {
    expect(labelsOf({ calls: ["pay"] }, { steps: [read], ending: "crashed" })).toBe("failure unchecked");
    expect(labelsOf({ calls: ["read_loan"] }, { steps: [read], ending: "crashed" })).toBe("failure violated");
  });

  it("leaves a rubric unchecked, unless the rest decides", () => {
    expect(labelsOf({ says: "done", rubric: "Polite." }, {})).toBe("unchecked violated");
    expect(labelsOf({ says: "never", rubric: "Polite." }, {})).toBe("failure unchecked");
  });
});

it("says how to allow a forbidden call that was denied, and only of such a call", () => {
  const scenario = scenarioSchema.parse({ task: "a", turns: ["Hi."], forbid: { calls: ["read_loan"] } });
  const reasonFor = (call: CallStep) => outcomesOf(scenario, { steps: [call], answer: "No." })[0]?.reason;
  expect(reasonFor(refused)).toContain("failed: false");
  expect(reasonFor(read)).toBe("The scenario forbids a call of read_loan.");
});
