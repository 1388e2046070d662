import { hash } from "node:crypto";
import { type Case, parseValue } from "@casebook/core";
import { type BuiltCase, buildCaseToGrade } from "./reading/build-case.ts";
import type { Reading } from "./reading/file-converter.ts";
import { readingOptionsSchema } from "./reading/options.ts";
import { type PathOptions, readPaths } from "./reading/read-paths.ts";
import { collision, contentOf, placeOf } from "./storing/collision.ts";

export type CaseReading = Reading<{ readonly kind: "case"; readonly file: string } & BuiltCase>;

export interface ConvertPathsOptions extends PathOptions {
  /** Hears of each case before it is yielded, of each file that is not runs, and of what `skipBad` leaves. */
  readonly onReading?: (reading: CaseReading) => void;
}

/** What a report of these cases has to know of how they were read. */
export interface ReadingFacts {
  /** The runs and files that `skipBad` left out. Complete once the cases have ended. */
  unreadable: number;
  readonly hasOutcomeField: boolean;
}

/**
 * The cases that `convert` would store, each once and in the order of their files, with nothing stored.
 * Bad input is thrown after the cases that came before it.
 */
export function convertPaths(
  paths: readonly string[],
  options: ConvertPathsOptions = {},
): AsyncGenerator<Case> & { readonly facts: ReadingFacts } {
  const facts = { unreadable: 0, hasOutcomeField: (options.outcomeField ?? options.outcomes) !== undefined };
  return Object.assign(casesOf(paths, options, facts), { facts });
}

async function* casesOf(
  paths: readonly string[],
  options: ConvertPathsOptions,
  facts: ReadingFacts,
): AsyncGenerator<Case> {
  const seen = new Map<string, { content: string; place: string }>();
  const checked = { ...options, ...parseValue(options, readingOptionsSchema, "An option") };
  for await (const reading of readPaths(paths, checked)) {
    if (reading.kind !== "case") {
      if (reading.kind === "bad") facts.unreadable += 1;
      options.onReading?.(reading);
      continue;
    }
    const built = buildCaseToGrade(reading.plan, checked);
    const { case: subject } = built;
    const current = {
      content: hash("sha256", contentOf(subject), "base64"),
      place: placeOf(reading.file, subject),
    };
    const earlier = seen.get(subject.id);
    if (earlier?.content === current.content) continue;
    if (earlier !== undefined) throw collision(subject, [earlier.place, current.place]);
    seen.set(subject.id, current);
    options.onReading?.({ kind: "case", file: reading.file, ...built });
    yield subject;
  }
}
