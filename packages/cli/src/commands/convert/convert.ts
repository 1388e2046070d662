import { conversionSchema, convert, convertOptionsSchema } from "@casebook/converters";
import { plural } from "@casebook/core/text";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { formatConversion } from "./format-conversion.ts";

const RUNS_BETWEEN_UPDATES = 100;

export default defineCommand({
  input: convertOptionsSchema.extend({ paths: z.array(z.string()), dir: z.string().optional() }),
  data: conversionSchema,
  run: ({ paths, ...options }, { progress }) =>
    convert(paths, {
      ...options,
      onProgress(cases) {
        if (cases % RUNS_BETWEEN_UPDATES === 0) progress(`Read ${plural(cases, "run")}`);
      },
    }),
  print: (conversion, { dir }) => formatConversion(conversion, dir),
});
