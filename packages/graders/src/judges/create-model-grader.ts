import {
  type AskedItem,
  ERROR,
  type Finding,
  findingsFor,
  type GradeRequest,
  type Grader,
  hashOf,
  hashRun,
  UNCHECKED,
} from "@casebook/core";
import { FindingCache, hideSecretsInFinding } from "@casebook/llm";
import { likelyTokensIn, locateModel, ModelClient, type ModelRequest } from "@casebook/llm/models";
import type { GraderContext } from "../grader-context.ts";
import { unlessStopped } from "../unless-stopped.ts";
import { holdVote, NOT_ASKED } from "./hold-vote.ts";
import { loadJudges } from "./load-judges.ts";
import { planQuestions } from "./plan-questions.ts";
import { exactVerdictsSchema, readVerdicts, verdictsSchema } from "./read-verdicts.ts";
import { showImages } from "./show-images.ts";
import { SYSTEM_PROMPT, writeQuestion } from "./write-question.ts";

/** Raise it when evidence is shown, or verdicts are read, in another way. Prompts are hashed by themselves. */
const REVISION = 2;
// For a dry run: a few sentences of reasoning, a quote and a label.
const TOKENS_PER_VERDICT = 120;
// For a dry run: a screenshot.
const TOKENS_PER_IMAGE = 1600;

/** A local server may name a model by the path of its file. These are that path's folders. */
const FOLDERS_OF_MODEL = /\/(?:\/|~|[a-z]:\\).*[/\\]/i;

/** The judges of every check that has a prompt, answered by the model `PROVIDER/NAME`. */
export async function createModelGrader(id: string, context: GraderContext): Promise<Grader> {
  const { workspace, options, budget } = context;
  const { votes, maxClaims } = options;
  const address = await locateModel(id, options.baseUrl, workspace.root);
  const judges = await loadJudges(workspace);
  const client = new ModelClient(address, { ...options, budget, price: workspace.config.prices[id] });
  const cache = options.cache ? new FindingCache(workspace.paths.cache, options) : undefined;

  async function ask(request: ModelRequest<Finding[]>, items: readonly AskedItem[]): Promise<Finding[]> {
    if (options.dryRun) {
      const inImages = (request.prompt.images?.length ?? 0) * TOKENS_PER_IMAGE;
      client.meter.countEstimate(
        likelyTokensIn(request.prompt) + inImages,
        items.length * TOKENS_PER_VERDICT,
      );
      return findingsFor(items, NOT_ASKED, "A dry run asks no model.");
    }
    const outcome = await client.ask(request);
    if ("error" in outcome) return findingsFor(items, outcome.isDeclined ? UNCHECKED : ERROR, outcome.error);
    return outcome.answer.map((finding) => hideSecretsInFinding(finding, client.secrets));
  }

  async function grade({ run, items: asked, trial }: GradeRequest): Promise<Finding[]> {
    const { run: shown, images } = showImages(run);
    const { questions, declined } = planQuestions(shown, asked, judges, maxClaims);
    const runHash = hashRun(run);
    const findings = [...declined];
    // One after another, so that the provider has cached the evidence by the second call.
    for (const question of questions) {
      const { evidence, items } = question;
      const prompt = {
        system: SYSTEM_PROMPT,
        ...(images.length > 0 && { images }),
        evidence: evidence.text,
        question: writeQuestion(question, items),
      };
      const request: ModelRequest<Finding[]> = {
        prompt,
        schema: address.provider.takesAnySchema ? exactVerdictsSchema(question) : verdictsSchema,
        isEvidenceReused:
          votes > 1 || questions.some((other) => other !== question && other.evidence === evidence),
        read: (text) => readVerdicts(text, question),
      };
      const voting = holdVote(votes, (vote) => {
        const key = [REVISION, id, address.url, prompt, vote, trial];
        return cache?.remember(runHash, key, () => ask(request, items)) ?? ask(request, items);
      });
      for (const finding of await unlessStopped(items, voting)) {
        findings.push(finding.label === NOT_ASKED ? { ...finding, label: UNCHECKED } : finding);
      }
    }
    return findings;
  }

  const prompts = [...judges.values()].map((judge) => writeQuestion(judge, [])).sort();
  const settings = [votes, maxClaims, ...(workspace.config.sendImages ? ["images"] : [])];
  return {
    name: `model:${id.replace(FOLDERS_OF_MODEL, "/")}`,
    version: `${REVISION}-${hashOf([id, SYSTEM_PROMPT, prompts, ...settings], 12)}`,
    concurrency: client.limit.concurrency,
    handles: (check) => judges.has(check.name),
    grade,
    stopped: () => budget.stopped,
    usage: () => ({ ...client.meter.read(), cacheHits: cache?.hits ?? 0 }),
    close: () => client.close(),
  };
}
