import { oneLine, type PolicyRule } from "@casebook/core";
import { unchecked } from "../answer.ts";
import { toolMatcher } from "../calls/tool-matcher.ts";
import { hasUnknownTool, lacksArguments } from "../missing.ts";
import { fieldReader } from "./field-values.ts";
import { limitTest } from "./limit-test.ts";
import { type StartWatch, violated, worstAnswer } from "./rule.ts";

/** Every value of an argument keeps within the limits, whether or not the call then worked. */
export function watchArgumentLimit(rule: Extract<PolicyRule, { kind: "argument_limit" }>): StartWatch {
  const isTool = toolMatcher(rule.tools);
  const read = fieldReader(rule.argument);
  const missOf = limitTest(rule);
  return () => ({
    beforeCall(call, { item, step }) {
      if (hasUnknownTool(call) && (call.arguments === null || !isTool(call.tool)))
        return unchecked(`The record does not name the tool of ${item}.`, step);
      if (!isTool(call.tool)) return undefined;
      return worstAnswer(
        read(call.arguments).map((value) => {
          const miss = missOf(value);
          if (miss === undefined) return undefined;
          const reason = `In ${item} (${call.tool}), ${rule.argument} ${oneLine(String(value), 60)} ${miss.how}.`;
          return miss.isCertain ? violated(reason, step, String(value)) : unchecked(reason, step);
        }),
      );
    },
    afterStep(call, { item, step }) {
      if (call.kind !== "call" || !lacksArguments(call) || !isTool(call.tool)) return undefined;
      return unchecked(`The arguments of ${item} were not recorded.`, step);
    },
  });
}
