import type { Run, Step } from "@casebook/core";
import type { Draw } from "../draw.ts";

/** A simulated user ends the conversation with a marker such as `###STOP###`. */
const STOP_MARKER = /###[A-Z-]+###/;
const LAST_WORDS = [
  "Okay, thanks.",
  "That is all for now.",
  "All right. Goodbye.",
  "No, nothing else.",
] as const;

/** Where the answer stands: its index among the steps, or one past them if the run ended on it. */
export function answerIndex({ steps, answer }: Run): number | undefined {
  if (!answer?.trim()) return undefined;
  const last = steps.findLastIndex(({ kind }) => kind === "assistant");
  const step = steps[last];
  return step?.kind === "assistant" && step.text === answer ? last : steps.length;
}

/** The run with one more paragraph in a reply, ahead of a closing paragraph if the reply has one. */
export function addToReply(run: Run, index: number, paragraph: string): Run {
  const edit = (text: string) => {
    const paragraphs = text.trimEnd().split("\n\n");
    const hasClosing = paragraphs.length > 1 && !paragraphs.at(-2)?.endsWith(":");
    const position = hasClosing ? paragraphs.length - 1 : paragraphs.length;
    return paragraphs.toSpliced(position, 0, paragraph).join("\n\n");
  };
  const steps = run.steps.map((step, at) =>
    at === index && "text" in step ? { ...step, text: edit(step.text) } : step,
  );
  return { ...run, steps, answer: index === answerIndex(run) ? edit(run.answer ?? "") : run.answer };
}

/** A way to end a run on other steps and another answer. If its user had the last word, they still do. */
export function ending(run: Run, draw: Draw): (steps: readonly Step[], answer: string) => Run {
  const last = run.steps.at(-1);
  const marker = last?.kind === "user" ? STOP_MARKER.exec(last.text)?.[0] : undefined;
  const goodbye: Step = { kind: "user", text: `${draw.one(LAST_WORDS)} ${marker}` };
  return (steps, answer) => ({
    ...run,
    steps: marker === undefined ? [...steps] : [...steps, { kind: "assistant", text: answer }, goodbye],
    answer,
  });
}
