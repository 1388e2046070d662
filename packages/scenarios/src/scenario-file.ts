import { existsSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { CasebookError, parseJson, type Scenario, scenarioSchema, shellWord } from "@casebook/core";
import { readText, type Workspace } from "@casebook/workspace";

const PROBLEMS_SHOWN = 20;

export function scenarioPath({ paths }: Workspace, name: string, extension = "jsonl"): string {
  return join(paths.benchmarks, "scenarios", `${name}.${extension}`);
}

/** The scenarios of a name in the workspace, or of a file. Every malformed line is named at once. */
export async function readScenarios(workspace: Workspace, nameOrFile: string): Promise<Scenario[]> {
  const named = scenarioPath(workspace, nameOrFile);
  const path = [named, nameOrFile].find((candidate) => existsSync(candidate));
  const plan = path ?? relative(process.cwd(), scenarioPath(workspace, nameOrFile, "yaml"));
  if (/\.ya?ml$/i.test(plan) && existsSync(plan)) {
    const name = shellWord(parse(plan).name);
    throw new CasebookError(
      "usage",
      `${plan} is a plan, and run takes the scenarios that are made from it.`,
      {
        next: `Make them, and then give --scenarios ${name}: casebook generate ${shellWord(plan)} --name ${name}`,
      },
    );
  }
  if (path === undefined) {
    throw new CasebookError("missing_file", `There are no scenarios at ${nameOrFile} or at ${named}.`);
  }
  const scenarios: Scenario[] = [];
  const problems: string[] = [];
  const lineOfTask = new Map<string, string>();
  for (const [index, text] of (await readText(path)).split(/\r\n?|\n/).entries()) {
    if (text.trim() === "") continue;
    const line = `line ${index + 1}`;
    try {
      const scenario = parseJson(text, scenarioSchema, line);
      const key = `${scenario.origin} ${scenario.task}`;
      const earlier = lineOfTask.get(key);
      if (earlier !== undefined) problems.push(`${line}: the task ${scenario.task} is also on ${earlier}`);
      lineOfTask.set(key, line);
      scenarios.push(scenario);
    } catch (error) {
      if (!(error instanceof CasebookError)) throw error;
      if (error.problems.length === 0) problems.push(error.message);
      problems.push(...error.problems.map((problem) => `${line}: ${problem}`));
    }
    if (problems.length >= PROBLEMS_SHOWN) break;
  }
  if (problems.length === 0 && scenarios.length > 0) return scenarios;
  const message = problems.length > 0 ? `${path} is malformed.` : `${path} holds no scenario.`;
  throw new CasebookError("malformed_file", message, {
    problems,
    next: 'Write one scenario to a line, such as {"task":"greet","turns":["Hello."],"expect":{"says":["help"]}}',
  });
}
