import { stat } from "node:fs/promises";
import { dirname, extname, parse, resolve } from "node:path";
import { hashModule, moduleLaunch, ProgramFailure } from "@casebook/workspace/programs";
import { hashSources } from "./hash-sources.ts";
import { ModuleHost } from "./module-host.ts";
import { startProgram } from "./start-program.ts";
import { briefingOfProgram, cannotStart, type Target, type TargetContext } from "./target.ts";

const ADVICE = "A module's default export is a function of { messages, setup, callTool, signal }.";

/** A user's module. Conversations share one process, unless it sends spans, which could not be told apart. */
export async function moduleTarget(spec: string, context: TargetContext): Promise<Target> {
  const path = resolve(spec);
  if (!(await stat(path).catch(() => undefined))?.isFile()) {
    throw cannotStart(`is not at ${path}.`, "Check the path, which is taken from the current folder.");
  }
  const launch = moduleLaunch(
    new URL(`./target-host.entry${extname(import.meta.url)}`, import.meta.url),
    path,
  );
  const hosts: ModuleHost[] = [];
  const reserved = new WeakSet<ModuleHost>();
  let isTraced = false;
  let lastId = 0;

  function start(): ModuleHost {
    const host = new ModuleHost(startProgram(launch, context));
    host.program.spans.onSpans = () => {
      isTraced = true;
      if (host.program.spans.isMixed) host.interrupt();
    };
    hosts.push(host);
    return host;
  }

  function choose(alone: boolean): ModuleHost {
    const isFree = (host: ModuleHost) =>
      alone ? host.isIdle && !host.program.spans.isMixed : host.isIdle || !reserved.has(host);
    const host = hosts.find((candidate) => candidate.takesMore && isFree(candidate)) ?? start();
    if (alone) reserved.add(host);
    else reserved.delete(host);
    return host;
  }

  const untilReady = (host: ModuleHost) =>
    host.ready.catch((error: unknown) => {
      host.program.process.kill("was stopped");
      if (!(error instanceof ProgramFailure)) throw error;
      throw cannotStart(error.message, error.message.includes("default export") ? ADVICE : undefined);
    });
  const code = await hashModule(path);
  const version = await hashSources([context.workspace.root, dirname(path)]);
  isTraced = (await untilReady(start())).isTraced;

  return {
    name: parse(path).name,
    code,
    version,
    concurrency: 1,
    async open(scenario, { alone }) {
      const id = ++lastId;
      const host = choose(alone || isTraced);
      host.begin(id);
      await untilReady(host);
      return {
        briefing: briefingOfProgram(scenario, context),
        watchSpans: () => host.program.spans.watch(),
        async ask(messages, callTool) {
          const input = { messages, setup: scenario.setup ?? {} };
          const { returned } = await context.budget.spend(0, async () => {
            return { tokens: 0, returned: await host.ask(id, input, callTool, context.timeout) };
          });
          return context.readReply(returned, messages);
        },
        end: () => host.end(id),
      };
    },
    async close() {
      await Promise.all(hosts.map(({ program }) => program.process.close()));
    },
  };
}
