import type { ItemState } from "@casebook/annotate";
import type { Check } from "@casebook/core";
import type { CatalogueSnapshot } from "../catalogue/catalogue.ts";

/** A place in a queue. With no item, it is a run whose replies are yet to be split into claims. */
export interface QueuePlace {
  readonly case: string;
  readonly item: string | null;
}

interface QueueRequest {
  readonly annotator: string;
  readonly check: Check;
  readonly skipped: readonly QueuePlace[];
  /** The place that was last shown. It comes first if it is still open, and then the rest of its run. */
  readonly from?: QueuePlace | undefined;
  /** By case, the others who have it open. Each counts as a label that is on its way. */
  readonly readers: ReadonlyMap<string, readonly string[]>;
}

interface Queue {
  readonly next: QueuePlace | undefined;
  /** The annotator's own labels. */
  readonly labelled: number;
  /** The places that are open to them, skipped ones included. */
  readonly left: number;
  /** How many of those are runs to split. */
  readonly unsplit: number;
}

/** The place with the lowest rank comes next. */
const RANKS = { shown: 0, sameRun: 1, secondOpinion: 2, first: 3, furtherOpinion: 4 };

/**
 * Where an annotator goes next. The order rests on how many people have labelled an item or are reading
 * it, and on its case's id. It never rests on a draft or on what anyone said, so it gives neither away.
 */
export function planQueue({ cases, states }: CatalogueSnapshot, request: QueueRequest): Queue {
  const { annotator, check, from, readers } = request;
  const skipped = new Set(request.skipped.map((place) => `${place.case} ${place.item}`));
  let best: { place: QueuePlace; rank: number } | undefined;
  let [labelled, left, unsplit] = [0, 0, 0];

  const offer = (id: string, item: string | null, usualRank: number) => {
    let rank = usualRank;
    if (id === from?.case && item === from.item) rank = RANKS.shown;
    else if (id === from?.case && rank <= RANKS.first) rank = RANKS.sameRun;
    if ((best === undefined || rank < best.rank) && !skipped.has(`${id} ${item}`)) {
      best = { place: { case: id, item }, rank };
    }
  };
  for (const { id, items: byCheck, isUnsplit } of withoutRepeats({ cases, states })) {
    const items = byCheck[check.name] ?? [];
    const recorded = states.get(id);
    const reading = readers.get(id);
    if (check.item === "claim" && isUnsplit) {
      unsplit += 1;
      offer(id, null, rankByLabels(reading?.length ?? 0));
    }
    for (const item of items) {
      const state = recorded?.find((known) => known.check === check.name && known.item === item);
      const votes = state?.votes ?? [];
      if (hasVoted(votes, annotator)) labelled += 1;
      else if (isOpenTo(annotator, state)) {
        left += 1;
        const labelsOnTheWay = reading?.filter((name) => !hasVoted(votes, name)).length ?? 0;
        offer(id, item, rankByLabels(votes.length + labelsOnTheWay));
      }
    }
  }
  return { next: best?.place, labelled, left: left + unsplit, unsplit };
}

/** Of the cases that hold one run, those that anyone has labelled, or else the first. */
function withoutRepeats({ cases, states }: CatalogueSnapshot): CatalogueSnapshot["cases"] {
  const taken = new Set(cases.filter(({ id }) => states.has(id)).map(({ repeatKey }) => repeatKey));
  return cases.filter(({ id, repeatKey }) => {
    const isFirst = !taken.has(repeatKey);
    taken.add(repeatKey);
    return isFirst || states.has(id);
  });
}

function hasVoted(votes: ItemState["votes"], name: string): boolean {
  return votes.some(({ annotator }) => annotator === name);
}

/** One more label would undo a discussion, and cannot change a ruling. */
function isOpenTo(annotator: string, state: ItemState | undefined): boolean {
  return !state?.settlements.some(({ live }) => live) || state.clashing.includes(annotator);
}

function rankByLabels(labels: number): number {
  if (labels === 1) return RANKS.secondOpinion;
  return labels === 0 ? RANKS.first : RANKS.furtherOpinion;
}
