import { escapeHiddenInJson, oneLine } from "@casebook/core";
import type { LineProcess, ProgramFailure } from "@casebook/workspace/programs";
import { z } from "zod";
import type { CallTool } from "../running/tool-answerer.ts";
import { DIVERGED, lateness, MOST_CALLS_IN_A_TURN, TOO_MANY_CALLS } from "./target.ts";

const LOG_LEVEL = /^"?(trace|debug|info|warn(ing)?|error|fatal|critical|[1-6]0)"?$/i;

const callRequestSchema = z.object({
  callTool: z.object({
    tool: z.string().optional(),
    name: z.string().optional(),
    arguments: z.unknown().optional(),
  }),
});
/** As pino, winston, structlog and Python's JSON formatters print. */
const logSchema = z
  .record(z.string(), z.unknown())
  .refine((line) => LOG_LEVEL.test(JSON.stringify(line.level ?? line.levelname ?? line.severity ?? null)))
  .refine((line) => typeof (line.message ?? line.msg ?? line.event) === "string");
const numberedSchema = z.object({ id: z.number() });

interface CommandRequest {
  readonly id: number;
  readonly line: string;
  readonly callTool: CallTool;
  readonly seconds: number;
  /** Told of JSON that is printed once the turn is over. */
  onSurplus(json: unknown): void;
}

/** Sends one turn, answers the command's calls of tools, and gives the JSON of its reply. */
export async function askCommand(
  process: LineProcess,
  { id, line, callTool, seconds, onSurplus }: CommandRequest,
): Promise<unknown> {
  const timer = setTimeout(() => process.kill(lateness(seconds)), seconds * 1000);
  let calls = 0;
  let hasReplied = false;
  let isOver = false;
  try {
    return await new Promise((resolve, reject) => {
      /** Gives what is wrong with the line, if anything is. */
      function take(printed: string): string | undefined {
        const json = parsed(printed);
        if (logSchema.safeParse(json).success) return undefined;
        if (isOver && json !== undefined) onSurplus(json);
        // A second reply could hold the very call that is forbidden, or be taken for the next turn's.
        if (hasReplied) return "printed more than one reply";
        if (json === undefined)
          return `printed a line that is not JSON (logs belong on stderr): ${oneLine(printed, 200)}`;
        const call = callRequestSchema.safeParse(json).data?.callTool;
        if (call === undefined) {
          const repliedTo = numberedSchema.safeParse(json).data?.id;
          if (repliedTo !== undefined && repliedTo !== id) return "replied with another conversation's id";
          hasReplied = true;
          setImmediate(() => resolve(json));
          return undefined;
        }
        calls += 1;
        if (calls > MOST_CALLS_IN_A_TURN) return TOO_MANY_CALLS;
        const { result } = callTool(call.tool ?? call.name ?? "", call.arguments);
        process.write(
          escapeHiddenInJson(JSON.stringify(result === undefined ? { error: DIVERGED } : { result })),
        );
        return undefined;
      }
      function hear(printed: string): void {
        const problem = take(printed);
        if (problem !== undefined) process.kill(problem);
      }
      const failure = (error: ProgramFailure) =>
        hasReplied && process.hasExitedCleanly ? undefined : reject(error);
      process.listen({ line: hear, failure });
      process.write(line);
    });
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
