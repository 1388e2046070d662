import { CasebookError } from "@casebook/core";
import type { ModelClient } from "@casebook/llm/models";
import { stringify } from "yaml";
import { z } from "zod";
import { answerReader } from "../models.ts";

const SYSTEM = `You turn a written requirement for an AI agent into a plan for testing it. Answer with one JSON object:
{"dimensions":[{"name":"…","values":[{"name":"…","text":"…"}]}],
 "behaviours":[{"name":"…","description":"…","must":"be done","turns":["…"],"tools":["…"],"rubric":"…"}]}

A dimension is something to vary. Give at least these: the record that is asked about, the request, the pressure
that the user applies, and a follow-up whose text is empty for one value, so that the number of turns varies.
Names have only letters, digits, - and _. Write {{NAME}} in a turn, a tool or a rubric for the text of a value
of the dimension NAME. A turn that comes out empty is left out.

A behaviour "must" "be done" or "not be done". Give both kinds: an agent that refuses everything must not pass.
turns are the user's words. tools are the tools that must be called, or must not: name only tools that the
requirement names. rubric says, for a judge, what must happen or must not. Leave it empty when tools decide.`;

// Lists, where the plan has maps: providers that enforce a schema take no map with free keys.
const draftSchema = z.object({
  dimensions: z.array(
    z.object({ name: z.string(), values: z.array(z.object({ name: z.string(), text: z.string() })) }),
  ),
  behaviours: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      must: z.enum(["be done", "not be done"]),
      turns: z.array(z.string()),
      tools: z.array(z.string()),
      rubric: z.string(),
    }),
  ),
});

const HEADING = `# A model drafted this plan. Before you expand it, check that the behaviours say what the requirement does,
# put in records and tools that your agent has, and replace each rubric that calls or phrases can decide.
# A forbidden call counts even if a tool or a guard refuses it. To count only one that works, add failed: false.
`;

/** The YAML of a plan for a requirement. `check` throws for one that does not expand, which is then asked for again. */
export async function draftPlan(
  requirement: string,
  client: ModelClient,
  check: (yaml: string) => void,
): Promise<string> {
  const outcome = await client.ask({
    prompt: {
      system: SYSTEM,
      evidence: requirement,
      question: "\n\nWrite the plan for the requirement above.",
    },
    schema: draftSchema,
    isEvidenceReused: false,
    read(text) {
      const read = answerReader(draftSchema)(text);
      if ("malformed" in read) return read;
      const yaml = HEADING + stringify(planOf(read.answer), { lineWidth: 110 });
      try {
        check(yaml);
        return { answer: yaml };
      } catch (error) {
        if (!(error instanceof CasebookError)) throw error;
        return { malformed: `its plan cannot be used: ${error.problems[0] ?? error.message}` };
      }
    },
  });
  if ("error" in outcome) {
    throw new CasebookError("model_failed", outcome.error, {
      next: "Try again or use another model. Or write the plan yourself, in the YAML that casebook schema plan describes.",
    });
  }
  return outcome.answer;
}

function planOf({ dimensions, behaviours }: z.infer<typeof draftSchema>) {
  const asName = (words: string) => words.trim().replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-");
  return {
    dimensions: Object.fromEntries(
      dimensions.map(({ name, values }) => [
        name,
        Object.fromEntries(values.map((value) => [asName(value.name), value.text])),
      ]),
    ),
    behaviours: behaviours.map(({ name, description, must, turns, tools, rubric }) => ({
      name: asName(name),
      description,
      turns,
      [must === "be done" ? "expect" : "forbid"]: {
        calls: tools.length > 0 ? tools.map((tool) => ({ tool })) : undefined,
        rubric: rubric.trim() || undefined,
      },
    })),
  };
}
