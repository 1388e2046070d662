import type { LabelTarget } from "@casebook/annotate";
import { formatCount } from "@casebook/core/text";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ResponseOf, WorkbenchSession } from "../connection/call.ts";
import { useAnswer } from "../connection/use-answer.ts";
import { StateChip } from "../frame/chips.tsx";
import { Empty, Loaded } from "../frame/notices.tsx";
import { goTo, linkTo, type Query } from "../frame/route.ts";
import { SetField } from "../frame/set-field.tsx";
import { useKeys } from "../frame/use-keys.ts";
import { SettleDesk } from "./settle-desk.tsx";

const LISTS = {
  waiting: {
    title: "Waiting",
    empty: "Nothing is waiting for a decision",
    holds:
      "An item comes here when annotators disagree, when one marks it ambiguous, or when its labels go stale or conflict.",
  },
  overtaken: {
    title: "Overtaken",
    empty: "No settlement has been overtaken",
    holds: "An item comes here when it is confirmed, though a settlement of it has gone stale.",
  },
  settled: {
    title: "Settled",
    empty: "Nothing has been settled",
    holds: "Discussions and rulings are listed here, and can be replaced.",
  },
};
const LIST_NAMES = ["waiting", "overtaken", "settled"] as const;

export function SettlePage({ session, query }: { session: WorkbenchSession; query: Query }) {
  const lists = useAnswer("settle/list", { set: query.set });
  return (
    <Loaded asked={lists}>
      {(value) => <ListsAndDesk sets={session.sets} lists={value} query={query} onChange={lists.again} />}
    </Loaded>
  );
}

interface ListsAndDeskProps {
  readonly sets: readonly string[];
  readonly lists: ResponseOf<"settle/list">;
  readonly query: Query;
  onChange(): void;
}

function ListsAndDesk({ sets, lists, query, onChange }: ListsAndDeskProps) {
  const [news, setNews] = useState("");
  const { set, list, case: id, check, item = "run" } = query;
  const shownList = LIST_NAMES.find((name) => name === list) ?? "waiting";
  const { count, items } = lists[shownList];
  const targets = items.map((state) => ({ case: state.case, check: state.check, item: state.item }));
  const target = id && check ? { case: id, check, item } : targets[0];
  const position = targets.findIndex((other) => keyOf(other) === keyOf(target));

  const step = (by: number) =>
    targets[position + by] && goTo("settle", { set, list, ...targets[position + by] });
  useKeys({ j: () => step(1), k: () => step(-1) });
  const entries = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    entries.current?.children[position]?.scrollIntoView({ block: "nearest" });
  }, [position]);

  const moveOn = (said: string) => {
    const next =
      shownList !== "settled" && position >= 0 ? (targets[position + 1] ?? targets[position - 1]) : target;
    setNews(said);
    onChange();
    goTo("settle", { set, list, ...next });
  };
  return (
    <div class="docket">
      <nav class="rail" aria-label="Items">
        <div class="tabs">
          {LIST_NAMES.filter(
            (name) => name !== "overtaken" || name === shownList || lists[name].count > 0,
          ).map((name) => (
            <a
              key={name}
              class="tab"
              href={linkTo("settle", { set, list: name })}
              aria-current={name === shownList || undefined}
            >
              {LISTS[name].title} <span class="quiet">{formatCount(lists[name].count)}</span>
            </a>
          ))}
          <span title="Next and previous item">
            <kbd>J</kbd> <kbd>K</kbd>
          </span>
        </div>
        <ul ref={entries}>
          {items.map((state, index) => (
            <li key={keyOf(state)}>
              <a
                class="entry"
                href={linkTo("settle", { set, list, ...targets[index] })}
                aria-current={index === position || undefined}
              >
                <strong>{state.check}</strong>
                <StateChip state={state.state} isOvertaken={shownList === "overtaken"} />
                <span class="quiet">
                  {state.case} {state.item !== "run" && state.item}
                </span>
              </a>
            </li>
          ))}
          {count > items.length && <li class="quiet more">and {formatCount(count - items.length)} more</li>}
        </ul>
        <footer>
          <p class="news" role="status">
            {news}
          </p>
          <SetField sets={sets} set={set} onChange={(chosen) => goTo("settle", { list, set: chosen })} />
          <a class="button" href={linkTo("merge", { set })}>
            Preview the merge
          </a>
        </footer>
      </nav>
      {target ? (
        <SettleDesk key={keyOf(target)} target={target} onSettled={moveOn} />
      ) : (
        <Empty title={LISTS[shownList].empty}>{LISTS[shownList].holds}</Empty>
      )}
    </div>
  );
}

function keyOf(target: LabelTarget | undefined): string {
  return `${target?.case} ${target?.check} ${target?.item}`;
}
