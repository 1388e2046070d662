import { formatCount, formatTable, plural, withDir } from "@casebook/core";
import { plant, plantOptionsSchema, plantResultSchema } from "@casebook/jobs/plant";
import { filtersSchema, openWorkspace } from "@casebook/workspace";
import { defineCommand } from "../../frame/define-command.ts";
import { paragraphs } from "../../frame/paragraphs.ts";

export default defineCommand({
  input: filtersSchema.extend(plantOptionsSchema.shape),
  data: plantResultSchema,
  run: async ({ fault, count, seed, ...filters }, { dir }) =>
    plant(await openWorkspace(dir), { fault, count, seed, filters }),
  print({ count, added, known, kinds }, _input, { dir }) {
    const rows = kinds.flatMap(({ kind, labels }) =>
      [...new Set(labels.map(({ check }) => check))].map((check) => {
        const own = labels.filter((row) => row.check === check);
        return [kind, check, own.map(({ label, cases }) => `${formatCount(cases)} ${label}`).join(", ")];
      }),
    );
    const short = kinds
      .filter(({ parents }) => parents < count)
      .map(({ kind, parents }) => `${kind} ${formatCount(parents)}`);
    return paragraphs(
      `Planted ${plural(added + known, "case")} (${formatCount(added)} new).`,
      formatTable(["fault", "check", "labels"], rows),
      short.length > 0 && `Fewer than ${formatCount(count)} cases could be edited: ${short.join(", ")}.`,
      withDir("Next: casebook bench --basis planted", dir),
    );
  },
});
