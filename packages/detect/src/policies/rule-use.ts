import { callsOf, type PolicyRule, type Run } from "@casebook/core";
import { toolMatcher } from "../calls/tool-matcher.ts";
import { TIMED_OUT, withinTimeLimit } from "../within-time-limit.ts";
import { plannedCallMatcher, resultMatcher } from "./call-pattern.ts";
import { fieldReader } from "./field-values.ts";
import { usesPatterns } from "./rule-monitor.ts";

/** Tests whether a rule applies to anything in a run. One that never does, as with a misspelt name, is always kept. */
export function ruleUseTest(rule: PolicyRule, timeLimitMs: number): (run: Run) => boolean {
  switch (rule.kind) {
    case "forbidden_text":
      return () => true;
    case "forbidden_tools": {
      const isTool = toolMatcher(rule.tools);
      // A forbidden tool that was offered tests the rule, even if the agent never called it.
      return (run) =>
        callsOf(run).some(({ call }) => isTool(call.tool)) ||
        (run.tools ?? []).some(({ name }) => isTool(name));
    }
    case "argument_limit": {
      const [isTool, read] = [toolMatcher(rule.tools), fieldReader(rule.argument)];
      return (run) => callsOf(run).some(({ call }) => isTool(call.tool) && read(call.arguments).length > 0);
    }
    case "order": {
      const [matchesCall, matchesResult] = [plannedCallMatcher(rule.when), resultMatcher(rule.when)];
      const applies = (run: Run) =>
        callsOf(run).some(({ call }) => matchesCall(call) === "yes" && matchesResult(call) === "yes");
      if (!usesPatterns(rule)) return applies;
      return (run) => {
        const answer = withinTimeLimit(timeLimitMs, () => applies(run));
        return answer === TIMED_OUT || answer;
      };
    }
  }
}
