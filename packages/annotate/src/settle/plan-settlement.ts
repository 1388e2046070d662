import { type Case, CasebookError, type Checks, listed } from "@casebook/core";
import { authorProblems, basisOf } from "../annotators/annotator.ts";
import { foldAnnotator, nameProblems } from "../annotators/annotator-name.ts";
import { type Annotations, recordsOf } from "../items/annotations.ts";
import { describeVotes, isAgreed } from "../items/count-votes.ts";
import { decideItem } from "../items/decide-item.ts";
import type { ItemState } from "../items/item-state.ts";
import { locateItem, type TypedTarget } from "../items/locate-item.ts";
import { type SettlementContent, shortId } from "../log/entry.ts";

const VISIBLE_CHARACTER = /[^\s\p{C}]/u;

export interface SettleRequest extends TypedTarget {
  readonly label: string;
  readonly reason: string;
  /** For a discussion: exactly the item's current annotators. */
  readonly by?: readonly string[] | undefined;
  /** For an owner ruling: the owner. */
  readonly ruling?: string | undefined;
  /** Declares that owner a model. */
  readonly model?: boolean | undefined;
  /** Supersede a live settlement. */
  readonly replace?: boolean | undefined;
  /** The `fingerprint` of the item's state that the decision was made on. It must still be current. */
  readonly seen?: string | undefined;
}

/** The entry to append, or a refusal that lists every problem. */
export function planSettlement(
  request: SettleRequest,
  subject: Case | undefined,
  checks: Checks,
  annotations: Annotations,
): SettlementContent & { reason: string } {
  const { annotators } = annotations;
  const { found, label, problems } = locateItem(subject, checks, request);
  const state = found && decideItem(recordsOf(annotations, found.target), found.reading, annotators);
  if (state && request.seen !== undefined && request.seen !== state.fingerprint) {
    throw new CasebookError("changed", "The item's run, labels or settlements changed after you read them.", {
      next: "Look at it again before you decide.",
    });
  }

  const people = [...new Set(request.by?.map(foldAnnotator))].sort();
  const owner = request.ruling === undefined ? undefined : foldAnnotator(request.ruling);
  const reason = request.reason.trim();
  problems.push(...people.flatMap(nameProblems));
  if (owner !== undefined) problems.push(...authorProblems(annotators, owner, request.model));
  else if (request.model) problems.push("--model declares the owner of a ruling, so it needs --ruling");
  if (owner === undefined && state) problems.push(...discussionProblems(state, people));
  if (!VISIBLE_CHARACTER.test(reason)) problems.push("the reason is blank; say why with --reason");
  const live = state?.settlements.filter((entry) => entry.live).map(({ id }) => shortId(id)) ?? [];
  if (live.length > 0 && !request.replace) {
    problems.push(`it is already settled (entry ${live.join(", ")}); add --replace to supersede that`);
  }
  if (problems.length > 0 || !found || !state || label === undefined) {
    throw new CasebookError("refused", "Nothing was settled.", { problems });
  }

  const by = owner === undefined ? people : [owner];
  return {
    kind: owner === undefined ? "discussion" : "ruling",
    ...found.target,
    label,
    by,
    reason,
    read: found.reading.read,
    votes: state.votes,
    basis: request.model ? "model" : basisOf(annotators, by),
    supersedes: state.settlements.map(({ id }) => id),
  };
}

/** Why an item cannot be settled by a discussion, whoever takes part. */
export function obstacleToDiscussion({ votes, clashing }: ItemState): string | undefined {
  if (clashing.length > 0) return `${listed(clashing)} must first choose between their labels of it`;
  if (votes.length < 2) return `a discussion needs two current annotators, and it has ${votes.length}`;
  return isAgreed(votes) ? `there is nothing to discuss (${describeVotes(votes)})` : undefined;
}

function discussionProblems(state: ItemState, people: readonly string[]): string[] {
  const obstacle = obstacleToDiscussion(state);
  if (obstacle !== undefined) return [`${obstacle}; an owner can decide it with --ruling NAME`];
  const current = state.votes.map(({ annotator }) => annotator).join(",");
  if (current === people.join(",")) return [];
  return [`--by must name exactly its current annotators, ${current}; got ${people.join(",") || "nobody"}`];
}
