import { groupBy } from "@casebook/core";
import type { MessageEntry } from "../../../messages/entry.ts";
import { keyOf } from "./keys.ts";
import { type Moment, type Timeline, toolOf } from "./timeline.ts";

type Said = Moment["entry"];

/**
 * Which entries of a model's input the timeline already has. An input may hold the whole history, its
 * latest part or none of it, and a user may say the same thing twice, so equal text alone is no repeat.
 * `isPending` tells whether a message that comes with no history may be one that was sent before.
 */
export function findRepeats(
  input: readonly MessageEntry[],
  timeline: Timeline,
  isPending: (moment: Moment) => boolean,
): Map<MessageEntry, Moment> {
  const repeats = new Map<MessageEntry, Moment>();
  const taken = new Set<Moment>();

  /** Entries that are alike pair up, in order, with the latest moments that are like them. */
  function pair(
    entries: readonly Said[],
    nameOf: (entry: Said) => string,
    find: (name: string, entry: Said) => readonly Moment[],
  ) {
    for (const [name, alike] of groupBy(
      entries.filter((entry) => !repeats.has(entry)),
      nameOf,
    )) {
      const free = alike[0] ? find(name, alike[0]).filter((moment) => !taken.has(moment)) : [];
      for (const [index, moment] of free.slice(-alike.length).entries()) {
        if (alike[index]) repeats.set(alike[index], moment);
        taken.add(moment);
      }
    }
  }
  const pairByContent = (entries: readonly Said[], fits: (moment: Moment) => boolean = () => true) =>
    pair(entries, keyOf, (key) => timeline.withKey(key).filter(fits));

  const said = input.filter((entry) => entry.kind !== "result");
  pair(
    said.filter(({ kind }) => kind === "call"),
    (entry) => (entry.kind === "call" ? `${entry.tool} ${entry.id}` : ""),
    (_name, entry) =>
      entry.kind === "call"
        ? timeline.withId(entry.id).filter((moment) => toolOf(moment) === entry.tool)
        : [],
  );
  pairByContent(said.filter(({ kind }) => kind !== "user"));

  const lastTurn = said.findLastIndex(({ kind }) => kind === "assistant" || kind === "call");
  const users = (entries: readonly MessageEntry[]) =>
    entries.flatMap((entry) => (entry.kind === "user" ? entry : []));
  const lastSaid = said[lastTurn];
  const anchor = lastSaid && repeats.get(lastSaid);
  if (lastSaid === undefined) {
    const lastResult = input.findLastIndex(({ kind }) => kind === "result");
    pairByContent(users(input.slice(0, lastResult + 1)));
    pairByContent(users(input.slice(lastResult + 1)), isPending);
  } else if (anchor === undefined) pairByContent(users(said));
  else {
    pairByContent(users(said.slice(lastTurn)), ({ position }) => position > anchor.position);
    pairByContent(users(said.slice(0, lastTurn)));
  }
  return repeats;
}
