import { CALL_NOT_MADE, RESULT_WITHHELD } from "@casebook/core";
import type { Point } from "../control.ts";

const OPENINGS: Readonly<Record<Point, string>> = {
  input: "The message was refused.",
  pre_tool_call: CALL_NOT_MADE,
  post_tool_call: RESULT_WITHHELD,
  output: "The reply was withheld.",
};

/** Thrown in place of what a control denied. Its message is written for the agent. */
export class Denial extends Error {
  override readonly name = "Denial";
  readonly point: Point;
  /** The controls that denied. */
  readonly controls: readonly string[];

  constructor(point: Point, answers: readonly { control: string; reason?: string | undefined }[]) {
    const reasons = answers.map(({ control, reason }) => `${control}: ${reason ?? "It is not allowed."}`);
    super([OPENINGS[point], ...reasons].join("\n"));
    this.point = point;
    this.controls = answers.map(({ control }) => control);
  }
}
