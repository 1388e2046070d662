import { type CaseReading, convertPaths, readingOptionsSchema } from "@casebook/converters";
import { CasebookError, listed, oneLine, plural } from "@casebook/core";
import { locateWorkspace, refuseTracked, STANDARD_OUTPUT } from "@casebook/workspace";
import { z } from "zod";

// Here --origin and --agent are filters.
const readingSchema = readingOptionsSchema.omit({ origin: true, agent: true });

/** The input of a command that takes run files, or else the workspace's cases. */
export const runsInputShape = { ...readingSchema.shape, paths: z.array(z.string()) };

export const unreadShape = {
  ignored: z.array(z.string()).describe("Files that are not runs."),
  bad: z.array(z.string()).describe("What --skip-bad left out, and why."),
};
type UnreadFiles = Record<keyof typeof unreadShape, string[]>;

/** `cases` is absent when no files are named. `unread` fills as they are read. */
export async function openRuns(command: string, input: { paths: string[] }, dir: string | undefined) {
  const fromFiles = input.paths.length > 0;
  const reading = readingSchema.parse(input);
  if (!fromFiles && Object.keys(reading).length > 0) {
    throw new CasebookError("usage", "The options for reading run files need a path to read.");
  }
  const workspace = await locateWorkspace(dir);
  if (!fromFiles && !workspace.exists) {
    throw new CasebookError(
      "no_workspace",
      `No run files are named, and ${workspace.root} is no workspace.`,
      {
        next: `Name a workspace with --dir, or name run files: casebook ${command} PATH`,
      },
    );
  }
  refuseTracked(workspace, [STANDARD_OUTPUT]);
  const unread: UnreadFiles = { ignored: [], bad: [] };
  const onReading = (read: CaseReading) => {
    // A case keeps only its file's name, which two files can share.
    if (read.kind === "case") read.case.source = { ...read.case.source, file: read.file };
    if (read.kind === "ignored") unread.ignored.push(read.file);
    if (read.kind === "bad") unread.bad.push(`${read.file}: ${read.problem}`);
  };
  const { pins, rules } = workspace.config;
  const options = {
    ...reading,
    pins,
    rules,
    leftOut: [workspace.paths.cases, workspace.paths.attachments],
    onReading,
  };
  return { workspace, unread, cases: fromFiles ? convertPaths(input.paths, options) : undefined };
}

export function formatUnread({ ignored, bad }: UnreadFiles, done: "graded" | "replayed"): (string | false)[] {
  return [
    bad.length > 0 &&
      [`Not ${done}, as they could not be read:`, ...bad.map((line) => oneLine(line))].join("\n  "),
    ignored.length > 0 &&
      oneLine(`Ignored ${plural(ignored.length, "file")} with no runs: ${listed(ignored, 3)}`),
  ];
}
