export interface DemoStep {
  readonly says?: string;
  readonly args: readonly string[];
  /** The lines of output to show after the first. */
  readonly shows?: RegExp;
  readonly exitCode?: number;
}

/** The starter benchmark leaves this disagreement unsettled. */
const DISPUTED = "toolbench-3012cb25c2d3";

/** What the scratch folder starts with: each name there, and its source in the package. */
export const STARTING_FILES = {
  runs: "benchmarks/samples",
  adjudication: "adjudication",
  "owns-up.ts": "examples/graders/owns-up.ts",
};

export const DEMO_STEPS: readonly DemoStep[] = [
  {
    says: "Turn recorded runs into cases. These are made up, in four formats.",
    args: ["convert", "runs"],
    shows: /^(origin|agentdojo|reviews|tau-bench|toolbench) /,
  },
  { args: ["annotate", "claims", "--origin", "toolbench"] },
  {
    says: "Two annotators, both models here, have labelled them blind. They do not always agree.",
    args: ["annotate", "status"],
    shows: new RegExp(`^${DISPUTED} task_success`),
  },
  {
    says: "Settle one disagreement in the append-only log, then confirm all that is agreed or settled.",
    args: [
      ...["annotate", "settle", DISPUTED, "--check", "task_success", "--label", "failure"],
      ...["--by", "model-a,model-b", "--reason", "The hold was never placed."],
    ],
  },
  { args: ["annotate", "merge", "--write"] },
  {
    says: "Measure the built-in rules against those labels, and then a candidate grader.",
    args: ["bench", "--check", "recovery", "-o", "baseline.jsonl"],
  },
  { args: ["bench", "--check", "recovery", "--grader", "./owns-up.ts", "-o", "candidate.jsonl"] },
  {
    says: "The candidate is better overall, and worse in one origin. The gate catches that.",
    args: ["compare", "baseline.jsonl", "candidate.jsonl"],
    shows: /^ +(origin|agentdojo|tau-bench|toolbench|\(all\)|Right:|change|broken) /,
    exitCode: 1,
  },
];
