import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { workspaceAgreement } from "@casebook/annotate";
import { fetchedName, readUpstreamPins, splitFiles, type UpstreamPin } from "@casebook/converters";
import { builtInChecks, CasebookError, type Split, splitSchema, unlessMissing } from "@casebook/core";
import {
  type Filters,
  readText,
  refuseOverwrite,
  type Selection,
  selectCases,
  type Workspace,
  writeAtomically,
} from "@casebook/workspace";
import { z } from "zod";
import { CARD_MARK, formatCard } from "./format-card.ts";
import { formatParquet } from "./format-parquet.ts";
import { ROW_START, rowOf } from "./row.ts";

export const datasetResultSchema = z.object({
  folder: z.string(),
  splits: z.record(splitSchema, z.number()),
  heldoutLeftOut: z.number(),
  unlicensed: z.array(z.string()).describe("Origins whose licence is not known."),
});

/** Writes a Hugging Face data set: each split as JSON Lines and as Parquet, and a card. */
export async function exportDataset(
  workspace: Workspace,
  folder: string,
  filters: Filters = {},
): Promise<z.infer<typeof datasetResultSchema>> {
  if (workspace.config.private) {
    throw new CasebookError(
      "private_output",
      "This workspace is private, and a data set is for publishing.",
      {
        next: "Convert the runs that may be published into another workspace, with --public.",
      },
    );
  }
  const card = join(folder, "README.md");
  if (!(await unlessMissing(readText(card), CARD_MARK)).includes(CARD_MARK)) {
    throw new CasebookError("would_overwrite", `${card} is not a card that this command wrote.`, {
      next: "Name another folder.",
    });
  }
  for (const split of splitSchema.options) {
    const { rows, parquet } = splitFiles(folder, split);
    await refuseOverwrite(rows, "an exported split", ROW_START);
    // Only the JSON Lines beside it show that a Parquet file is ours.
    if (!existsSync(rows)) await refuseOverwrite(parquet, "an exported split", ROW_START);
  }
  const selection = await selectCases(workspace, filters, {
    guardHeldout: true,
    labelled: Boolean(filters.check?.length),
  });
  const { splits, origins, labels } = await count(selection, await readUpstreamPins(workspace));
  const filled = splitSchema.options.filter((split) => splits[split] > 0);
  const agreement = await workspaceAgreement(workspace, { ...filters, split: filled });

  for (const split of splitSchema.options) {
    const { rows, parquet } = splitFiles(folder, split);
    if (splits[split] > 0) {
      await writeAtomically(rows, linesOf(selection, split));
      await writeAtomically(parquet, await formatParquet(rowsOf(selection, split)));
    } else {
      // A split from an earlier export, above all the held-out one, must not be published with this one.
      for (const file of [parquet, rows]) await rm(file, { force: true });
    }
  }
  const checks = selection.checks.filter(
    ({ name }) => !builtInChecks.has(name) && labels.some(({ check }) => check === name),
  );
  await writeAtomically(card, formatCard({ splits: filled, origins, labels, checks, agreement }));
  const unlicensed = origins
    .filter(({ source }) => source?.licence === undefined)
    .map(({ origin }) => origin);
  return {
    folder,
    splits,
    heldoutLeftOut: selection.counts.heldoutLeftOut,
    unlicensed: [...new Set(unlicensed)],
  };
}

async function count(selection: Selection, pins: ReadonlyMap<string, UpstreamPin>) {
  const sources = new Map([...pins].map(([name, pin]) => [fetchedName(name, pin), pin]));
  const splits = { dev: 0, validation: 0, heldout: 0 };
  const origins = new Map<string, { origin: string; cases: number; source: UpstreamPin | undefined }>();
  const labels = new Map<string, { check: string; basis: string; status: string; count: number }>();
  for await (const subject of selection) {
    splits[subject.split] += 1;
    // An origin's name shows only the format of its runs, and anyone can write runs in that format.
    const source = sources.get(subject.source.fetched ?? "");
    const row = `${subject.origin} ${source ? subject.source.fetched : ""}`;
    origins.set(row, { origin: subject.origin, cases: (origins.get(row)?.cases ?? 0) + 1, source });
    for (const { check, basis, status } of selection.labelsOf(subject)) {
      const key = `${check} ${basis} ${status}`;
      labels.set(key, { check, basis, status, count: (labels.get(key)?.count ?? 0) + 1 });
    }
  }
  return {
    splits,
    origins: [...origins.keys()].sort().flatMap((key) => origins.get(key) ?? []),
    labels: [...labels.keys()].sort().flatMap((key) => labels.get(key) ?? []),
  };
}

async function* rowsOf(selection: Selection, split: Split) {
  for await (const subject of selection) {
    if (subject.split === split) yield rowOf(subject, selection.labelsOf(subject));
  }
}

async function* linesOf(selection: Selection, split: Split): AsyncGenerator<string> {
  for await (const row of rowsOf(selection, split)) {
    yield `${JSON.stringify(row, replaceLoneSurrogates)}\n`;
  }
}

/** Arrow's reader refuses a lone surrogate, which a result that was cut short can end in. */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Cs}/gu, "\uFFFD") : value;
}
