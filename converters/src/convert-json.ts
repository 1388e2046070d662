import { type Case, parseValue } from "@casebook/core";
import { z } from "zod";
import { Audit } from "./reading/audit.ts";
import { buildCaseToGrade } from "./reading/build-case.ts";
import { FileConverter } from "./reading/file-converter.ts";
import { FORMAT_NAMES, type ReadingOptions, readingOptionsSchema } from "./reading/options.ts";
import { RecordReader } from "./reading/record-reader.ts";

export interface ConvertJsonOptions extends Omit<ReadingOptions, "skipBad" | "outcomes"> {
  /** The path that the JSON would have as a file. Some formats take the agent's name from it. */
  readonly file?: string;
}

const optionsSchema = readingOptionsSchema
  .omit({ skipBad: true, outcomes: true })
  .extend({ format: z.enum(FORMAT_NAMES).optional() });

/** The cases in a JSON value: the same as if it were saved as a file and converted, and so redacted. */
export function convertJson(json: unknown, options: ConvertJsonOptions = {}): Case[] {
  const { file = "agent.json" } = options;
  const checked = parseValue(options, optionsSchema, "An option");
  const converter = new FileConverter({ shown: file, path: file, standing: "named" }, checked);
  const reader = new RecordReader(false);
  const records = [...reader.push(Buffer.from(JSON.stringify(json) ?? "")), ...reader.end()];

  const audit = new Audit(checked);
  const readings = [...converter.add(records), ...converter.end()].filter((reading) => audit.admits(reading));
  audit.end(file);
  return readings.flatMap((reading) =>
    reading.kind === "case" ? buildCaseToGrade(reading.plan, checked).case : [],
  );
}
