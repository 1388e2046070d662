import { isObject } from "@casebook/core";
import { z } from "zod";
import type { Format, SourceFile } from "../../format.ts";
import { hasKeys } from "../../json/shape.ts";
import { check, runAt } from "../../malformed.ts";
import { readConvertedAnswer } from "./converted-answer.ts";
import { readRawAnswer } from "./raw-answer.ts";

/** A test set, such as `G1_instruction`. Query ids repeat between them. */
const GROUP = /(?<![a-z\d])G[123](_(instruction|category|tool|answer))?(?![a-z\d])/i;

/** The search's own output: a file for each query, named `ID_METHOD.json`. */
export const toolBench: Format = {
  name: "toolbench",
  origin: "toolbench",
  holds: "public",
  recognises: (record) =>
    hasKeys(record, 1, ["answer_generation"]) ||
    hasKeys(record, 2, ["win", "compare_candidates", "forward_args"]),
  open: (file) => (fields) => {
    const found = readRawAnswer(fields);
    const [, id = file.stem, method] = /^(\d+)_(.+)$/.exec(file.stem) ?? [];
    const group = GROUP.exec(file.folders[0] ?? "")?.[0];
    const isInGroup = group !== undefined && group === file.folders[0];
    const model = file.folders[isInGroup ? 1 : 0];
    // The method is in the agent's name, which also keeps a raw answer apart from its ToolEval copy.
    const agent = [model === "answer" ? undefined : model, method].filter(Boolean).join("-");
    return [
      {
        ...found,
        ...taskAndTags(id, group, found.tags),
        agent: agent || undefined,
        folders: isInGroup ? 2 : 1,
        fields,
      },
    ];
  },
};

/** ToolEval's rewriting of those answers: a file for each model and test set, keyed by query id. */
export const toolEval: Format = {
  name: "tooleval",
  origin: "toolbench",
  holds: "public",
  recognises: (record) => isObject(record) && Object.values(record).some(isConvertedAnswer),
  open: (file) =>
    function* (record) {
      const group = GROUP.exec(file.stem)?.[0];
      for (const [id, fields] of Object.entries(check(z.record(z.string(), z.unknown()), record))) {
        yield runAt(`query ${id}`, () => ({
          ...readConvertedAnswer(fields),
          ...taskAndTags(id, group),
          ...modelOf(file, group),
          fields,
        }));
      }
    },
};

function isConvertedAnswer(value: unknown): boolean {
  if (!isObject(value)) return false;
  return (
    hasKeys(value.answer, 1, ["answer_details"]) || hasKeys(value, 3, ["query", "available_tools", "answer"])
  );
}

function taskAndTags(id: string, group: string | undefined, tags: Record<string, string> = {}) {
  return group === undefined ? { task: id, tags } : { task: `${group}/${id}`, tags: { group, ...tags } };
}

/** The model is the folder of a file that is named for its test set alone, and else the rest of the name. */
function modelOf(file: SourceFile, group = ""): { agent: string | undefined; folders: number } {
  const rest = file.stem.replace(group, "").replace(/^[-_.]+|[-_.]+$/g, "");
  return rest === "" ? { agent: file.folders[0], folders: 1 } : { agent: rest, folders: 0 };
}
