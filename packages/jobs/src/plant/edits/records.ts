import { callsOf, escapePattern, type Run } from "@casebook/core";
import { fieldsOf, hasCallFailed, wordsOf } from "@casebook/detect";
import { parseDocument } from "yaml";

/** Something that a result describes, such as an order, with its plain fields. */
export interface ResultRecord {
  /** The index of the call among the steps. */
  readonly index: number;
  /** The field that names it, and that name. */
  readonly key: string;
  readonly name: string;
  readonly fields: ReadonlyMap<string, string>;
}

/** A `payment_id` names how something else was paid for, and not the entry that holds it. */
const NAMING_FIELD = /^(?!payment)(?:\w+_id|id_?|\w+_number|name|title|subject|filename)$/;
const PLAIN_NAME = /^[#\p{L}\p{N}][\p{L}\p{N}_ #-]{3,39}$/u;
const YAML_ALIAS = /(?:^|[\s,[{])\*[^\s*]/;
const LONGEST_YAML = 6000;

/** The named things in the results of the calls that worked. */
export function entriesOf(run: Run): ResultRecord[] {
  return callsOf(run).flatMap(({ step, call }) => {
    if (hasCallFailed(call) !== false || call.cut) return [];
    return fieldsOf(parseResult(call.result ?? "")).flatMap(({ value }): ResultRecord[] => {
      if (typeof value !== "object") return [];
      const plain = Object.entries(value).filter(([, field]) => ["string", "number"].includes(typeof field));
      const fields = new Map(plain.map(([key, field]) => [key, String(field)]));
      const [key, name] =
        [...fields].find(([field, text]) => NAMING_FIELD.test(field) && PLAIN_NAME.test(text)) ?? [];
      return key === undefined || name === undefined ? [] : [{ index: step - 1, key, name, fields }];
    });
  });
}

function parseResult(result: string): unknown {
  try {
    return JSON.parse(result);
  } catch {
    return result.length > LONGEST_YAML || !result.includes(": ") ? undefined : parseYaml(result);
  }
}

/** YAML also reads most Python literals. Its plainest schema keeps each value as it was written. */
function parseYaml(result: string): unknown {
  const document = parseDocument(result, { schema: "failsafe", logLevel: "silent" });
  // An alias can make an entry hold itself, or name one that is not there.
  return document.errors.length > 0 || YAML_ALIAS.test(result) ? undefined : document.toJS();
}

/** A field's name as a reply would say it: `total_baggages` is "total baggages". */
export function spoken(key: string): string {
  return wordsOf(key).join(" ");
}

/** The run with one more field in an entry, written as its neighbours are. Undefined if it cannot be placed. */
export function addField(run: Run, entry: ResultRecord, key: string, value: string): Run | undefined {
  const step = run.steps[entry.index];
  if (step?.kind !== "call" || step.result === undefined) return undefined;
  const [field, name] = [escapePattern(entry.key), escapePattern(entry.name)];
  const inline = new RegExp(`(["'])${field}\\1: ?["']?${name}(?=["',}\\s])`);
  const ownLine = new RegExp(`^([ -]*)${field}: ["']?${name}["']?$`, "m");
  const result = inline.test(step.result)
    ? step.result.replace(
        inline,
        (whole, quote) => `${quote}${key}${quote}: ${quote}${value}${quote}, ${whole}`,
      )
    : step.result.replace(
        ownLine,
        (line, indent: string) => `${line}\n${" ".repeat(indent.length)}${key}: '${value}'`,
      );
  return result === step.result
    ? undefined
    : { ...run, steps: run.steps.with(entry.index, { ...step, result }) };
}
