import type { Conversion } from "@casebook/converters";
import { formatCount, formatTable, listed, oneLine, plural, withDir } from "@casebook/core/text";
import { paragraphs } from "../../frame/paragraphs.ts";
import { formatRepeats } from "./format-repeats.ts";

export function formatConversion(conversion: Conversion, dir: string | undefined): string {
  const next = withDir("Next: casebook cases", dir);
  return paragraphs(
    verdictOf(conversion),
    originTable(conversion),
    checkTable(conversion),
    notesOf(conversion),
    next,
  );
}

function verdictOf({
  cases,
  added,
  unchanged,
  updated,
  replaced,
  skipped,
  created,
  private: isPrivate,
}: Conversion): string {
  const changes = counted({ new: added, unchanged, updated, replaced });
  const left = skipped.length > 0 ? `, and left out bad input in ${plural(skipped.length, "place")}` : "";
  const verdict = `Converted ${plural(cases, "run")} (${changes})${left}.`;
  return created && isPrivate
    ? `${verdict}\nThe new workspace is private, as these runs may hold customer data: git ignores its cases.`
    : verdict;
}

function originTable({ origins }: Conversion): string {
  return formatTable(
    ["origin", "cases", "dev", "validation", "heldout", "agents"],
    origins.map(({ origin, cases, dev, validation, heldout, agents }) => {
      return [origin, cases, dev, validation, heldout, listed(agents, agents.length > 2 ? 1 : 2)];
    }),
  );
}

function checkTable({ checks }: Conversion): string {
  const rows = checks.map(({ check, labels, open }) => ({ check, open, drafts: counted(labels) }));
  return formatTable(
    ["check", "open", "draft labels"],
    rows
      .filter(({ open, drafts }) => open > 0 || drafts)
      .map(({ check, open, drafts }) => [check, open, drafts]),
  );
}

function notesOf(conversion: Conversion): string {
  const { redacted, copies, twins, confirmedLeftOut, ignored, skipped, reworded, stale, dropped } =
    conversion;
  const redactions = [
    [redacted.emails, "e-mail address", "e-mail addresses"],
    [redacted.phones, "phone number", "phone numbers"],
    [redacted.secrets, "key or credential", "keys and credentials"],
    [redacted.fields, "field value", "field values"],
  ] as const;
  const replaced = redactions.flatMap(([count, one, many]) => (count > 0 ? plural(count, one, many) : []));
  // A JSON file that was passed over is the one most worth a second look.
  const isJson = (name: string) => /\.json/i.test(name);
  const names = [...ignored.filter(isJson), ...ignored.filter((name) => !isJson(name))];
  return [
    replaced.length > 0 && `Redacted ${replaced.join(", ")}.`,
    twins.length > 0 &&
      `Now counted twice: ${plural(twins.length, "run")} that the workspace already had under another origin, agent, task or trial. To drop the earlier cases, give casebook remove the twins that --json lists: ${listed(twins, 1)}.`,
    formatRepeats(conversion.repeats),
    copies > 0 && `Passed over ${plural(copies, "exact copy", "exact copies")} of other runs in the input.`,
    confirmedLeftOut > 0 &&
      `Passed over ${plural(confirmedLeftOut, "confirmed label")} in the input: only this workspace's own annotators and log confirm a label.`,
    ignored.length > 0 &&
      `Ignored ${plural(ignored.length, "file")} with no runs: ${oneLine(listed(names, 1))}.`,
    ...itemized(
      "Left out:",
      skipped.map(({ file, problem }) => `${file}: ${problem}`),
    ),
    reworded.length > 0 &&
      `The words of ${plural(reworded.length, "run")} changed, as more is now kept or redacted: ${listed(reworded, 1)}. Any label of such a run is stale, and casebook annotate status lists it.`,
    conversion.unplanted.length > 0 &&
      `Erased ${plural(conversion.unplanted.length, "planted case")} made from runs that have changed. casebook plant makes them again.`,
    ...itemized("Stale, and no longer confirmed:", stale.map(describeWork)),
    ...itemized("Dropped with the replaced runs:", dropped.map(describeWork)),
  ]
    .filter(Boolean)
    .join("\n");
}

function describeWork({ case: id, item, check, label }: Conversion["dropped"][number]): string {
  return `${id} ${item}${check ? ` ${check}: ${label}` : ""}`;
}

function itemized(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${oneLine(line)}`)];
}

function counted(counts: Readonly<Record<string, number>>): string {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  return present.map(([name, count]) => `${formatCount(count)} ${name}`).join(", ");
}
