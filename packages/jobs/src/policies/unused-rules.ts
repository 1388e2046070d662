import { type Check, listed, oneLine, type Run } from "@casebook/core";
import { originalOf, ruleUseTest } from "@casebook/detect";
import type { Workspace } from "@casebook/workspace";
import { z } from "zod";

export const unusedRulesSchema = z
  .array(z.object({ policy: z.string(), rule: z.int().describe("From 1."), kind: z.string() }))
  .describe("Rules of the policies that applied to no call.");
type UnusedRule = z.infer<typeof unusedRulesSchema>[number];

/** Finds the rules that no run has put to the test. A rule with a misspelt name is kept by every run. */
export class UnusedRules {
  #unused: { readonly rule: UnusedRule; readonly appliesTo: (run: Run) => boolean }[];

  constructor(
    { policies, config }: Pick<Workspace, "policies" | "config">,
    asked: readonly Pick<Check, "name">[],
  ) {
    this.#unused = policies
      .filter((policy) => asked.some(({ name }) => name === policy.name))
      .flatMap(({ name, rules }) =>
        rules.map((rule, index) => ({
          rule: { policy: name, rule: index + 1, kind: rule.kind },
          appliesTo: ruleUseTest(rule, config.rules.timeLimitMs),
        })),
      );
  }

  add(run: Run): void {
    this.#unused = this.#unused.filter(({ appliesTo }) => !appliesTo(originalOf(run)?.run ?? run));
  }

  list(): UnusedRule[] {
    return this.#unused.map(({ rule }) => rule);
  }
}

export function formatUnusedRules(rules: readonly UnusedRule[]): string | undefined {
  if (rules.length === 0) return undefined;
  const names = rules.map(({ policy, rule, kind }) => `${policy} rule ${rule} (${kind})`);
  return oneLine(
    `Applied to no call: ${listed(names, names.length)}. If that is a surprise, check the names of tools and fields.`,
  );
}
