import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CasebookError, shellWord } from "@casebook/core";
import { z } from "zod";
import { type Context, defineCommand } from "../../frame/define-command.ts";
import { DEMO_STEPS, type DemoStep, STARTING_FILES } from "./demo-steps.ts";

const stepResultSchema = z.object({
  says: z.string().optional(),
  command: z.string(),
  exitCode: z.number(),
  shown: z.array(z.string()).describe("The main lines of its output."),
});

export default defineCommand({
  input: z.object({ keep: z.boolean().default(false) }),
  data: z.object({ steps: z.array(stepResultSchema), folder: z.string().optional() }),
  async run({ keep }, context) {
    const folder = await mkdtemp(join(tmpdir(), "casebook-demo-"));
    const before = process.cwd();
    try {
      const root = packageRoot(import.meta.dirname);
      for (const [name, source] of Object.entries(STARTING_FILES))
        await cp(join(root, source), join(folder, name), { recursive: true });
      process.chdir(folder);
      const steps = [];
      for (const step of DEMO_STEPS) steps.push(await runStep(step, context));
      return { steps, folder: keep ? folder : undefined };
    } finally {
      process.chdir(before);
      if (!keep) await rm(folder, { recursive: true, force: true });
    }
  },
  print: ({ steps, folder }) =>
    [
      ...steps.flatMap(({ says, command, shown, exitCode }) => [
        ...(says === undefined ? [] : [`\n# ${says}`]),
        `$ ${command}`,
        ...shown.map((line) => `  ${line}`),
        ...(exitCode === 0 ? [] : [`  (exit code ${exitCode})`]),
      ]),
      "",
      folder === undefined
        ? "Outputs were shortened. To try these commands yourself: casebook demo --keep"
        : `Outputs were shortened. The copy is in ${folder}`,
    ]
      .join("\n")
      .trimStart(),
});

async function runStep({ says, args, shows, exitCode: expected = 0 }: DemoStep, { capture }: Context) {
  const command = ["casebook", ...args.map(shellWord)].join(" ");
  const { exitCode, output } = await capture([...args, "--dir", "."]);
  const [first = "", ...rest] = output.trimEnd().split("\n");
  if (exitCode !== expected) {
    throw new CasebookError("demo_failed", `The demo did not expect exit code ${exitCode} from: ${command}`, {
      problems: [first, ...rest],
    });
  }
  return { says, command, exitCode, shown: [first, ...rest.filter((line) => shows?.test(line))] };
}

/** The folder that holds the starter benchmark, above the bundle or above this source file. */
function packageRoot(folder: string): string {
  return existsSync(join(folder, STARTING_FILES.runs)) || dirname(folder) === folder
    ? folder
    : packageRoot(dirname(folder));
}
