import { oneLine } from "@casebook/core/text";
import { Dialog } from "../frame/dialog.tsx";
import { linkTo, type Query } from "../frame/route.ts";
import { useKeys } from "../frame/use-keys.ts";
import { ReportedRun } from "./reported-run.tsx";

interface RunDialogProps {
  readonly kind: "agent" | "grader";
  /** The address of the list under it. */
  readonly here: Query & { readonly report: string };
  readonly name: string;
  readonly query: Query;
  /** What the address adds for each row of the list. */
  readonly places: readonly Query[];
}

/** One row of a report's list, with its run. J and K go through the rows without adding to the history. */
export function RunDialog({ kind, here, name, query: { of: check, item }, places }: RunDialogProps) {
  const isShown = (place: Query) => place.case === name && place.of === check && place.item === item;
  // A grader's trials of one item are rows of their own, and all are shown at once.
  const previous = places[places.findIndex(isShown) - 1];
  const next = places[places.findLastIndex(isShown) + 1];
  const stepTo = (place: Query | undefined) => () =>
    place && location.replace(linkTo("reports", { ...here, ...place }));
  useKeys({ j: stepTo(next), k: stepTo(previous) });
  return (
    <Dialog
      title={<h2>{oneLine(here.report, 120)}</h2>}
      summary={
        <div class="chips">
          <button type="button" disabled={!previous} onClick={stepTo(previous)}>
            Previous <kbd>K</kbd>
          </button>
          <button type="button" disabled={!next} onClick={stepTo(next)}>
            Next <kbd>J</kbd>
          </button>
        </div>
      }
      closesTo={linkTo("reports", here)}
    >
      <div class="runs">
        <ReportedRun
          key={`${name} ${check} ${item}`}
          report={here.report}
          name={name}
          heldout={Boolean(here.heldout)}
          {...(kind === "grader" ? { check, item, canSettle: true } : { first: { check, item } })}
        />
      </div>
    </Dialog>
  );
}
