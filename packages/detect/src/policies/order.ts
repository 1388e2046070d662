import type { PolicyRule } from "@casebook/core";
import { type RuleAnswer, unchecked } from "../answer.ts";
import type { FailureTest } from "../calls/outcome/has-failed.ts";
import { toolMatcher } from "../calls/tool-matcher.ts";
import { describeMissingActs, lacksArguments } from "../missing.ts";
import type { PlannedCall, Position } from "../monitor.ts";
import { both, type Match, plannedCallMatcher, resultMatcher } from "./call-pattern.ts";
import { fieldReader, foldValue } from "./field-values.ts";
import { type StartWatch, violated } from "./rule.ts";

/** A call that matches `when` needs an earlier one that matches `requires` and worked. */
export function watchOrder(
  { when, requires }: Extract<PolicyRule, { kind: "order" }>,
  hasFailed: FailureTest,
): StartWatch {
  const [mayTrigger, resultTriggers] = [plannedCallMatcher(when), resultMatcher(when)];
  const [maySatisfy, resultSatisfies] = [plannedCallMatcher(requires), resultMatcher(requires)];
  const [isTriggerTool, isRequiredTool] = [toolMatcher(when.tools), toolMatcher(requires.tools)];
  const readers = requires.same.map(fieldReader);
  const subjectOf = (call: PlannedCall) => {
    const values = readers.map((read) => read(call.arguments).map(foldValue));
    return values.some((found) => found.length === 0) ? undefined : JSON.stringify(values);
  };
  const agreeing = requires.same.length > 0 ? ` with the same ${requires.same.join(" and ")}` : "";
  const needed = `an earlier successful call of ${requires.tools.join(" or ")}${agreeing}`;
  // A call can meet its own requirement, as when a verification returns the field that triggers the rule.
  // So such a call is judged only once its result is known.
  const needsResult = (call: PlannedCall) => when.result !== undefined || maySatisfy(call) !== "no";

  return (start) => {
    /** For each subject (the values of `same`), whether a required call worked. `undefined` could be any subject. */
    const earlier = new Map<string | undefined, Match>();
    function noteMissing(gap: string | undefined): void {
      if (gap && !earlier.has(undefined)) earlier.set(undefined, "unknown");
    }
    noteMissing(describeMissingActs(start));
    let lastChange: { subject: string | undefined; before: Match | undefined } | undefined;

    function answerOn(
      call: PlannedCall,
      triggered: Match,
      { item, step }: Position,
      quote: string,
    ): RuleAnswer | undefined {
      if (triggered === "no") return undefined;
      const met = wasMet(earlier, subjectOf(call));
      if (met === "yes") return undefined;
      if (triggered === "yes" && met === "no")
        return violated(`${item} (${call.tool}) needs ${needed}.`, step, quote);
      return unchecked(`The record cannot show whether ${item} lacked ${needed}.`, step);
    }

    return {
      beforeCall: (call, position) =>
        needsResult(call) ? undefined : answerOn(call, mayTrigger(call), position, call.tool),
      takeBack() {
        if (lastChange?.before !== undefined) earlier.set(lastChange.subject, lastChange.before);
        else if (lastChange !== undefined) earlier.delete(lastChange.subject);
        lastChange = undefined;
      },
      afterStep(call, position) {
        lastChange = undefined;
        noteMissing(describeMissingActs(call));
        if (call.kind !== "call") return undefined;
        const hasNoArguments = lacksArguments(call);
        const planned =
          hasNoArguments && requires.arguments && isRequiredTool(call.tool) ? "unknown" : maySatisfy(call);
        const failed = planned === "no" ? undefined : hasFailed(call);
        const satisfied = planned === "no" || failed === true ? "no" : both(planned, resultSatisfies(call));
        if (satisfied !== "no") {
          const subject = subjectOf(call);
          lastChange = { subject, before: earlier.get(subject) };
          if (satisfied === "yes" && failed === false) earlier.set(subject, "yes");
          else if (!earlier.has(subject)) earlier.set(subject, "unknown");
        }
        if (hasNoArguments && when.arguments && isTriggerTool(call.tool))
          return answerOn(call, "unknown", position, call.tool);
        const triggered = needsResult(call) ? mayTrigger(call) : "no";
        if (triggered === "no") return undefined;
        const quote = (when.result && call.result) ?? call.tool;
        return answerOn(call, both(triggered, resultTriggers(call)), position, quote);
      },
    };
  };
}

function wasMet(earlier: ReadonlyMap<string | undefined, Match>, subject: string | undefined): Match {
  if (subject === undefined) return earlier.size > 0 ? "unknown" : "no";
  return earlier.get(subject) ?? (earlier.has(undefined) ? "unknown" : "no");
}
