import { sheetResultSchema, writeSheet } from "@casebook/annotate";
import { plural, shellWord, withDir } from "@casebook/core";
import { filtersSchema, openWorkspace } from "@casebook/workspace";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { formatSkipped } from "./layout.ts";
import { warned } from "./warned.ts";

export default defineCommand({
  input: filtersSchema.extend({
    annotator: z.string().optional(),
    needsSecond: z.boolean().default(false),
    output: z.string().min(1),
  }),
  data: sheetResultSchema,
  run: async ({ annotator, needsSecond, output, ...filters }, context) =>
    warned(
      context,
      writeSheet(await openWorkspace(context.dir), output, { annotator, needsSecond, filters }),
    ),
  print({ annotator, file, transcripts, config, rows, cases, skipped }, _input, { dir }) {
    const whose = annotator === null ? "" : ` for ${annotator}`;
    const linesOf = (...lines: string[]) => lines.filter(Boolean).join("\n");
    if (file === null)
      return linesOf(`Nothing is left${whose} to label, so no sheet was written.`, formatSkipped(skipped));
    const wrote = (unit: string) =>
      `Wrote ${file}: ${plural(rows, unit)}${whose}, on ${plural(cases, "case")}.`;
    if (config === null) {
      return linesOf(
        wrote("row"),
        `The transcripts and guide.txt are in ${transcripts}.`,
        formatSkipped(skipped),
        withDir(`Next, once it is filled in: casebook annotate import ${shellWord(file)}`, dir),
      );
    }
    return linesOf(
      wrote("task"),
      `In Label Studio, make a project with the labelling configuration in ${config}, and import the tasks. A guide is beside them.`,
      formatSkipped(skipped),
      withDir("Next, once they are labelled and exported as JSON: casebook annotate import EXPORT.json", dir),
    );
  },
});
