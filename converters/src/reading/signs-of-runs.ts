import { isObject } from "@casebook/core";
import { hasKeys } from "../json/shape.ts";

// Each test here leans toward yes. A wrong yes asks the user to move a file, and a wrong no hides its runs.

const USER_ROLE = /^(user|human|customer)$/i;
const AGENT_ROLE = /^(assistant|agent|ai|bot|gpt|model|tool)$/i;
const QUESTION_KEY = /^(prompts?|inputs?|question|query|request|instruction|user|human)$/i;
const ANSWER_KEY = /^(completions?|outputs?|answer|response|reply|assistant|agent_reply|bot)$/i;
const HISTORY_KEY =
  /^(role|speaker|messages|conversations?|chat|turns|dialog(ue)?|transcript|traj(ectory)?|history|steps|events|spans|actions|(tool|function)_?calls?|tool_?name|span_?id)$/i;
/** Text under these keys describes a thing, such as a tool or a paper, and is not something said. */
const DESCRIBING_KEY = /^(description|title|name|label|notes?|comment|license|licence)$/i;
const PROSE = /\p{L}+[,.]? \p{L}+[,.]? \p{L}|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Thai}]{4}/u;

const FENCED_BLOCK = /^```[\s\S]*?^```/gm;
/** As in `User: `, `**Agent**: ` or `[bot] `. */
const SPEAKER_LABEL = /^\W{0,3}(\w+)\W{0,3}[:\]] /;
const YAML_AGENT_ROLE = /^[\s-]*(role|speaker): *["']?(assistant|agent|tool)\b/;
const ENTRIES_READ = 100;

/** The keys of files that sit beside runs and hold prose, but no runs. */
const OTHER_FILES = [
  ["grader", "notHandled"], // a report
  ["format", "case", "check", "read"], // an annotator's labels, or the log
  ["name", "rules"], // a policy
  ["cells", "nbformat"], // a notebook
  ["entries", "originalPath"], // Claude Code's index of its sessions
];

/** Whether the first records of a JSON file in no known format look as if they could be runs. */
export function jsonMayHoldRuns(records: readonly unknown[]): boolean {
  if (OTHER_FILES.some((keys) => hasKeys(records[0], keys.length, keys))) return false;
  const fields = records.flatMap((record) => sampleFields(record, "", records.length > 1));
  const texts = fields.flatMap(({ value }) => (typeof value === "string" ? value : []));
  const keys = fields.filter(({ value }) => isFilled(value)).map(({ key }) => key);
  const said = fields.filter(({ key, value, isInList }) => {
    return isInList && typeof value === "string" && !DESCRIBING_KEY.test(key) && PROSE.test(value);
  });
  return namesSpeakers(texts) || namesPartsOfRuns(keys) || said.length >= 2;
}

/** Whether the start of a file that is not JSON, such as a log, a table or YAML, looks as if it holds runs. */
export function textMayHoldRuns(text: string): boolean {
  // A README quotes examples in fences, and a policy may carry example runs.
  if (/^rules:/m.test(text)) return false;
  const lines = text.replace(FENCED_BLOCK, "").split(/\r?\n/);
  const columns = (lines[0] ?? "").split(/[,;\t]/).map((cell) => cell.replaceAll('"', "").trim());
  const speakers = lines.flatMap((line) => SPEAKER_LABEL.exec(line)?.[1] ?? []);
  const hasHeader = columns.length > 1 && columns.every((column) => !PROSE.test(column));
  if (hasHeader && namesPartsOfRuns(columns)) return true;
  return namesSpeakers(speakers) || lines.some((line) => YAML_AGENT_ROLE.test(line) || logsRun(line));
}

/** A logger's line: a prefix such as a time, then a record as JSON or as Python prints it. */
function logsRun(line: string): boolean {
  const start = line.search(/\{["']/);
  // Source code indents such a record, or assigns it.
  if (start === -1 || /^\s|`| = /.test(line.slice(0, start)) || !/[}\]]$/.test(line.trimEnd())) return false;
  return namesPartsOfRuns([...line.slice(start).matchAll(/["'](\w+)["']:/g)].map(([, key = ""]) => key));
}

function namesSpeakers(words: readonly string[]): boolean {
  return words.some((word) => USER_ROLE.test(word)) && words.some((word) => AGENT_ROLE.test(word));
}

function namesPartsOfRuns(keys: readonly string[]): boolean {
  const has = (pattern: RegExp) => keys.some((key) => pattern.test(key));
  return has(HISTORY_KEY) || (has(QUESTION_KEY) && has(ANSWER_KEY));
}

interface RecordField {
  readonly key: string;
  readonly value: unknown;
  /** Whether it is inside a list, as the parts of a run and the runs of a file are. */
  readonly isInList: boolean;
}

/** Unlike `fieldsOf`, it reads only the start of each list, and says which values are lists or are inside one. */
function sampleFields(value: unknown, key: string, isInList: boolean): RecordField[] {
  const inner = Array.isArray(value)
    ? value.slice(0, ENTRIES_READ).flatMap((entry) => sampleFields(entry, key, true))
    : Object.entries(isObject(value) ? value : {}).flatMap(([name, member]) =>
        sampleFields(member, name, isInList),
      );
  return [{ key, value, isInList }, ...inner];
}

/** A count such as `"steps": 12` is a score. Runs hold text and lists. */
function isFilled(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((entry) => typeof entry !== "number");
  return typeof value === "string" && value !== "";
}
