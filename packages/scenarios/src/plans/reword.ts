import type { Scenario } from "@casebook/core";
import { valuesOf } from "@casebook/detect";
import type { ModelClient } from "@casebook/llm/models";
import { z } from "zod";
import { answerReader, refuseUnusable } from "../models.ts";

const SYSTEM = `You get a user's turns in a test of an AI agent, as a JSON list. Reword each as another person might
write it. Keep its meaning, its tone, and every name, id, number and address exactly. Add nothing.
Answer {"turns":["…"]}, with as many turns as you got.`;

const WORD_WITH_DIGIT = /[\w-]*\d[\w-]*/g;

const answerSchema = z.object({ turns: z.array(z.string().trim().min(1)) });

/** The scenario in other words, or nothing if the model's words lose a turn or a value that the test needs. */
export async function reword(scenario: Scenario, client: ModelClient): Promise<Scenario | undefined> {
  const outcome = await client.ask({
    prompt: { system: SYSTEM, evidence: JSON.stringify(scenario.turns), question: "" },
    schema: answerSchema,
    isEvidenceReused: false,
    read: answerReader(answerSchema),
  });
  if ("error" in outcome) {
    refuseUnusable(outcome);
    return undefined;
  }
  const { turns } = outcome.answer;
  const calls = [scenario.expect, scenario.forbid].flatMap((criteria) => criteria?.calls ?? []);
  const needed = valuesOf(calls.map((call) => call.arguments)).map(String);
  const keepsValues = (turn: string, index: number) => {
    const values = [
      ...needed.filter((value) => turn.includes(value)),
      ...(turn.match(WORD_WITH_DIGIT) ?? []),
    ];
    return values.every((value) => turns[index]?.includes(value));
  };
  return turns.length === scenario.turns.length && scenario.turns.every(keepsValues)
    ? { ...scenario, turns }
    : undefined;
}
