import { CasebookError, type Run } from "@casebook/core";
import { convertJson } from "../convert-json.ts";
import { onlyCase } from "./read-back.ts";

/** A run as a line for each thing in it, which a test can state at a glance. */
export function outline({ system, steps, answer, ending }: Run): string[] {
  const lines = steps.map((step) => {
    if ("text" in step) return `${step.kind}: ${step.text}`;
    let mark = step.failed ? "FAILED " : "";
    if (step.failed === undefined) mark = "UNSURE ";
    const outcome = step.result === undefined ? "" : ` -> ${mark}${step.result}`;
    return `${step.tool} ${JSON.stringify(step.arguments)}${outcome}`;
  });
  return [system && `system: ${system}`, ...lines, answer && `answer: ${answer}`, ending].flatMap(
    (line) => line ?? [],
  );
}

export function outlineOf(json: unknown): string[] {
  return outline(onlyCase(json).run);
}

/** What converting says is wrong with the JSON. */
export function problemOf(json: unknown): string {
  try {
    convertJson(json);
  } catch (error) {
    if (error instanceof CasebookError) return String(error.problems);
    throw error;
  }
  throw new Error("Expected a refusal.");
}
