import type { Comparison, Flip } from "@casebook/compare/charts";
import { oneLine, plural } from "@casebook/core/text";
import { useState } from "preact/hooks";
import { Dialog } from "../frame/dialog.tsx";
import { Empty } from "../frame/notices.tsx";
import { ReportedRun } from "../reports/reported-run.tsx";
import { Trials } from "./trials.tsx";

interface FlipDialogProps {
  readonly flip: Flip;
  readonly comparison: Comparison;
  readonly reports: { readonly baseline: string; readonly candidate: string };
  readonly closesTo: string;
}

/** What changed, with both sides' runs and reasons. A narrow screen shows one side at a time. */
export function FlipDialog({ flip, comparison, reports, closesTo }: FlipDialogProps) {
  const { change, check, item, id, before, after } = flip;
  const { kind, baseline, candidates } = comparison;
  const [inFront, setInFront] = useState("Candidate");
  const sides = [
    { title: "Baseline", name: baseline.name, report: reports.baseline, ...before },
    { title: "Candidate", name: candidates[0]?.name ?? "", report: reports.candidate, ...after },
  ];
  const title = (
    <>
      <h2 class="chips">
        <span class={`chip ${change === "fixed" ? "good" : "bad"}`}>{change}</span> {oneLine(check)}
        {kind === "grader" && item !== "run" && ` · ${oneLine(item)}`}
      </h2>
      <p class="quiet">{kind === "agent" ? oneLine(id, 120) : `Labelled ${oneLine(flip.expected)}`}</p>
    </>
  );
  const switches = (
    <div class="chips side-switches">
      {sides.map((side) => (
        <button
          key={side.title}
          type="button"
          aria-pressed={side.title === inFront}
          onClick={() => setInFront(side.title)}
        >
          {side.title}
        </button>
      ))}
    </div>
  );
  const runsOf = (report: string, cases: string[]) => {
    if (cases[0] === undefined) {
      return (
        <Empty title={kind === "agent" ? "No run of this task" : "No result for this item"}>
          The baseline has one, so it counts as missing.
        </Empty>
      );
    }
    if (kind === "agent") return <Trials report={report} cases={cases} check={check} />;
    return <ReportedRun report={report} name={cases[0]} check={check} item={item} />;
  };
  return (
    <Dialog title={title} summary={switches} closesTo={closesTo}>
      <div class="runs">
        {sides.map(({ title: side, name, report, answers, cases }) => (
          <section key={side} class={side === inFront ? "side" : "side behind"} aria-label={side}>
            <h3>
              <span class="quiet">{side}</span> {oneLine(name)}
              <span class="answer">{describeAnswers(answers, check, cases.length > 0)}</span>
            </h3>
            {runsOf(report, cases)}
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function describeAnswers(answers: Flip["before"]["answers"], check: string, hasRuns: boolean): string {
  const counted = answers.map(({ answer, trials }) =>
    answers.length > 1 || trials > 1 ? `${answer} in ${plural(trials, "trial")}` : answer,
  );
  return oneLine(counted.join(", ") || (hasRuns ? `not graded on ${check}` : "missing"));
}
