import { formatCount, plural } from "@casebook/core/text";
import type { WorkbenchSession } from "../connection/call.ts";
import { useAnswer } from "../connection/use-answer.ts";
import { Empty, Loaded, NoCases } from "../frame/notices.tsx";
import { linkTo, type Query } from "../frame/route.ts";
import { CaseFilters } from "./case-filters.tsx";
import { CaseTable } from "./case-table.tsx";

export function CasesPage({ session, query }: { session: WorkbenchSession; query: Query }) {
  const named = ["origin", "agent", "split", "set", "check"].map((name) => [
    name,
    query[name] ? [query[name]] : [],
  ]);
  const list = useAnswer("cases/list", {
    filters: {
      ...Object.fromEntries(named),
      confirmed: Boolean(query.confirmed),
      heldout: Boolean(query.heldout),
    },
    label: query.label,
    search: query.search,
    page: Number(query.page) || 1,
  });
  const { count, heldoutLeftOut = 0 } = list.value ?? {};
  if (list.failure?.code === "no_cases") return <NoCases />;
  const isEmpty = count === 0 || list.failure?.code === "empty_filter";
  return (
    <div class="page">
      <header class="page-title">
        <h1>Cases</h1>
        <p class="quiet" role="status">
          {count !== undefined && plural(count, "case")}
          {heldoutLeftOut > 0 &&
            `, and ${formatCount(heldoutLeftOut)} held out that ${heldoutLeftOut === 1 ? "is" : "are"} not shown`}
        </p>
      </header>
      <CaseFilters session={session} query={query} />
      {isEmpty ? (
        <NoMatch query={query} heldoutLeftOut={count === 0 ? heldoutLeftOut : 0} />
      ) : (
        <Loaded asked={list}>{(value) => <CaseTable session={session} query={query} list={value} />}</Loaded>
      )}
    </div>
  );
}

function NoMatch({ query, heldoutLeftOut }: { query: Query; heldoutLeftOut: number }) {
  if (heldoutLeftOut === 0) {
    return (
      <Empty title="No case matches">
        <a href={linkTo("cases")}>Clear the filters</a>
      </Empty>
    );
  }
  return (
    <Empty title="Only held-out cases match">
      They are kept out of sight so that nothing is tuned on them.{" "}
      <a href={linkTo("cases", { ...query, heldout: "yes" })}>
        Show {plural(heldoutLeftOut, "held-out case")}
      </a>
    </Empty>
  );
}
