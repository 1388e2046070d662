import { groupBy } from "@casebook/core";
import { type Files, filesOf, holdFiles } from "../../../evidence/held-files.ts";
import type { FoundRun } from "../../../format.ts";
import { limits, tooLarge } from "../../../limits.ts";
import { Malformed, malformedOrThrow, runAt } from "../../../malformed.ts";
import type { Collector } from "../../../reading/collector.ts";
import { joinTurns, type LoneTrace, loneTraceOf } from "../join-turns.ts";
import { readJoined, readRun } from "../read-run.ts";
import { type Piece, spansOf } from "../spans/piece.ts";
import { type RunSpans, splitRuns } from "../spans/split-runs.ts";
import { type Kept, Shelf } from "./shelf.ts";
import { TraceIndex } from "./trace-index.ts";

type PieceGroup = readonly Kept<Piece[]>[];

/** A run that waits to learn whether a later trace continues it. */
interface WaitingTrace extends LoneTrace {
  readonly group: PieceGroup;
  readonly place: string;
  readonly found: Kept<{ found: FoundRun; files: Files | undefined }>;
}

/** Makes runs of a file's spans, with only one conversation in memory at a time once the file is large. */
export class SpanCollector implements Collector {
  readonly #piecesIn: (record: unknown) => Iterable<Piece>;
  readonly #shelf = new Shelf();
  readonly #index = new TraceIndex();
  #bytes = 0;
  /** A span that cannot be read may belong to any run, so it spoils them all. */
  #damage: Malformed | undefined;

  constructor(piecesIn: (record: unknown) => Iterable<Piece>) {
    this.#piecesIn = piecesIn;
  }

  add({ value, place, size = 0 }: Parameters<Collector["add"]>[0]): void {
    if (this.#damage !== undefined) return;
    this.#bytes += size;
    if (this.#bytes > limits.heldSpanBytes) this.#shelf.spill();
    try {
      for (const [traceId, pieces] of groupBy(this.#piecesIn(value), (piece) => piece.traceId))
        this.#index.add(traceId, pieces, this.#shelf.put(pieces));
    } catch (error) {
      this.#damage = new Malformed([place, malformedOrThrow(error).message].filter(Boolean).join(": "));
    }
  }

  *end(): Generator<FoundRun | Malformed> {
    try {
      if (this.#damage !== undefined) return yield this.#damage;
      const waiting: WaitingTrace[] = [];
      let hasRuns = false;
      for (const group of this.#index.takeGroups()) {
        for (const spans of this.#split(group)) {
          hasRuns = true;
          if (spans instanceof Malformed) yield spans;
          else yield* this.#read(spans, group, waiting);
        }
      }
      for (const chain of joinTurns(waiting)) yield* this.#readChain(chain);
      if (hasRuns) return;
      yield new Malformed(
        "no span has openinference.span.kind or gen_ai.operation.name for a model, a tool or an agent",
      );
    } finally {
      this.#shelf.close();
    }
  }

  #split(group: PieceGroup): (RunSpans | Malformed)[] {
    const bytes = group.reduce((sum, kept) => sum + ("length" in kept ? kept.length : 0), 0);
    if (bytes > limits.recordBytes) return [tooLarge("a conversation's spans", limits.recordBytes)];
    try {
      return splitRuns(spansOf(group.flatMap((kept) => this.#shelf.take(kept))));
    } catch (error) {
      return [malformedOrThrow(error)];
    }
  }

  *#read(spans: RunSpans, group: PieceGroup, waiting: WaitingTrace[]): Generator<FoundRun | Malformed> {
    const { place, isLone } = spans;
    const found = runAt(place, () => readRun(spans));
    if (found instanceof Malformed || !isLone) yield found;
    else {
      const value = { found, files: filesOf(found.run) };
      // A run is no larger than its spans, so it may stay in memory if they did.
      const kept = group.every((pieces) => "value" in pieces) ? { value } : this.#shelf.put(value);
      waiting.push({ ...loneTraceOf(spans, found), group, place, found: kept });
    }
  }

  /** The last trace holds the history, so the conversation goes by its name and its fields. */
  *#readChain(chain: readonly WaitingTrace[]): Generator<FoundRun | Malformed> {
    const last = chain.at(-1);
    if (last === undefined) return;
    const { found, files } = this.#shelf.take(last.found);
    holdFiles(found.run, files);
    if (chain.length === 1) return yield found;
    const traces = chain.flatMap(({ group, place }) =>
      this.#split(group).flatMap((spans) => ("place" in spans && spans.place === place ? spans.traces : [])),
    );
    yield runAt(last.place, () => readJoined({ place: last.place, isLone: true, traces }, found));
  }
}
