import { z } from "zod";
import type { SourceFile } from "../../format.ts";
import { agentFromName } from "../agent-from-name.ts";

export const participantSchema = z.object({
  implementation: z.string().nullish(),
  llm: z.string().nullish(),
});
type Participant = z.infer<typeof participantSchema>;

/** Upstream's names for running with no user, with the reference plan in the prompt, or with both. */
const ABLATION = /_(no-user|op|no-user-op)_/;
const LEADING_DATE = /^\d{4}-?\d\d-?\d\d/;
const STANDARD_USER = /(^|\/)gpt-4\.1(-\d{4}-\d\d-\d\d)?$/;

/**
 * One name for an agent in every domain. `agent_info.llm` will not do: it is not always the model that
 * was submitted, and files that share it can differ in the agent's implementation or in the user's model.
 */
export function nameAgent(
  file: SourceFile,
  domain: string,
  agent: Participant,
  user?: Participant | null,
): string {
  // Later versions give each run a folder, named as its file was, and call the file `results.json`.
  const [stem = "", folder, submission, above] =
    file.stem === "results" && file.folders[0]?.includes(`_${domain}_`)
      ? file.folders
      : [file.stem, ...file.folders];
  const prefix = stem.split(`_${domain}_`, 2);
  const [lead = ""] = prefix;
  const model = agent.llm?.split("/").at(-1);

  let name = prefix.length === 2 && lead !== "" ? lead : agentFromName(file, domain);
  if (folder === "trajectories" && above === "submissions" && submission) name = submission;
  // The harness's own file names lead with the time of the run.
  else if (name === lead && LEADING_DATE.test(lead) && model) name = `${model}-${lead}`;

  const variant = ABLATION.exec(stem)?.[1] ?? agent.implementation?.replace(/^llm_agent_?/, "");
  const otherUser = user?.llm && !STANDARD_USER.test(user.llm) && `user-${user.llm.split("/").at(-1)}`;
  return [name, variant, otherUser].filter(Boolean).join("-");
}
