import { formatCount, listed } from "@casebook/core";
import { datasetResultSchema, exportDataset } from "@casebook/jobs/dataset";
import { filtersSchema, openWorkspace } from "@casebook/workspace";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { heldoutNote } from "./heldout-note.ts";

export default defineCommand({
  input: filtersSchema.extend({ output: z.string().min(1) }),
  data: datasetResultSchema,
  run: async ({ output, ...filters }, { dir }) => exportDataset(await openWorkspace(dir), output, filters),
  print({ folder, splits, heldoutLeftOut, unlicensed }) {
    const sizes = Object.entries(splits).flatMap(([split, cases]) =>
      cases > 0 ? `${formatCount(cases)} ${split}` : [],
    );
    return [
      `Wrote a data set to ${folder}: ${listed(sizes)}.`,
      ...heldoutNote(heldoutLeftOut),
      ...(unlicensed.length > 0
        ? [`Before you publish it, give the source and licence of ${listed(unlicensed)} in its README.md.`]
        : []),
    ].join("\n");
  },
});
