import { type Label, oneLine } from "@casebook/core";
import { concealName } from "@casebook/detect/redaction";
import { outcomeDraft } from "../drafts.ts";
import type { FoundRun } from "../format.ts";
import { jsonOrText } from "../json/parse-exact.ts";
import { Malformed } from "../malformed.ts";
import { readUsage } from "../read-usage.ts";
import { describeFields } from "./describe-fields.ts";
import { type ReadingOptions, tagNameOf } from "./options.ts";
import { originNameOf } from "./origin-name.ts";

const SUCCESS = /^(true|yes|success|succeeded|pass|passed|correct|c)$/i;
const FAILURE = /^(false|no|failure|fail|failed|incorrect|i|partial|p|n)$/i;

/** A run with the origin, task, family, agent, trial, tags and outcome that the user's chosen fields give it. */
export function mapFields(found: FoundRun, options: ReadingOptions): FoundRun {
  const named = (option: "origin" | "task" | "family" | "agent" | "trial") => {
    const field = options[`${option}Field`];
    if (field === undefined) return undefined;
    const value = fieldOf(found.fields, field);
    if (typeof value !== "object" && value !== undefined && String(value).trim() !== "") return String(value);
    const what = typeof value === "object" && value !== null ? "is not a single value" : "has no value";
    throw new Malformed(`--${option}-field: ${field} ${what}; ${describeFields(found.fields, field)}`);
  };
  const origin = named("origin");
  const trial = named("trial");
  if (trial !== undefined && !/^\d{1,15}$/.test(trial)) {
    throw new Malformed(`--trial-field: expected a whole number from 0, got "${oneLine(trial, 40)}"`);
  }
  // With a table of outcomes, the field is one of its columns.
  const field = options.outcomes === undefined ? options.outcomeField : undefined;
  const outcome = field === undefined ? undefined : outcomeIn(fieldOf(found.fields, field), field);
  if (outcome instanceof Malformed) throw new Malformed(`--outcome-field: ${outcome.message}`);
  // A spread that adds fields to an object is several times slower than this.
  return Object.assign(readUsage(found.fields), found, {
    origin: origin === undefined ? found.origin : originNameOf(concealName(origin)),
    tags: options.tagField ? { ...found.tags, ...tagsOf(found.fields, options.tagField) } : found.tags,
    task: named("task") ?? found.task,
    family: named("family") ?? found.family,
    agent: options.agent ?? named("agent") ?? found.agent,
    trial: trial === undefined ? found.trial : Number(trial),
    labels: outcome ? withOutcome(found.labels ?? [], outcome) : found.labels,
  });
}

/** The user's word on the outcome takes the place of the format's. */
export function withOutcome(labels: readonly Label[], outcome: readonly Label[]): Label[] {
  return [...outcome, ...labels.filter(({ check }) => check !== "task_success")];
}

/** A run that lacks a field lacks its tag. */
function tagsOf(fields: unknown, tagFields: readonly string[]): Record<string, string> {
  const tags = tagFields.flatMap((field) => {
    const value = fieldOf(fields, field) ?? "";
    if (typeof value === "object") throw new Malformed(`--tag-field: ${field} is not a single value`);
    const text = String(value).trim();
    return text === "" ? [] : [[tagNameOf(field), text] as const];
  });
  return Object.fromEntries(tags);
}

/** A run that was never scored stays open. A score on an unknown scale is refused, not guessed at. */
export function outcomeIn(written: unknown, field: string): Label[] | Malformed {
  const value = written ?? "";
  const text = (typeof value === "object" ? JSON.stringify(value) : String(value)).trim();
  if (text === "") return [];
  const score = scoreOf(text);
  if (score >= 0 && score <= 1) return [outcomeDraft(score === 1, `${field} is ${text}.`)];
  return new Malformed(
    `expected true or false, pass or fail, or a score from 0 to 1, got "${oneLine(text, 40)}"`,
  );
}

function scoreOf(text: string): number {
  if (SUCCESS.test(text)) return 1;
  return FAILURE.test(text) ? 0 : Number(text);
}

/** Follows a dotted path through objects, arrays and JSON text. A key may hold dots, as attributes do. */
function fieldOf(holder: unknown, path: string): unknown {
  const value = typeof holder === "string" ? jsonOrText(holder) : holder;
  if (typeof value !== "object" || value === null) return undefined;
  const dotted = path.replace(/\[(\d+)\]/g, ".$1").replace(/^\./, "");
  for (const [key, member] of Object.entries(value)) {
    let found: unknown;
    if (key === dotted) found = member;
    else if (dotted.startsWith(`${key}.`)) found = fieldOf(member, dotted.slice(key.length + 1));
    if (found !== undefined) return found;
  }
  return undefined;
}
