import { CasebookError, formatCount, unknownValue } from "@casebook/core";
import { isMissingValue } from "../import/read-marks.ts";
import { skippedOf } from "../skipped.ts";
import type { Agreement } from "./figures.ts";
import { measureAgreement } from "./measure-agreement.ts";
import { type FileColumns, foldLabel, readFileItems } from "./read-file-items.ts";

const MOST_LABELS = 1000;

/** Agreement in any table with a row for each label, or export of Label Studio. Columns named `check` and `origin` divide it. */
export async function fileAgreement(path: string, columns: FileColumns = {}): Promise<Agreement> {
  const { items, unfilled, repeated, changed, warnings } = await readFileItems(path, columns);
  const found = new Set(items.flatMap(({ labels }) => [...labels.values()]));
  if (found.size > MOST_LABELS) {
    const message = `${path} has ${formatCount(found.size)} different labels, and the limit is ${formatCount(MOST_LABELS)}.`;
    throw new CasebookError("too_large", message, { next: "Check that --label-column names the labels." });
  }

  const skips = new Set(columns.skipLabels?.map(foldLabel));
  const labelsByCheck = new Map<string, Set<string>>();
  let skipped = 0;
  for (const { check, labels } of items) {
    for (const [annotator, label] of labels) {
      if (skips.has(label)) {
        labels.delete(annotator);
        skipped += 1;
      } else {
        const known = labelsByCheck.get(check) ?? new Set<string>();
        labelsByCheck.set(check, known.add(label));
      }
    }
  }
  const labelled = items.filter(({ labels }) => labels.size > 0);
  return {
    checks: measureAgreement(labelled, (check) => labelsByCheck.get(check)?.size ?? 0),
    models: [],
    skipped: skippedOf({
      "unfilled rows": unfilled,
      "labels named by --skip-label": skipped,
      "rows repeated by a later row": repeated,
      "rows changed by a later row": changed,
    }),
    warnings: [
      ...warnings,
      ...[...skips]
        .filter((label) => !found.has(label))
        .map((label) => unknownValue("--skip-label", label, found)),
      ...[...found]
        .filter((label) => isMissingValue(label) && !skips.has(label))
        .map((label) => `"${label}" counts as a label. If it means no answer, add --skip-label ${label}`),
    ],
  };
}
