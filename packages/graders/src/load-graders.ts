import { CasebookError, type Grader, guessCommand, nearest, oneLine } from "@casebook/core";
import { Budget } from "@casebook/llm";
import type { Workspace } from "@casebook/workspace";
import type { GraderContext } from "./grader-context.ts";
import { type GraderOptions, graderOptionsSchema } from "./grader-options.ts";
import { createRulesGrader } from "./rules/rules-grader.ts";

const PROVIDER_AND_NAME = /^[a-z-]+\/[^/]+$/;

const FORMS = [
  "rules                what the record proves, with no key",
  "labels               the stored labels",
  "model:PROVIDER/NAME  a model, such as model:anthropic/claude-sonnet-4-5",
  "./my-grader.ts       a TypeScript or JavaScript module",
  "cmd:COMMAND          a program that speaks JSON Lines",
];

/** The graders that `--grader` values name, with one budget among them. The caller closes each. */
export async function loadGraders(
  specs: readonly string[],
  workspace: Workspace,
  requested: Partial<GraderOptions> = {},
  budget?: Budget,
): Promise<Grader[]> {
  const options = graderOptionsSchema.parse(requested);
  if (options.baseUrl !== undefined) refuseUnclearUrl(specs);
  const context = { workspace, options, budget: budget ?? new Budget(options) };
  const graders: Grader[] = [];
  try {
    for (const spec of specs) graders.push(await loadGrader(spec, context));
    return graders;
  } catch (error) {
    await Promise.all(graders.map((grader) => grader.close?.()));
    throw error;
  }
}

async function loadGrader(spec: string, context: GraderContext): Promise<Grader> {
  if (spec === "rules") return createRulesGrader(context.workspace);
  if (spec.startsWith("model:")) {
    const { createModelGrader } = await import("./judges/create-model-grader.ts");
    return { ...(await createModelGrader(spec.slice("model:".length), context)), sendsRuns: true };
  }
  const isCommand = spec.startsWith("cmd:");
  if (!isCommand && !/\.[cm]?[jt]s$/.test(spec)) throw unknownGrader(spec);
  const { commandProgram, moduleProgram } = await import("./own/programs.ts");
  const { createOwnGrader } = await import("./own/create-own-grader.ts");
  const program = isCommand
    ? commandProgram(spec.slice("cmd:".length))
    : moduleProgram(spec, context.workspace.root);
  return createOwnGrader(await program, context);
}

function refuseUnclearUrl(specs: readonly string[]): void {
  const providers = new Set(specs.flatMap((spec) => /^model:[^/]*/.exec(spec) ?? []));
  if (providers.size === 1) return;
  const found = providers.size === 0 ? "no --grader names a model" : "the graders name several";
  throw new CasebookError("usage", `--base-url is for the models of one provider, and ${found}.`);
}

function likelyMeant(spec: string): string | undefined {
  const command = guessCommand(spec);
  if (command !== undefined) return command;
  if (PROVIDER_AND_NAME.test(spec)) return `model:${spec}`;
  return nearest(spec, ["rules", "labels"]);
}

function unknownGrader(spec: string): CasebookError {
  const guess = likelyMeant(spec);
  return new CasebookError(
    "unknown_grader",
    `There is no grader "${oneLine(spec, 80)}". A grader is one of:`,
    {
      problems: FORMS,
      next: guess && `Did you mean --grader ${guess}?`,
    },
  );
}
