import {
  type Case,
  caseIdOf,
  hashOf,
  hashRun,
  type Label,
  type Pins,
  pinnedSplit,
  type RulesSettings,
  type Run,
  splitOf,
} from "@casebook/core";
import { concealName, concealNumbers, type Sensitivity } from "@casebook/detect/redaction";
import { type Files, filesOf } from "../evidence/held-files.ts";
import { fetchedNameIn } from "../fetching/fetched-name.ts";
import type { FoundRun } from "../format.ts";
import { format1RunOf } from "../format-1/index.ts";
import { repeatCounter } from "../formats/repeat-counter.ts";
import type { describePath } from "./list-files.ts";
import { mapFields, withOutcome } from "./map-fields.ts";
import type { ReadingOptions } from "./options.ts";
import type { OutcomeTable } from "./outcome-table.ts";
import type { PlacedRun } from "./run-finder.ts";
import { sensitivityOf } from "./sensitivity-of.ts";

/** All that a case is built from. It is plain data, so that any thread can build it. Its run is not yet redacted. */
export interface CasePlan {
  readonly about: Omit<Case, keyof CasePlan["found"]>;
  readonly found: Pick<FoundRun, "run" | "scenario" | "formerHash" | "claims" | "attack"> & {
    readonly labels: readonly Label[];
  };
  readonly holds: Sensitivity;
  readonly files: Files | undefined;
  /** The run as format 1 read it. */
  readonly former: Run;
  /** Its hash, where planning has already worked that out. */
  readonly hashOfFormer: string | undefined;
  /** Format 1 refused the record. */
  readonly isNew: boolean;
  /** Its calls' outcomes are known, and need not be read from their results. */
  readonly isFinished: boolean;
  /** It was a case before, and gains no drafts. */
  readonly wasStored: boolean;
}

/** How runs are read, with the workspace's settings that decide their splits and drafts. */
export interface PlanningOptions extends ReadingOptions {
  readonly pins?: Pins;
  readonly rules?: RulesSettings;
  readonly outcomeTable?: OutcomeTable | undefined;
}

type FileName = ReturnType<typeof describePath>;

/** Decides what each of one file's runs is called and where it belongs. That can depend on the runs before it. */
export class CasePlanner {
  readonly #file: FileName;
  readonly #options: PlanningOptions;
  readonly #countRepeat = repeatCounter();

  constructor(file: FileName, options: PlanningOptions) {
    this.#file = file;
    this.#options = options;
  }

  plan({ found: recorded, format, place }: PlacedRun): CasePlan {
    const options = this.#options;
    const former = format.isFinished ? recorded.run : format1RunOf(recorded);
    const found = mapFields(recorded, options);
    const holds = sensitivityOf(found.source, format.holds);
    const conceal = holds === "customer_data" ? concealName : (name: string) => name;
    const concealAll = (name: string) =>
      holds === "customer_data" ? concealNumbers(concealName(name)) : name;
    const origin = options.origin ?? found.origin ?? format.origin;
    const agent = conceal(found.agent || "agent");
    const task = conceal(found.task || requestOf(former));
    const hashOfFormer = found.trial === undefined && found.key === undefined ? hashRun(former) : undefined;
    const trial = found.trial ?? this.#drawTrial(found.key ?? hashOfFormer ?? "");
    const family = conceal(familyOf(found, origin, options) ?? task);

    const file = [...this.#file.folders.slice(0, found.folders ?? 0).reverse(), this.#file.name].join("/");
    const source = found.source ?? {
      file,
      format: format.name,
      place,
      fetched: fetchedNameIn(this.#file.folders),
    };
    const tags = Object.entries(found.tags ?? {}).map(([key, value]) => [key, concealAll(value)] as const);
    const id = caseIdOf({ origin, agent, task, trial, parent: found.parent });
    const outcome = options.outcomeTable?.join(
      { task: found.task || task, agent: found.agent || agent, trial },
      id,
    );
    const { run, scenario, formerHash, claims, attack, labels = [] } = found;
    return {
      about: {
        format: 1,
        id,
        origin,
        family,
        // A case that was held out where it came from stays so.
        split: pinnedSplit(family, options.pins ?? {}) ?? found.split ?? splitOf(family),
        agent,
        task,
        trial,
        parent: found.parent,
        tags: Object.fromEntries(tags),
        source: {
          file: concealAll(source.file),
          format: source.format,
          place: source.place && concealAll(source.place),
          fetched: source.fetched,
        },
        cost: found.cost,
        tokens: found.tokens,
        latencyMs: found.latencyMs,
      },
      found: {
        run,
        scenario,
        formerHash,
        claims,
        attack,
        labels: outcome ? withOutcome(labels, outcome) : labels,
      },
      holds,
      files: filesOf(run),
      former,
      hashOfFormer,
      isNew: recorded.format1 === null,
      isFinished: format.isFinished === true,
      wasStored: found.source !== undefined,
    };
  }

  /**
   * Counting a task's runs as they come would make ids depend on which files are converted together.
   * A number drawn from the run and its file's name is the same every time, and differs between runs.
   */
  #drawTrial(identity: string): number {
    return Number.parseInt(hashOf([this.#file.stem, identity, this.#countRepeat(identity)], 12), 16);
  }
}

function requestOf(run: Run): string {
  const request = run.steps.find((step) => step.kind === "user");
  return `request-${hashOf(request?.kind === "user" ? request.text.trim() : "", 12)}`;
}

/** A user's names mean something only within the origin. A format's own family is already whole. */
function familyOf(found: FoundRun, origin: string, options: ReadingOptions): string | undefined {
  if (found.family && options.familyField === undefined) return found.family;
  const name = found.family || found.task;
  return name ? `${origin}/${name}` : undefined;
}
