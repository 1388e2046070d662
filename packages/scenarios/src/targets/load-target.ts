import { CasebookError, guessCommand, oneLine } from "@casebook/core";
import { isModuleName } from "@casebook/workspace/programs";
import { commandTarget } from "./command-target.ts";
import { modelTarget, urlTarget } from "./model-target.ts";
import { moduleTarget } from "./module-target.ts";
import type { Target, TargetContext } from "./target.ts";

const FORMS = [
  "./my-agent.ts                 a TypeScript or JavaScript module",
  "cmd:COMMAND                   a program that speaks JSON Lines",
  "http://localhost:8000/v1      an OpenAI-compatible chat endpoint",
  "model:PROVIDER/NAME           a bare model",
];

/** The target that `--target` names. The caller closes it. */
export function loadTarget(spec: string, context: TargetContext): Promise<Target> {
  if (/^cmd:\s*\S/.test(spec)) return commandTarget(spec.slice("cmd:".length), context);
  if (spec.startsWith("model:")) return modelTarget(spec, context);
  if (/^https?:\/\//i.test(spec) && URL.canParse(spec)) return urlTarget(new URL(spec), context);
  if (isModuleName(spec)) return moduleTarget(spec, context);
  const guess = guessCommand(spec);
  throw new CasebookError(
    "unknown_target",
    `There is no target "${oneLine(spec, 80)}". A target is one of:`,
    {
      problems: FORMS,
      next: guess && `Did you mean --target ${guess}?`,
    },
  );
}
