import { concealWords } from "@casebook/core";
import type { ReportLine } from "../reports/report-line.ts";
import { DefaultMap } from "../scoring/default-map.ts";
import { SubjectIndex } from "./subject-index.ts";
import { Tally } from "./tally.ts";

/** What reports pair by: a case in grader reports, a task in agent reports. */
export interface RosterSubject {
  readonly index: number;
  readonly origin: string;
  readonly name: string;
  readonly family: number;
  readonly run: string | undefined;
  /** The values of the tags that the comparison is gated or broken down by. */
  tags: readonly (string | undefined)[] | undefined;
}

/** One question about a subject, which the gate follows from the baseline to the candidate. */
export interface RosterItem {
  readonly index: number;
  readonly subject: RosterSubject;
  readonly check: string;
  readonly name: string;
  readonly expected: string;
  readonly claim: string | undefined;
}

/** Numbers every subject and item of the reports in one comparison, so each report is a list by number. */
export class Roster {
  readonly #index = new SubjectIndex<RosterSubject>();
  readonly subjects: readonly RosterSubject[] = this.#index.all;
  readonly items: RosterItem[] = [];
  readonly noTrials = new Tally();
  /** The tags that were seen, when any were asked for. */
  readonly tagNames = new Set<string>();
  /** For each tag that was asked for, the first subject whose lines disagree on it. */
  readonly mixedTags = new Map<string, string>();
  readonly #by: readonly string[];
  readonly #families = new DefaultMap((_: string) => this.#newFamily());
  /** Origins that differ only in letter case are one, under the first spelling. */
  readonly #firstSpellings = new Map<string, string>();
  readonly #origins = new DefaultMap((spelling: string) => {
    const first = this.#firstSpellings.get(spelling.toLowerCase()) ?? spelling;
    this.#firstSpellings.set(spelling.toLowerCase(), first);
    return first;
  });
  /** By check, item name and subject number. */
  readonly #slots = new DefaultMap(
    (check: string) => new DefaultMap((name: string) => ({ check, name, items: [] as RosterItem[] })),
  );
  /** By origin and hash, the tasks that a report named in free text. */
  readonly #worded = new Map<string, string>();
  #familyCount = 0;

  constructor(by: readonly string[]) {
    this.#by = by;
  }

  /** A task may be free text in one report and its hash in another. It keeps the name that came first. */
  task(line: ReportLine & { task: string }): RosterSubject {
    const hashed = concealWords("task", line.task);
    const origin = this.#origins.at(line.origin);
    const key = `${origin} ${hashed}`;
    if (hashed !== line.task && !this.#index.find(origin, hashed)) this.#worded.set(key, line.task);
    return this.subject(this.#worded.get(key) ?? hashed, line);
  }

  subject(name: string, line: ReportLine): RosterSubject {
    const origin = this.#origins.at(line.origin);
    let subject = this.#index.find(origin, name);
    if (subject === undefined) {
      const index = this.subjects.length;
      const family = line.family === undefined ? this.#newFamily() : this.#families.at(line.family);
      subject = { index, origin, name, family, run: line.run, tags: undefined };
      this.#index.add(subject);
    }
    if (this.#by.length > 0 && line.tags !== undefined)
      this.#addTags(subject, new Map(Object.entries(line.tags)));
    return subject;
  }

  tagOf(subject: RosterSubject, tag: string): string | undefined {
    return subject.tags?.[this.#by.indexOf(tag)];
  }

  #addTags(subject: RosterSubject, tags: ReadonlyMap<string, string>): void {
    for (const tag of tags.keys()) this.tagNames.add(tag);
    subject.tags = this.#by.map((tag) => {
      const [known, given] = [this.tagOf(subject, tag), tags.get(tag)];
      const isMixed = known !== undefined && given !== undefined && known !== given;
      if (isMixed && !this.mixedTags.has(tag)) this.mixedTags.set(tag, subject.name);
      return known ?? given;
    });
  }

  /** The item as it was first seen, which may be with another label or claim than the one given. */
  item(
    subject: RosterSubject,
    asked: { check: string; item: string; expected: string; claim?: string },
  ): RosterItem {
    const { check, name, items } = this.#slots.at(asked.check).at(asked.item);
    let item = items[subject.index];
    if (item === undefined) {
      item = { index: this.items.length, subject, check, name, expected: asked.expected, claim: asked.claim };
      items[subject.index] = item;
      this.items.push(item);
    }
    return item;
  }

  /** A task's item on a check, if any report so far has it. */
  find(subject: RosterSubject, check: string): RosterItem | undefined {
    return this.#slots.at(check).at("run").items[subject.index];
  }

  #newFamily(): number {
    this.#familyCount += 1;
    return this.#familyCount - 1;
  }
}
