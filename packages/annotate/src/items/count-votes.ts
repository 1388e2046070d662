import { compareText } from "@casebook/core";
import type { Annotators } from "../annotators/annotator.ts";
import { describeLabel, latestRecords } from "../labels/label-record.ts";
import type { Vote } from "../log/entry.ts";
import type { ItemRecords } from "./annotations.ts";
import { fits, type ItemReading } from "./reading.ts";

export interface VoteCount {
  /** The current annotators' labels, in order of name. */
  readonly votes: Vote[];
  /** Annotators whose label is of a run or claim that has changed since. */
  readonly stale: string[];
  /** Annotators with two different labels, neither made in knowledge of the other. */
  readonly clashing: string[];
}

/** Where each annotator stands on an item. Without `annotators`, retirements are disregarded. */
export function countVotes(
  item: ItemRecords,
  reading: ItemReading | undefined,
  annotators?: Annotators,
): VoteCount {
  const voteCount: VoteCount = { votes: [], stale: [], clashing: [] };
  for (const [annotator, records] of [...item.labels].sort(([left], [right]) => compareText(left, right))) {
    const kept = annotators?.get(annotator)?.kept;
    const latest = latestRecords(records).filter(({ id }) => kept?.has(id) ?? true);
    const current = latest.filter((record) => fits(record, reading));
    const [first] = current;
    if (first === undefined) {
      const isRetired = kept !== undefined;
      if (!isRetired && latest.some(({ label }) => label !== null)) voteCount.stale.push(annotator);
    } else if (current.some((record) => describeLabel(record) !== describeLabel(first))) {
      voteCount.clashing.push(annotator);
    } else if (first.label) {
      voteCount.votes.push({ annotator, label: first.label, ambiguous: first.ambiguous ?? false });
    }
  }
  return voteCount;
}

export function describeVotes(votes: readonly Vote[]): string {
  return votes.map((vote) => `${vote.annotator}: ${describeLabel(vote)}`).join(", ");
}

/** Two or more annotators all agree, and none marks the item ambiguous. */
export function isAgreed(votes: readonly Vote[]): boolean {
  return votes.length > 1 && votes.every(({ label, ambiguous }) => !ambiguous && label === votes[0]?.label);
}
