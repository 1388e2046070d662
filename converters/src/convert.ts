import { CasebookError, parseValue } from "@casebook/core";
import { locateWorkspace, type Workspace } from "@casebook/workspace";
import { z } from "zod";
import type { PlannedRun } from "./reading/file-converter.ts";
import { readingOptionsSchema } from "./reading/options.ts";
import { readPaths } from "./reading/read-paths.ts";
import { inWorkspace } from "./storing/in-workspace.ts";
import { IncomingCases } from "./storing/incoming-cases.ts";
import { IncomingFiles } from "./storing/incoming-files.ts";
import { type PackedRun, packRuns } from "./storing/pack-runs.ts";
import { RepeatFinder } from "./storing/repeat-finder.ts";
import { storeIncoming } from "./storing/store-incoming.ts";
import { type Conversion, ConversionTally } from "./storing/summary.ts";
import { TwinFinder } from "./storing/twin-finder.ts";

export const convertOptionsSchema = readingOptionsSchema.extend({
  replace: z.boolean().optional(),
  public: z.boolean().optional(),
});

export interface ConvertOptions extends z.infer<typeof convertOptionsSchema> {
  /** The workspace, which is created if need be. By default the nearest one upward, else the current folder. */
  readonly dir?: string | undefined;
  readonly onProgress?: (cases: number) => void;
}

/** Stores the runs at and under the paths as cases. All the input is read before the workspace is touched. */
export async function convert(paths: readonly string[], options: ConvertOptions = {}): Promise<Conversion> {
  const {
    replace = false,
    public: isPublic = false,
    ...reading
  } = parseValue(options, convertOptionsSchema, "An option");
  const located = await locateWorkspace(options.dir);
  const leftOut = [located.paths.cases, located.paths.attachments];
  const { pins, rules } = located.config;
  const tally = new ConversionTally();
  const incoming = new IncomingCases();
  const files = new IncomingFiles();
  const twinFinder = new TwinFinder();
  const repeatFinder = new RepeatFinder();
  let needsPrivacy = false;

  async function* runs(): AsyncGenerator<PlannedRun> {
    for await (const read of readPaths(paths, { ...reading, pins, rules, leftOut })) {
      if (read.kind !== "case") {
        tally.addUnread(read);
        continue;
      }
      if (read.plan.holds === "customer_data" && !isPublic) {
        refusePublic(located, read.file);
        needsPrivacy = true;
      }
      yield read;
    }
  }

  function take(run: PackedRun): void {
    const { repeatKey, recordKey } = run.packed;
    if (repeatKey !== undefined) repeatFinder.add(run.about, repeatKey);
    if (recordKey !== undefined) twinFinder.add(run.about, recordKey);
    files.add(run);
    if (incoming.add(run)) tally.add(run);
    else tally.copies += 1;
    options.onProgress?.(tally.cases);
  }

  try {
    const { keepContacts, redactField } = reading;
    for await (const batch of packRuns(runs(), {
      keepContacts,
      redactField,
      rules,
      looksForTwins: located.exists,
    })) {
      batch.forEach(take);
    }
    return await inWorkspace(located, { private: needsPrivacy }, async (workspace) => {
      const twins = await twinFinder.findIn(workspace);
      const repeats = await repeatFinder.findIn(workspace);
      const stored = await storeIncoming(workspace, incoming, replace, tally);
      await files.store(workspace);
      return {
        workspace: workspace.root,
        created: !located.exists,
        private: workspace.config.private,
        ...tally.summarize(workspace.checks),
        ...stored,
        twins,
        repeats,
        unchanged: tally.cases - stored.added - stored.updated - stored.replaced,
      };
    });
  } finally {
    incoming.close();
    files.close();
  }
}

function refusePublic(workspace: Workspace, file: string): void {
  if (!workspace.exists || workspace.config.private) return;
  throw new CasebookError(
    "public_workspace",
    `${file} may hold customer data, and the workspace in ${workspace.root} is public.`,
    {
      next: "Nothing was changed. Convert it into a new, private workspace with --dir, or add --public if these runs may be committed.",
    },
  );
}
