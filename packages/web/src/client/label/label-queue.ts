import type { Claim } from "@casebook/core";
import { listed, plural } from "@casebook/core/text";
import type { QueuePlace } from "../../labelling/queue.ts";
import { asFailure, call, type ResponseOf } from "../connection/call.ts";
import { write } from "../connection/write.ts";
import { keep, recall } from "../frame/kept.ts";
import {
  keepMarks,
  type Labelling,
  type Marks,
  problemOf,
  type SaveProblem,
  saveLabel,
} from "./save-label.ts";

const MOST_UNDOS = 200;
/** Refusals that no second try can change. */
const FINAL = ["relabelled", "settled", "refused", "unknown_case"];

export interface QueueChoice extends Labelling {
  readonly set?: string | undefined;
}

/** Something that can be undone, and where it was done. */
type Done = { readonly place: QueuePlace } & (
  | { readonly kind: "label"; readonly label: string; readonly record: string; readonly marks: Marks }
  | { readonly kind: "claims"; readonly claims: Claim[] }
  | { readonly kind: "skip" }
);

/** What the tab keeps, so that a reload comes back to the same item, skips and undos. */
interface QueueMemory {
  readonly shown?: QueuePlace | undefined;
  readonly skipped: readonly QueuePlace[];
  /** The latest is last. */
  readonly done: readonly Done[];
}

interface QueueState extends QueueMemory {
  /** Absent until the first item has come, and after the next one has failed to. */
  readonly view?: ResponseOf<"label/next"> | undefined;
  readonly isBusy?: boolean;
  /** The last thing that the server has acknowledged. */
  readonly news?: string | undefined;
  /** With the place that it is about. */
  readonly problem?: (SaveProblem & { readonly place?: QueuePlace | undefined }) | undefined;
}

/** One annotator's way through one queue. Nothing moves on until the server says that it is on disk. */
export class LabelQueue {
  state: QueueState;
  readonly #choice: QueueChoice;
  readonly #name: string;
  readonly #onChange: () => void;

  constructor(choice: QueueChoice, onChange: () => void) {
    this.#choice = choice;
    this.#name = `place in ${JSON.stringify(choice)}`;
    this.#onChange = onChange;
    this.state = recall<QueueMemory>(this.#name, { skipped: [], done: [] });
  }

  load(): void {
    this.#act("", async () => undefined);
  }

  label(label: string, unlessSettled = true): void {
    const { shown: place, view } = this.state;
    const next = view?.next;
    if (!place || !next?.item) return;
    const save = async () => {
      const { news, ...saved } = await saveLabel(this.#choice, next, label, unlessSettled);
      this.#did({ kind: "label", place, label, ...saved }, news);
    };
    this.#act("Not saved.", save, { insist: () => this.label(label, false) });
  }

  skip(): void {
    const { shown: place, skipped, view } = this.state;
    if (!place || !view?.next) return;
    this.#act("", async () => {
      this.#update({ skipped: [...skipped, place] });
      this.#did({ kind: "skip", place }, "Skipped");
    });
  }

  unskip(): void {
    this.#act("", async () => {
      this.#update({ skipped: [], done: this.state.done.filter(({ kind }) => kind !== "skip") });
    });
  }

  /** Makes a claim of some text, or with none splits the run's replies into claims. */
  addClaims(text?: string): void {
    const { shown: place } = this.state;
    if (place === undefined) return;
    this.#act("No claim was added.", async () => {
      const { claims, added } = await write("label/claim", {
        case: place.case,
        check: this.#choice.check,
        text,
      });
      const isSplit = text === undefined;
      if (added.length === 0) this.#update({ news: isSplit ? "Already split" : "Already a claim" });
      else {
        const items = added.map(({ item }) => item);
        const news = isSplit ? `Split into ${plural(claims.length, "claim")}` : `Saved ${listed(items, 2)}`;
        this.#did({ kind: "claims", place, claims: added }, news);
      }
      this.#update({
        shown: { case: place.case, item: place.item ?? (added[0] ?? claims[0])?.item ?? null },
      });
    });
  }

  undo(): void {
    const last = this.state.done.at(-1);
    if (last === undefined) return;
    const forget = () => this.#update({ done: this.state.done.filter((other) => other !== last) });
    const takeBack = async () => {
      const news = await this.#takeBack(last).catch((error: unknown) => {
        // What can never be undone must not stand in the way of the undos before it.
        if (FINAL.includes(asFailure(error).code)) forget();
        throw error;
      });
      forget();
      const skipped = this.state.skipped.filter((other) => !isSame(other, last.place));
      this.#update({ news, shown: last.place, skipped });
    };
    this.#act("Not undone.", takeBack, { place: last.place });
  }

  async #takeBack(done: Done): Promise<string> {
    const { place } = done;
    if (done.kind === "skip") return "Took back the skip";
    if (done.kind === "claims") {
      await write("label/unclaim", { case: place.case, claims: done.claims });
      return "Took back the claims";
    }
    await write("label/withdraw", { ...this.#choice, ...place, item: place.item ?? "", seen: [done.record] });
    keepMarks(this.#choice, place, done.marks);
    return `Took back ${done.label}`;
  }

  /** Does `work`, then shows what comes next. A key pressed meanwhile is dropped: its item is not on show. */
  async #act(
    lead: string,
    work: () => Promise<void>,
    about: { place?: QueuePlace; insist?(): void } = {},
  ): Promise<void> {
    if (this.state.isBusy) return;
    const { place = this.state.shown, insist } = about;
    const reload = () => this.load();
    this.#update({ isBusy: true, news: undefined, problem: undefined });
    try {
      await work();
    } catch (error) {
      const problem = problemOf(lead, error, { again: () => this.#act(lead, work, about), reload, insist });
      this.#update({ isBusy: false, problem: { ...problem, place } });
      return;
    }
    const { shown: from, skipped } = this.state;
    try {
      const view = await call("label/next", { ...this.#choice, from, skipped: [...skipped] });
      const shown = view.next ? { case: view.next.case, item: view.next.item } : undefined;
      this.#update({ isBusy: false, view, shown });
    } catch (error) {
      this.#update({
        isBusy: false,
        view: undefined,
        problem: { lead: "", failure: asFailure(error), retry: reload },
      });
    }
  }

  #did(done: Done, news: string): void {
    this.#update({ news, done: [...this.state.done, done].slice(-MOST_UNDOS) });
  }

  #update(changes: Partial<QueueState>): void {
    this.state = { ...this.state, ...changes };
    const { shown, skipped, done } = this.state;
    keep(this.#name, { shown, skipped, done } satisfies QueueMemory);
    this.#onChange();
  }
}

function isSame(left: QueuePlace, right: QueuePlace): boolean {
  return left.case === right.case && left.item === right.item;
}
