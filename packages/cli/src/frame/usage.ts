import type { Command } from "./define-command.ts";

export interface OptionUsage {
  /** As in `--origin <name>` or `-o, --output <file>`. */
  readonly flags: string;
  readonly description: string;
  /** Gathers every use into a list. */
  readonly repeatable?: boolean;
  readonly required?: boolean;
  /** The part of `--help` that lists it, if not "Options". */
  readonly heading?: string;
}

export function under(heading: string, options: readonly OptionUsage[]): OptionUsage[] {
  return options.map((option) => ({ ...option, heading }));
}

/** What `--help` needs to know of a command. A usage file imports no package, so help stays quick. */
export interface CommandUsage {
  /** The words after `casebook`, as in `annotate settle`. */
  readonly name: string;
  readonly summary: string;
  /** `<name>`, `[name]` or `<name...>`, with a description. The value reaches the command under `name`. */
  readonly arguments?: Readonly<Record<string, string>>;
  readonly options?: readonly OptionUsage[];
  readonly examples: readonly [string, ...string[]];
  load(): Promise<{ default: Command }>;
}

export const filterOptions: readonly OptionUsage[] = under("Filters", [
  { flags: "--origin <name>", description: "only cases from this origin", repeatable: true },
  { flags: "--agent <name>", description: "only runs of this agent", repeatable: true },
  { flags: "--check <name>", description: "only this check", repeatable: true },
  { flags: "--split <name>", description: "only dev, validation or heldout", repeatable: true },
  { flags: "--set <name>", description: "only the cases of this set", repeatable: true },
  {
    flags: "--basis <basis>",
    description: "only upstream, rule, model, human or planted labels",
    repeatable: true,
  },
  { flags: "--label <label>", description: "only items with this label", repeatable: true },
  { flags: "--tag <key=value>", description: "only cases with this tag", repeatable: true },
  {
    flags: "--exclude <filter=value>",
    description: "leave out an origin, agent, split, set, label or tag, as in set=round-1",
    repeatable: true,
  },
  { flags: "--confirmed", description: "only confirmed labels" },
  { flags: "--heldout", description: "add held-out cases (only bench, cases and export leave them out)" },
]);
