import { type Finding, hashOf, hashPolicy, isObject, type Policy, UNCHECKED } from "@casebook/core";
import { policyMonitor } from "@casebook/detect/policy-monitor";
import { toolMatcher } from "@casebook/detect/tool-matcher";
import { ALLOW, type Control, type ControlDecision } from "../control.ts";
import { parsedOrText } from "../json.ts";
import type { Loading } from "./load-controls.ts";

const UNNAMED: ControlDecision = {
  decision: "deny",
  reason: "A rule needs an argument by name, and these have no names. The tool must take one object.",
  code: "unnamed_arguments",
  isDoubt: true,
};

/** Denies every violation of a policy, and every step of which it cannot tell. */
export function policyControl(policy: Policy, { rules, warn }: Loading): Control {
  if (policy.rules.some((rule) => rule.kind === "forbidden_text" && rule.in.includes("reasoning")))
    warn(
      `${policy.name} has a rule on reasoning, which a live guard sees only through output(text, { isReasoning: true }).`,
    );
  const startMonitor = policyMonitor(policy, rules);
  const orders = policy.rules
    .filter((rule) => rule.kind === "order")
    .map(({ when, requires }) => ({
      triggers: toolMatcher(when.tools),
      satisfies: toolMatcher(requires.tools),
    }));
  const readsArgumentsOf = policy.rules.flatMap((rule) => {
    if (rule.kind === "argument_limit") return toolMatcher(rule.tools);
    return rule.kind === "order" && rule.when.arguments ? toolMatcher(rule.when.tools) : [];
  });
  return {
    name: policy.name,
    version: hashOf([hashPolicy(policy), rules.failures], 12),
    policy,
    isMonitor: true,
    mustFollow: (tool, earlier) =>
      orders.some(
        ({ triggers, satisfies }) =>
          (triggers(tool) && satisfies(earlier)) || (satisfies(tool) && triggers(earlier)),
      ),
    start(start, mode) {
      const monitor = startMonitor(start);
      const gaps: Finding[] = [];
      let isResultUnseen = false;
      return {
        ask(question, { step, position }) {
          // A result that was withheld, or replaced, satisfies no order rule.
          if (isResultUnseen) monitor.takeBack?.();
          isResultUnseen = question.point === "post_tool_call";
          if (question.point !== "pre_tool_call") return answerOf(monitor.afterStep(step, position));
          const answer = answerOf(monitor.beforeCall(question, position));
          if (answer !== ALLOW || mode !== "live" || !areUnnamed(question.arguments)) return answer;
          return readsArgumentsOf.some((matches) => matches(question.tool)) ? UNNAMED : ALLOW;
        },
        remember({ step, position }) {
          if (step.kind === "call") isResultUnseen = false;
          if (step.kind === "harness") gaps.push(...monitor.afterStep(step, position));
        },
        finish: () => answerOf([...gaps, ...monitor.finish({})]),
      };
    },
  };
}

/** As in `refund(900)`, where a limit on `amount` would find no such argument. */
function areUnnamed(values: unknown): boolean {
  if (values === null || isObject(values)) return false;
  const parsed = typeof values === "string" ? parsedOrText(values) : values;
  const [first = {}] = Array.isArray(parsed) ? parsed : [parsed];
  return !isObject(first);
}

function answerOf(findings: readonly Finding[]): ControlDecision {
  if (findings.length === 0) return ALLOW;
  const violations = findings.filter(({ label }) => label !== UNCHECKED);
  const isDoubt = violations.length === 0;
  const reason = (isDoubt ? findings : violations).map((finding) => finding.reason).join(" ");
  const ruleNumber = /\d+/.exec(reason)?.[0];
  const code = `rule_${ruleNumber}${isDoubt ? "_unchecked" : ""}`;
  return { decision: "deny", reason, code, isDoubt };
}
