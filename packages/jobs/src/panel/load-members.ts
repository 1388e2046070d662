import type { Grader } from "@casebook/core";
import { graderOptionsSchema, loadGraders } from "@casebook/graders";
import type { Selection, Workspace } from "@casebook/workspace";
import pLimit from "p-limit";
import type { z } from "zod";
import { LABELS, type Member, storedLabels } from "./member.ts";
import { threadedRules } from "./threaded-rules.ts";

export interface GraderChoice {
  /** As `--grader` takes them, or graders that are already made. `rules` if there are none. */
  readonly graders?: readonly (string | Grader)[];
  readonly graderOptions?: z.input<typeof graderOptionsSchema>;
}

export async function loadMembers(
  workspace: Workspace,
  selection: Selection,
  { graders = [], graderOptions = {} }: GraderChoice,
): Promise<Member[]> {
  const chosen = graders.length === 0 ? ["rules"] : [...new Set(graders)];
  const named = chosen.filter((choice) => typeof choice === "string").filter((name) => name !== LABELS);
  const options = graderOptionsSchema.parse(graderOptions);
  // Beside a slower grader, a thread would gain nothing.
  const isRulesAlone = chosen.length === 1 && chosen[0] === "rules" && options.baseUrl === undefined;
  const loaded = isRulesAlone
    ? [await threadedRules(workspace)]
    : await loadGraders(named, workspace, options);
  return chosen.flatMap((choice) => {
    if (choice === LABELS) return storedLabels(selection);
    const grader = typeof choice === "string" ? loaded[named.indexOf(choice)] : choice;
    return grader === undefined ? [] : asMember(grader, chosen.length > 1);
  });
}

/** The grader never sees the subject's labels. It keeps its own concurrency, even if the panel's is higher. */
function asMember(grader: Grader, isOneOfSeveral: boolean): Member {
  const limit = pLimit(grader.concurrency ?? 1);
  return {
    name: grader.name,
    version: grader.version,
    concurrency: grader.concurrency,
    handles: (check) => grader.handles(check),
    sendsRuns: grader.sendsRuns,
    answer(request, _subject, concealment) {
      const ask = () => grader.grade(request, concealment);
      return isOneOfSeveral ? limit(ask) : ask();
    },
    usage: grader.usage?.bind(grader),
    stopped: grader.stopped?.bind(grader),
    close: grader.close?.bind(grader),
  };
}
