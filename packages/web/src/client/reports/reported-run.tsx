import { oneLine } from "@casebook/core/text";
import { useState } from "preact/hooks";
import type { ResponseOf } from "../connection/call.ts";
import { useAnswer } from "../connection/use-answer.ts";
import { Empty, Loaded } from "../frame/notices.tsx";
import { linkTo, type Query } from "../frame/route.ts";
import { Transcript } from "../transcript/transcript.tsx";
import { ResultsPanel } from "./results-panel.tsx";

interface Choice {
  /** Only the results of this check, and of this item, are shown. */
  readonly check?: string | undefined;
  readonly item?: string | undefined;
  /** The check and item to outline at first, in place of the worst result. */
  readonly first?: Query;
  readonly canSettle?: boolean;
}

interface ReportedRunProps extends Choice {
  readonly report: string;
  /** As the report names it. */
  readonly name: string;
  readonly heldout?: boolean;
}

/** A run with what a report says of it. Give each run its own `key`. */
export function ReportedRun({ report, name, heldout = false, ...choice }: ReportedRunProps) {
  const [isRevealed, setRevealed] = useState(heldout);
  const asked = useAnswer("reports/run", { report, case: name, heldout: isRevealed });
  if (asked.failure?.code === "heldout") {
    return (
      <Empty title="This case is held out">
        <p>It is kept out of sight so that nothing is tuned on it.</p>
        <button type="button" onClick={() => setRevealed(true)}>
          Show it
        </button>
      </Empty>
    );
  }
  return <Loaded asked={asked}>{(shown) => <RunAndResults shown={shown} {...choice} />}</Loaded>;
}

function RunAndResults({
  shown,
  check,
  item,
  first,
  canSettle,
}: Choice & { shown: ResponseOf<"reports/run"> }) {
  const { name, run, claims, isStored, isKeyed } = shown;
  const results = shown.results.filter(
    (result) =>
      (check === undefined || result.check === check) && (item === undefined || result.item === item),
  );
  const [chosen, choose] = useState(
    results.find((result) => result.check === first?.check && result.item === first.item) ?? results[0],
  );
  const heading = <h3>{isStored ? <a href={linkTo("cases", { case: name })}>{name}</a> : oneLine(name)}</h3>;
  return (
    <div class="reported-run">
      {run === null ? (
        <Empty title="This run is not on this machine">
          Convert it with <code>casebook convert PATH</code>
          {isKeyed && ", and serve with the CASEBOOK_ID_KEY that the report was made with"}.
        </Empty>
      ) : (
        <Transcript
          heading={heading}
          run={run}
          claims={claims}
          case={isStored ? name : undefined}
          focus={chosen?.item ?? item}
          step={shown.hasChanged ? undefined : chosen?.step}
          quote={chosen?.quote}
        />
      )}
      <ResultsPanel
        shown={shown}
        results={results}
        check={check}
        chosen={chosen}
        canSettle={canSettle}
        onChoose={choose}
      />
    </div>
  );
}
