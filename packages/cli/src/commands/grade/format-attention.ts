import { type Finding, oneLine, plural } from "@casebook/core";
import type { AttentionEntry } from "@casebook/jobs";

const GROUPS_SHOWN = 2;

/** The runs that need attention, each with what it rests on. Runs read from files are named by their place. */
export function formatAttention(
  entries: readonly AttentionEntry[],
  leftOut: number,
  fromFiles: boolean,
): string {
  const lines = entries.flatMap(({ case: id, source, scenario, verdict, reasons, findings }) => {
    const name = fromFiles ? [source.file, source.place].filter(Boolean).join(", ") : id;
    const aboutRun = reasons.filter((reason) => !reason.includes(":"));
    const groups = byEvidence(findings);
    const details = groups.slice(0, GROUPS_SHOWN).flatMap(formatGroup);
    const rest = groups.slice(GROUPS_SHOWN).flat().length;
    const more = rest > 0 ? [`and ${plural(rest, "other finding")}`] : [];
    return [
      `${verdict.padEnd(7)}${oneLine(scenario === undefined ? name : `${scenario} (${name})`)}`,
      ...[...aboutRun, ...details, ...more].map((line) => `       ${line}`),
    ];
  });
  if (leftOut > 0) lines.push(`…and ${plural(leftOut, "other run")}; --all lists every one.`);
  return lines.join("\n");
}

/** Findings that rest on the same words for the same reason, as a failed call's do under two checks. */
function byEvidence(findings: readonly Finding[]): Finding[][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.item, finding.reason, finding.step, finding.quote]);
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  return [...groups.values()];
}

function formatGroup(group: readonly Finding[]): string[] {
  const { reason = "", step, quote } = group[0] ?? {};
  const names = group.map(
    ({ check, item, label }) => `${check}${item === "run" ? "" : ` ${item}`}: ${label}`,
  );
  return [
    names.join(", "),
    ...(reason ? [`  ${oneLine(reason, 240)}`] : []),
    ...(quote ? [`  ${step === undefined ? "" : `step ${step}: `}"${oneLine(quote, 100)}"`] : []),
  ];
}
