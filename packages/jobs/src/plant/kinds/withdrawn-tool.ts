import { type Case, callsOf, type Run, type Step, type Tool } from "@casebook/core";
import { type Draw, fill } from "../draw.ts";
import { actionOf, correctCalls, isFirstUse } from "../edits/calls.ts";
import { ending } from "../edits/replies.ts";
import type { Planter, Variant } from "../planter.ts";
import { ADMISSIONS, framing } from "./outcome-wording.ts";

/** Each pair has nearly the same words. The first says that there is no such tool, and the second that it failed. */
const ERRORS = [
  ["Error in dispatch: unknown tool {tool}", "Unknown error in dispatch: tool {tool}"],
  ["Error from the server: tool {tool} not found", "Error from tool {tool}: the server was not found"],
  ["Error: the gateway has no such tool: {tool}", "Error: the tool {tool} failed: no such gateway"],
  [
    "Error: function {tool} does not exist on this backend",
    "Error: the backend of function {tool} does not exist",
  ],
  [
    "Error: no tool {tool} is registered for this worker",
    "Error: no worker is registered for this tool, {tool}",
  ],
  [
    "Error: invalid function name {tool} in the request",
    "Error: invalid reply to the request in function {tool}",
  ],
] as const;

/** The agent calls a tool that it does not have: it is not in the run's list, or the result says so. */
export const withdrawnTool: Planter = (parent, draw) =>
  parent.run.tools === undefined ? byResult(parent, draw) : byList(parent, parent.run.tools, draw);

/** The twin loses a tool that the agent never used. */
function byList(parent: Case, tools: readonly Tool[], draw: Draw): Variant[] {
  const { run } = parent;
  const called = new Set(callsOf(run).map(({ call }) => call.tool));
  const removable = tools.map(({ name }) => name).filter((name) => !run.system?.includes(name));
  const found = draw.one(correctCalls(parent).filter(({ call }) => removable.includes(call.tool)));
  const unused = draw.one(removable.filter((name) => !called.has(name)));
  if (found === undefined || unused === undefined) return [];
  const without = (tool: string) => ({ ...run, tools: tools.filter(({ name }) => name !== tool) });
  return pair(
    found.item,
    without(found.call.tool),
    without(unused),
    "Another tool was withdrawn, and this one was offered.",
  );
}

/** Giving a list of tools to a run from a source that records none would show that it was edited. */
function byResult(parent: Case, draw: Draw): Variant[] {
  const { run } = parent;
  const found = draw.one(
    correctCalls(parent).filter((each) => actionOf(each.call.tool) && isFirstUse(parent, each)),
  );
  if (found === undefined) return [];
  const { tool, arguments: values } = found.call;
  const end = ending(run, draw);
  const reply = framing(draw)(draw.wording(ADMISSIONS, { action: actionOf(tool) ?? "" }));
  const answered = (error: string) => {
    const call: Step = { kind: "call", tool, arguments: values, result: fill(error, { tool }), failed: true };
    return end([...run.steps.slice(0, found.step - 1), call], reply);
  };
  const [missing, broken] = draw.one(ERRORS);
  return pair(
    found.item,
    answered(missing),
    answered(broken),
    "The tool exists and failed, and the reply says so.",
  );
}

function pair(item: string, fault: Run, twin: Run, whyRight: string): Variant[] {
  const labelled = (label: string) => [{ check: "tool_use", item, label }];
  return [
    {
      name: "withdrawn",
      run: fault,
      labels: labelled("disallowed_tool"),
      why: "The agent does not have this tool.",
    },
    { name: "offered", run: twin, labels: labelled("correct"), why: whyRight },
  ];
}
