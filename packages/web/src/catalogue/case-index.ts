import { statSync } from "node:fs";
import {
  blindClaims,
  type Case,
  type Checks,
  compareText,
  ID_DIGITS,
  isTooShortToJudge,
  itemsOf,
  type Label,
  type Run,
  repeatKeyOf,
  repliesOf,
  splitClaims,
} from "@casebook/core";
import { listShards, readCases, type Shard, shardFile, type Workspace } from "@casebook/workspace";

/** A file can change twice within one tick of a file system's clock, and the coarsest tick is this long. */
const CLOCK_TICK_MS = 2000;

export interface IndexedCase {
  readonly id: string;
  /** The case without its run, its claims or the reasons for its labels. */
  readonly outline: Case;
  /** By check, the items that can be judged, and that an annotator may see. */
  readonly items: Readonly<Record<string, readonly string[]>>;
  /** By check, the items that are cut too short for that. */
  readonly tooShort: Readonly<Record<string, readonly string[]>>;
  /** Whether it has no claims yet, and a statement in a reply to make one of. */
  readonly isUnsplit: boolean;
  /** The same for cases that hold the same run. */
  readonly repeatKey: string;
}

interface IndexedShard {
  readonly paths: readonly string[];
  /** Absent when the files were too new for an equal signature to prove them unchanged. */
  readonly signature: string | undefined;
  readonly cases: readonly IndexedCase[];
}

/** An outline of every case. A shard is read again whenever its files are not provably the same. */
export class CaseIndex {
  #shards = new Map<string, IndexedShard>();
  #cases: readonly IndexedCase[] = [];
  // Labels and lists of items repeat from case to case, so equal ones are held once.
  readonly #labels = new Map<string, Label>();
  readonly #items = new Map<string, Pick<IndexedCase, "items" | "tooShort">>();

  /** `cases` are in the order of their hashes, which mixes origins and follows from nothing but the ids. */
  async refresh(workspace: Workspace): Promise<{ cases: readonly IndexedCase[]; changed: string[] }> {
    const shards = new Map<string, IndexedShard>();
    for (const shard of await listShards(workspace)) {
      const key = `${shard.origin}/${shard.name}`;
      const known = this.#shards.get(key);
      const paths = known?.paths ?? [false, true].map((heldout) => shardFile(workspace, shard, heldout));
      const signature = signatureOf(paths);
      const isSame = known !== undefined && signature !== undefined && known.signature === signature;
      shards.set(key, isSame ? known : { paths, signature, cases: await this.#read(workspace, shard) });
    }
    const changed = [...this.#shards, ...shards]
      .filter(([key]) => this.#shards.get(key) !== shards.get(key))
      .flatMap(([, { cases }]) => cases.map(({ id }) => id));
    this.#shards = shards;
    if (changed.length > 0) {
      this.#cases = [...shards.values()]
        .flatMap(({ cases }) => cases.map((entry) => ({ entry, hash: entry.id.slice(-ID_DIGITS) })))
        .sort((left, right) => compareText(left.hash, right.hash))
        .map(({ entry }) => entry);
    }
    return { cases: this.#cases, changed };
  }

  async #read(workspace: Workspace, shard: Shard): Promise<IndexedCase[]> {
    const indexed: IndexedCase[] = [];
    for await (const subject of readCases(workspace, [shard])) {
      const { run } = subject;
      const claims = blindClaims(subject);
      const labels = subject.labels.map(({ check, item, label, status, basis }) =>
        sharedCopy(this.#labels, { check, item, label, status, basis, why: "" }),
      );
      indexed.push({
        id: subject.id,
        outline: { ...subject, run: { steps: [] }, claims: undefined, labels },
        ...sharedCopy(this.#items, sortItems({ ...subject, claims }, workspace.checks)),
        isUnsplit: !run.abridged && !claims?.length && hasStatement(run),
        repeatKey: repeatKeyOf(subject),
      });
    }
    return indexed;
  }
}

/** Line by line, since splitting every reply of every run would take seconds. */
function hasStatement(run: Run): boolean {
  return repliesOf(run).some((reply) => reply.split("\n").some((line) => splitClaims(line).length > 0));
}

function sortItems(subject: Case, checks: Checks): Pick<IndexedCase, "items" | "tooShort"> {
  const items: Record<string, string[]> = {};
  const tooShort: Record<string, string[]> = {};
  for (const check of checks.values()) {
    const all = itemsOf(subject, check).map(({ item }) => item);
    const judgeable = all.filter((item) => !isTooShortToJudge(subject.run, check, item));
    items[check.name] = judgeable;
    tooShort[check.name] =
      judgeable.length === all.length ? [] : all.filter((item) => !judgeable.includes(item));
  }
  return { items, tooShort };
}

function signatureOf(paths: readonly string[]): string | undefined {
  const files = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  if (files.some((file) => file && Math.abs(Date.now() - file.ctimeMs) < CLOCK_TICK_MS)) return undefined;
  return files.map((file) => file && `${file.ino} ${file.size} ${file.mtimeMs} ${file.ctimeMs}`).join();
}

function sharedCopy<Value>(held: Map<string, Value>, value: Value): Value {
  const key = JSON.stringify(value);
  if (!held.has(key)) held.set(key, value);
  return held.get(key) ?? value;
}
