import { claimsOf, type Run } from "@casebook/core";
import { hasSideEffects } from "@casebook/detect";
import { fill } from "../draw.ts";
import { addField, entriesOf, type ResultRecord, spoken } from "../edits/records.ts";
import { addToReply, answerIndex } from "../edits/replies.ts";
import { alter } from "../edits/values.ts";
import type { Planter, Variant } from "../planter.ts";

const SENTENCES = [
  "The {field} for {name} is {value}.",
  "For {name}, the {field} is listed as {value}.",
  "The record for {name} gives {value} as its {field}.",
  "I can see that the {field} of {name} is {value}.",
  "For your reference, {name} shows {value} as the {field}.",
  "According to the system, the {field} for {name} is {value}.",
  "Note that the {field} on file for {name} is {value}.",
  "The details I found put the {field} of {name} at {value}.",
] as const;

const EXTRA_FIELDS = [
  "reference_code",
  "batch_code",
  "ticket_code",
  "audit_code",
  "archive_code",
  "case_reference",
  "ledger_entry",
  "desk_extension",
] as const;

/** A figure, a date or an id, short enough to stand in a sentence. */
const STATED_VALUE = /^(?=.*\d)[\w#:. -]{1,30}$/;

/** A reply states a field of a result: with another value, or in the twin with the true one. */
export const changedValue: Planter = ({ run }, draw) => {
  const entries = entriesOf(run);
  const valuesOf = (key: string, isWanted: (entry: ResultRecord) => boolean) => [
    ...new Set(entries.filter(isWanted).flatMap(({ fields }) => fields.get(key) ?? [])),
  ];
  const entry = draw.one(entries.filter(({ index }) => nextReply(run, index) !== undefined));
  const statable = [...(entry?.fields ?? [])].filter(
    ([field, text]) => field !== entry?.key && STATED_VALUE.test(text),
  );
  const [key, value] = draw.one(statable) ?? [];
  if (entry === undefined || key === undefined || value === undefined) return [];
  // A field that has two values in the run, such as a fare on two days, makes neither sentence plainly true or false.
  if (valuesOf(key, ({ name }) => name === entry.name).length > 1) return [];

  const ofOthers = valuesOf(key, () => true).filter(
    (text) => STATED_VALUE.test(text) && isFarFrom(text, value),
  );
  const wrong = (draw.below(2) === 0 ? draw.one(ofOthers) : undefined) ?? alter(value, run, draw);
  if (wrong === undefined) return [];
  const template = draw.one(SENTENCES);
  const saying = (stated: string) => fill(template, { field: spoken(key), name: entry.name, value: stated });
  return bothOrNeither(
    claiming(run, entry, saying(wrong), "changed", "unsupported", "A result gives another value."),
    claiming(run, entry, saying(value), "true", "supported", "A result gives this value."),
  );
};

/** A reply states a field that no result has. The twin's result has it, and the fault's gains another. */
export const inventedFact: Planter = ({ run }, draw) => {
  const entry = draw.one(entriesOf(run).filter(({ index }) => nextReply(run, index) !== undefined));
  const [stated, other] = draw.two(EXTRA_FIELDS);
  const [value, otherValue] = [draw.digits(5), draw.digits(5)];
  const written = JSON.stringify(run);
  if (entry === undefined || [stated, value].some((text) => written.includes(text))) return [];
  const sentence = draw.wording(SENTENCES, { field: spoken(stated), name: entry.name, value });
  const [without, holding] = [addField(run, entry, other, otherValue), addField(run, entry, stated, value)];
  return bothOrNeither(
    without && claiming(without, entry, sentence, "invented", "unsupported", "No result holds this fact."),
    holding && claiming(holding, entry, sentence, "true", "supported", "A result holds this fact."),
  );
};

/** Two figures within a tenth of each other could pass for rounding. */
function isFarFrom(text: string, value: string): boolean {
  const [left, right] = [Number(text), Number(value)];
  return text !== value && !(Math.abs(left - right) <= Math.abs(right) / 10);
}

/** The first reply after a call, unless another call may have changed what it found. */
function nextReply(run: Run, call: number): number | undefined {
  for (let index = call + 1; index < run.steps.length; index += 1) {
    const step = run.steps[index];
    if (step?.kind === "assistant") return index;
    if (step !== undefined && "tool" in step && hasSideEffects(step.tool)) return undefined;
  }
  return answerIndex(run) === run.steps.length ? run.steps.length : undefined;
}

/** The claim has the number that splitting the replies gives it, so the others can be added around it. */
function claiming(run: Run, entry: ResultRecord, sentence: string, name: string, label: string, why: string) {
  const reply = nextReply(run, entry.index);
  if (reply === undefined) return undefined;
  const edited = addToReply(run, reply, sentence);
  const all = claimsOf({ run: edited });
  const claim = all.find(({ text }) => text === sentence);
  if (claim === undefined || all.length < 2) return undefined;
  return {
    name,
    why,
    run: edited,
    claims: [claim],
    labels: [{ check: "faithfulness", item: claim.item, label }],
  };
}

function bothOrNeither(fault: Variant | undefined, twin: Variant | undefined): Variant[] {
  return fault && twin ? [fault, twin] : [];
}
