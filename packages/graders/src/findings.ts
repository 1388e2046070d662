import { type AskedItem, type Checks, ERROR, type Finding, UNCHECKED, unknownValue } from "@casebook/core";

/** Looks up an item's finding in whatever a grader returned. Two labels, or an unknown one, are an error. */
export function findingLookup(
  returned: readonly Finding[],
  checks: Checks,
): (asked: AskedItem) => Finding | undefined {
  const byCheck = new Map<string, Map<string, Finding>>();
  for (const finding of returned) {
    const { check, item, label } = finding;
    const byItem = byCheck.get(check) ?? new Map<string, Finding>();
    byCheck.set(check, byItem);
    const labels = checks.get(check)?.labels ?? [];
    const error = (reason: string) => ({ check, item, label: ERROR, reason });
    const earlier = byItem.get(item);
    if (earlier !== undefined && earlier.label !== label)
      byItem.set(item, error("The grader gave it two labels."));
    else if (label === UNCHECKED || label === ERROR || labels.includes(label)) byItem.set(item, finding);
    else byItem.set(item, error(`The grader gave an ${unknownValue("label", label, labels)}`));
  }
  return ({ check, item }) => byCheck.get(check)?.get(item);
}
