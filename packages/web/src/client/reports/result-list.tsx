import { formatCount, oneLine, plural } from "@casebook/core/text";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ResponseOf } from "../connection/call.ts";
import { useAnswer } from "../connection/use-answer.ts";
import { Empty, Loaded } from "../frame/notices.tsx";
import { Pager } from "../frame/pager.tsx";
import { goTo, linkTo, type Query } from "../frame/route.ts";
import { VERDICTS } from "./agent-figures.tsx";
import { Result, VerdictChips } from "./result.tsx";
import { ResultFilters } from "./result-filters.tsx";
import { RunDialog } from "./run-dialog.tsx";

interface ResultListProps {
  readonly report: string;
  readonly shown: ResponseOf<"reports/one">;
  readonly query: Query;
}

/** The runs or results that the address chooses. Each opens in a dialog. */
export function ResultList({ report, shown, query }: ResultListProps) {
  const { origin, check, basis, expected, predicted, heldout, page } = query;
  const verdict = VERDICTS.find((known) => known === query.verdict);
  const filters = { verdict, origin, check, basis, expected, predicted };
  const here = { report, ...filters, heldout, page };
  const asked = useAnswer("reports/results", {
    report,
    filters,
    heldout: Boolean(heldout),
    page: Number(page) || 1,
  });
  const { count, heldoutLeftOut = 0, rows = [] } = asked.value ?? {};
  const places = rows.map(({ case: name, worst }) => ({ case: name, of: worst?.check, item: worst?.item }));
  const noun = nounOfRows(shown.kind, predicted);

  // A figure above was chosen, and its list would otherwise change out of sight.
  const heading = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (asked.value && (verdict || predicted || page)) heading.current?.scrollIntoView({ block: "start" });
  }, [asked.value]);
  return (
    <section class="results">
      <header ref={heading} class="page-title">
        <h2 aria-live="polite">
          {count !== undefined && plural(count, noun)}
          {heldoutLeftOut > 0 && (
            <span class="quiet">, and {formatCount(heldoutLeftOut)} held out and not shown</span>
          )}
        </h2>
      </header>
      <ResultFilters
        shown={shown}
        query={here}
        onChange={(changes) => goTo("reports", { ...here, page: undefined, ...changes })}
      />
      <Loaded asked={asked}>
        {(list) =>
          list.count === 0 ? (
            <Empty title={heldoutLeftOut > 0 ? "Only held-out cases match" : `No ${noun} matches`}>
              {heldoutLeftOut > 0 ? (
                "They are kept out of sight so that nothing is tuned on them."
              ) : (
                <a href={linkTo("reports", { report })}>Clear the filters</a>
              )}
            </Empty>
          ) : (
            <>
              <ul class="card flush rows">
                {rows.map((row, index) => (
                  <li key={index}>
                    <div>
                      <div class="chips">
                        <VerdictChips {...row} />
                        <a href={linkTo("reports", { ...here, ...places[index] })}>{oneLine(row.name, 80)}</a>
                      </div>
                      <p class="quiet">{oneLine(row.task ?? "", 160)}</p>
                    </div>
                    <div>
                      {row.worst && <Result result={row.worst} longest={300} />}
                      {row.others > 0 && <p class="quiet">and {formatCount(row.others)} more to look at</p>}
                    </div>
                  </li>
                ))}
              </ul>
              <Pager {...list} linkOf={(wanted) => linkTo("reports", { ...here, page: wanted })} />
            </>
          )
        }
      </Loaded>
      {query.case && (
        <RunDialog kind={shown.kind} here={here} name={query.case} query={query} places={places} />
      )}
    </section>
  );
}

function nounOfRows(kind: "agent" | "grader", predicted: string | undefined): string {
  if (kind === "agent") return "run";
  return predicted ? "result" : "wrong or open result";
}
