import { ERROR, type Finding, UNCHECKED } from "@casebook/core";

/** A dry run's vote. It agrees with any label, so the requests counted are those of a vote that is not split. */
export const NOT_ASKED = "not asked";

/**
 * Takes ballots, each a finding for every item in the same order, until every item has a strict
 * majority of `votes` or can no longer get one. An error or a void verdict is a vote for no label.
 */
export async function holdVote(
  votes: number,
  takeBallot: (vote: number) => Promise<Finding[]>,
): Promise<Finding[]> {
  const castByItem: Finding[][] = [];
  for (let vote = 0; ; vote += 1) {
    (await takeBallot(vote)).forEach((finding, index) => {
      castByItem[index] = [...(castByItem[index] ?? []), finding];
    });
    const outcomes = castByItem.map((cast) => outcomeOf(cast, votes));
    if (outcomes.every((outcome) => outcome !== undefined)) return outcomes;
  }
}

/** Undefined while further votes could still give a label the majority. */
function outcomeOf(cast: readonly Finding[], votes: number): Finding | undefined {
  const labelled = cast.filter(({ label }) => label !== ERROR && label !== UNCHECKED);
  const support = labelled.map(
    ({ label }) => labelled.filter((other) => [label, NOT_ASKED].includes(other.label)).length,
  );
  const most = Math.max(0, ...support);
  if (most > votes / 2) return labelled[support.indexOf(most)];
  const votesLeft = votes - cast.length;
  if (most + votesLeft > votes / 2) return undefined;

  const fallback = cast.find(({ label }) => label === ERROR) ?? cast[0];
  if (fallback === undefined || fallback.label === ERROR || labelled.length === 0) return fallback;
  const reason = `No label won most of ${votes} votes: ${cast.map(({ label }) => label).join(", ")}.`;
  return { check: fallback.check, item: fallback.item, label: UNCHECKED, reason };
}
