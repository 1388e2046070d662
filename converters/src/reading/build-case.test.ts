import { expect, test } from "vitest";
import { casebook } from "../formats/casebook/index.ts";
import { buildCase } from "./build-case.ts";
import { CasePlanner } from "./case-planner.ts";

test("a run that is too much for the stack is refused by its file and place", () => {
  let nested: unknown = "ada@example.com";
  for (let depth = 0; depth < 100_000; depth += 1) nested = [nested];
  const run = { steps: [{ kind: "call" as const, tool: "send", arguments: nested }] };
  const planner = new CasePlanner({ name: "day.jsonl", stem: "day", folders: [] }, {});
  const plan = planner.plan({ found: { run, task: "a", trial: 0 }, format: casebook, place: "line 7" });
  expect(() => buildCase(plan, {})).toThrow(
    expect.objectContaining({
      code: "bad_input",
      problems: [expect.stringMatching(/^day\.jsonl line 7: too large to convert/)],
    }),
  );
});
