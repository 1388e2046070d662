import { isObject, listed } from "@casebook/core";
import { safeName } from "../evidence/content.ts";
import { messageFieldsOf } from "../formats/find-wrapped-run.ts";
import { hasKeys } from "../json/shape.ts";

const OWN_CONVERTER = "a converter of your own can read it: --format ./my-converter.ts";

/** Files that are often taken for runs: how many of which keys mark each, and what to say of it. */
const OTHER_FILES: readonly (readonly [number, string[], string])[] = [
  [2, ["grader", "notHandled"], "it is a report, which holds no runs; casebook compare reads it"],
  [
    2,
    ["annotations", "data"],
    "it looks like Label Studio's export, which holds labels; casebook annotate import reads labels",
  ],
  [
    1,
    ["eval_cases", "evalCases"],
    "it looks like an ADK eval set, which says what should happen; convert an evaluation's result, or read it as runs with --format adk",
  ],
  [
    3,
    ["type", "session_id", "num_turns"],
    "it looks like the result alone of a Claude Code session; record it with --output-format stream-json",
  ],
];

/** What the first record of a file in no known format looks like, and what would read it. */
export function describeShape(record: unknown): string {
  const other = OTHER_FILES.find(([least, keys]) => hasKeys(record, least, keys));
  if (other !== undefined) return other[2];
  const fields = messageFieldsOf(record).map((field) => field.split(".").map(nameOf).join("."));
  const [first] = fields;
  if (first !== undefined) {
    const lists = `it has messages in ${listed(fields, 5)}`;
    return `not runs in any known format; ${lists}, so name the run's, as in --messages-field "${first}"`;
  }
  const keys = isObject(record) ? Object.keys(record).map(nameOf) : [];
  const shape = keys.length > 0 ? `has the fields ${listed(keys, 8)}` : "has no fields";
  return `not runs in any known format; its first record ${shape} and no list of messages, but ${OWN_CONVERTER}`;
}

/** A key may be a customer's name or address, which is not for showing. */
function nameOf(key: string): string {
  return safeName(key.replace(/^[_$]+/, "")) === "(unnamed)" ? "*" : key;
}
