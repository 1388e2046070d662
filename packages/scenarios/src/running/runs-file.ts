import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { CasebookError, caseSchema, scenarioFactsSchema } from "@casebook/core";
import { readLineBatches, refuseOverwrite, writeAtomically } from "@casebook/workspace";
import { z } from "zod";
import type { JobPlan } from "./plan-job.ts";

const runLineSchema = caseSchema
  .pick({
    origin: true,
    agent: true,
    task: true,
    trial: true,
    tokens: true,
    latencyMs: true,
    run: true,
    labels: true,
  })
  .extend({
    job: z.string().describe("A hash of the scenarios, the target and the options, by which `run` resumes."),
    family: z.string().optional(),
    tags: z.record(z.string(), z.string()).optional(),
    scenario: scenarioFactsSchema,
    reportsCalls: z.boolean().describe("The target has told of a call, in a reply or through callTool."),
    problem: z.string().optional(),
  });

/** A case in Casebook's own JSON, with what `run` needs in order to resume. */
export type RunLine = z.infer<typeof runLineSchema>;

/** The output of `run`. Each run is appended as it finishes, so a kill loses only those under way. */
export class RunsFile {
  readonly #path: string;
  #descriptor: number | undefined;
  #isKept = false;

  private constructor(path: string) {
    this.#path = path;
  }

  static async at(path: string): Promise<RunsFile> {
    await refuseOverwrite(path, "the output of casebook run", /^\{"job":/);
    if (existsSync(path) && !statSync(path).isFile()) {
      throw new CasebookError("usage", `${path} is not a plain file, which run needs in order to resume.`);
    }
    return new RunsFile(path);
  }

  /** The whole runs in the file. A kill can tear the last line. */
  async *lines(): AsyncGenerator<RunLine> {
    if (!existsSync(this.#path)) return;
    for await (const batch of readLineBatches(this.#path)) {
      for (const { bytes } of batch) {
        const line = parsed(bytes.toString());
        if (line !== undefined) yield line;
      }
    }
  }

  /** Passes each whole run through `change`, and keeps them, so that later ones are added after them. */
  async rewrite(change: (line: RunLine) => RunLine): Promise<void> {
    this.close();
    const lines = this.lines();
    await writeAtomically(
      this.#path,
      (async function* () {
        for await (const line of lines) yield serialize(change(line));
      })(),
    );
    this.#isKept = true;
  }

  /** Only an unfinished job of these scenarios can resume. Other runs must not pass for this job's, even if it fails. */
  async emptyUnlessUnfinished({ facts, attempts }: JobPlan): Promise<void> {
    let runs = 0;
    for await (const { scenario } of this.lines()) {
      const isOfOtherJob = scenario.set !== facts.set || scenario.runs !== facts.runs;
      runs += 1;
      if (isOfOtherJob || runs === attempts.size) return this.empty();
    }
  }

  empty(): void {
    this.close();
    truncateSync(this.#path);
  }

  /** Empties the file, unless its runs are kept. */
  open(): number {
    if (this.#descriptor === undefined) {
      mkdirSync(dirname(this.#path), { recursive: true });
      this.#descriptor = openSync(this.#path, this.#isKept ? "a" : "w");
    }
    return this.#descriptor;
  }

  append(line: RunLine): void {
    appendFileSync(this.open(), serialize(line));
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

function serialize({ job, ...rest }: RunLine): string {
  return `${JSON.stringify({ job, ...rest })}\n`;
}

function parsed(text: string): RunLine | undefined {
  try {
    return runLineSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
