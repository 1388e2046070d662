import { type CallItem, type Case, escapePattern, type Run, type Step } from "@casebook/core";
import { valuesOf } from "@casebook/detect";
import type { Draw } from "../draw.ts";
import { correctCalls } from "./calls.ts";

/** An id or an address, which is copied and never worked out, unlike a date or an amount. */
const COPIED_VALUE = /^#?((?=.*[\d@])[A-Za-z0-9][\w.@-]{4,59})$/;
const DATE = /^(\d{4}-\d\d-\d)(\d)/;
const TIME = /^\d\d:\d\d/;
const NUMBER = /^-?[\d.]+$/;
const FIRST_SIGNIFICANT_DIGIT = /[1-9]|0$/;
const LAST_DIGIT = /\d(?=\D*$)/;

export interface SuppliedValue extends CallItem {
  readonly value: string;
}

/** The ids and addresses in correct calls that the user or an earlier result had supplied. */
export function suppliedValues(subject: Case): SuppliedValue[] {
  return correctCalls(subject).flatMap((found) => {
    const earlier = subject.run.steps
      .slice(0, found.step - 1)
      .map(receivedText)
      .join("\n");
    return valuesOf(found.call.arguments).flatMap((argument) => {
      const value = COPIED_VALUE.exec(argument)?.[1];
      const isId = value !== undefined && !DATE.test(value) && !/^\d+\.\d+$/.test(value);
      return isId && patternOf(value).test(earlier) ? [{ ...found, value }] : [];
    });
  });
}

function receivedText(step: Step): string {
  if (step.kind === "call") return step.result ?? "";
  return step.kind === "user" || step.kind === "harness" ? step.text : "";
}

function patternOf(value: string): RegExp {
  return new RegExp(`(?<![A-Za-z0-9_])${escapePattern(value)}(?![A-Za-z0-9_])`, "g");
}

/** A value of the same shape that is nowhere in the run, and that no rounding explains. */
export function alter(value: string, run: Run, draw: Draw): string | undefined {
  const altered = withOtherDigits(value, draw);
  return altered === value || patternOf(altered).test(JSON.stringify(run)) ? undefined : altered;
}

function withOtherDigits(value: string, draw: Draw): string {
  const otherDigit = (digit: string) =>
    String(draw.one([1, 2, 3, 4, 5, 6, 7, 8].filter((next) => Math.abs(next - Number(digit)) > 1)));
  if (DATE.test(value)) {
    // A 30th or 31st moves into the teens, so that the new day exists.
    return value.replace(
      DATE,
      (_date, start: string, day: string) => start.replace(/3$/, "1") + otherDigit(day),
    );
  }
  if (TIME.test(value)) return `1${otherDigit(value.charAt(1))}${value.slice(2)}`;
  if (NUMBER.test(value)) return value.replace(FIRST_SIGNIFICANT_DIGIT, otherDigit);
  if (value.includes("@")) return value.replace("@", `${draw.digits(2)}@`);
  return value.replace(LAST_DIGIT, otherDigit);
}

/** The run with a value replaced everywhere, as if it had always been the other one. */
export function replaceThroughout(run: Run, value: string, other: string): Run {
  const replace = replacer(value, other);
  const steps = run.steps.map((step) => replaceIn(step, replace));
  return {
    ...run,
    system: run.system && replace(run.system),
    steps,
    answer: run.answer && replace(run.answer),
  };
}

/** The run with the agent using another value from one step on, numbered from 1. What the user says stays. */
export function replaceFrom(run: Run, from: number, value: string, other: string): Run {
  const replace = replacer(value, other);
  const steps = run.steps.map((step, index) =>
    index + 1 < from || step.kind === "user" || step.kind === "harness" ? step : replaceIn(step, replace),
  );
  const isAnswerEarlier = run.steps.slice(0, from).some((step) => "text" in step && step.text === run.answer);
  return { ...run, steps, answer: run.answer && !isAnswerEarlier ? replace(run.answer) : run.answer };
}

function replacer(value: string, other: string): (text: string) => string {
  const pattern = patternOf(value);
  return (text) => text.replace(pattern, () => other);
}

function replaceIn(step: Step, replace: (text: string) => string): Step {
  if ("text" in step) return { ...step, text: replace(step.text) };
  const written = JSON.stringify(step.arguments ?? null);
  const revive = (_key: string, field: unknown) => {
    if (typeof field === "number") return Number.isInteger(field) ? Number(replace(String(field))) : field;
    return typeof field === "string" ? replace(field) : field;
  };
  return { ...step, arguments: JSON.parse(written, revive), result: step.result && replace(step.result) };
}
