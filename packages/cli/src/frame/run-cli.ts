import { CasebookError } from "@casebook/core/error";
import { escapeHidden, escapeHiddenInJson, oneLine, withDir } from "@casebook/core/text";
import { CommanderError } from "commander";
import { usages } from "../commands/index.ts";
import { buildProgram, type Invocation } from "./build-program.ts";
import type { Context } from "./define-command.ts";
import { describeFailure } from "./describe-failure.ts";
import { jsonPieces } from "./json-pieces.ts";

export interface Terminal {
  out(text: string): Promise<void>;
  error(text: string): void;
  /** Whether stderr is a terminal, where progress is shown. */
  readonly interactive: boolean;
}

const CLEAR_LINE = "\r\u001b[K";
const PROGRESS_INTERVAL_MS = 100;

/** Runs one command line and returns its exit code. Every failure is caught and printed here. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  let json = args.includes("--json");
  let command = usages.find(({ name }) => ` ${args.join(" ")} `.includes(` ${name} `))?.name ?? null;
  let dir: string | undefined;
  let data: unknown;
  const clear = terminal.interactive ? CLEAR_LINE : "";
  async function printJson(body: object): Promise<void> {
    for (const piece of jsonPieces({ format: 1, command, ...body }))
      await terminal.out(escapeHiddenInJson(piece));
    await terminal.out("\n");
  }

  try {
    const invocation = parse(args, json);
    if (typeof invocation === "string") {
      await terminal.out(invocation);
      return 0;
    }
    command = invocation.usage.name;
    json = invocation.typed.json === true;
    const context = contextFor(invocation, terminal, clear);
    dir = context.dir;
    const loaded = await invocation.usage.load();
    const outcome = await loaded.default.execute(invocation.typed, context);
    terminal.error(clear);
    data = outcome.data;
    if (!json) {
      const text = escapeHidden(outcome.print());
      if (text !== "") await terminal.out(`${text}\n`);
    }
    if (outcome.failure !== undefined && outcome.exitCode === 0) throw outcome.failure;
    if (outcome.failure !== undefined) context.warn(outcome.failure.message);
    if (json) await printJson({ ok: true, data });
    return outcome.exitCode;
  } catch (error) {
    const { code, message, problems, next: advice } = describeFailure(error);
    const next =
      advice?.replace(/(?<=: )casebook .*$/, (words) => withDir(words, dir)) ?? helpFor(code, command);
    const lines = [message, ...problems.map((problem) => `  ${oneLine(problem)}`)];
    terminal.error(clear);
    if (json)
      await printJson({ ok: false, error: { code, message: lines.join("\n"), problems, next }, data });
    else terminal.error(`${escapeHidden(`Error: ${[...lines, ...(next ? [next] : [])].join("\n")}`)}\n`);
    return 2;
  }
}

/** The command to run, or the help or version text that was asked for. */
function parse(args: readonly string[], json: boolean): Invocation | string {
  let help = "";
  let chosen: Invocation | undefined;
  try {
    buildProgram(
      (text) => (help += text),
      (invocation) => (chosen = invocation),
    ).parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.help" && error.exitCode !== 0 && args.length > 0) {
      throw new CasebookError("usage", "Name a command.", { next: json ? undefined : `\n${help.trimEnd()}` });
    }
    const meant = commandMeantBy(/unknown command '(.*)'/.exec(error.message)?.[1]);
    if (meant !== undefined)
      throw new CasebookError("usage", `There is no such command. Did you mean ${meant}?`);
    if (help === "") throw new CasebookError("usage", error.message.replace(/^error: /, ""));
  }
  return chosen ?? help;
}

/** `settle` means `annotate settle`, and `gate` the command whose summary starts with that word. */
function commandMeantBy(word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const meant =
    usages.find(({ name }) => name.endsWith(` ${word}`)) ??
    usages.find(({ summary }) => summary.toLowerCase().startsWith(`${word} `));
  return meant?.name;
}

function helpFor(code: string, command: string | null): string | undefined {
  return code === "usage" ? `See: casebook ${command === null ? "" : `${command} `}--help` : undefined;
}

function contextFor({ typed }: Invocation, terminal: Terminal, clear: string): Context {
  let shownAt = performance.now();
  return {
    dir: typeof typed.dir === "string" ? typed.dir : undefined,
    json: typed.json === true,
    usages,
    async capture(args) {
      const printed: string[] = [];
      const keep = async (text: string) => void printed.push(text);
      return {
        exitCode: await runCli(args, { out: keep, error: keep, interactive: false }),
        output: printed.join(""),
      };
    },
    warn: (message) => terminal.error(`${clear}${escapeHidden(message)}\n`),
    progress(message) {
      if (!terminal.interactive || performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = performance.now();
      terminal.error(`${clear}${oneLine(message, 78)}`);
    },
    write: (text) => terminal.out(text),
  };
}
