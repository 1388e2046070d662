import { createHmac } from "node:crypto";
import type { Workspace } from "../workspace.ts";
import { localSecret } from "./local-secret.ts";

const SHORTEST_KEY = 16;
const FEWEST_DISTINCT_CHARACTERS = 8;
const ONE_PART_REPEATED = /^(.+?)\1+$/s;

/** Hides the names in a private workspace's reports, while equal names stay equal. */
export interface IdKey {
  /** Tells two keys apart, and gives away neither. */
  readonly fingerprint: string;
  readonly warning: string | undefined;
  conceal(kind: "case" | "family" | "task" | "tag" | "run", value: string): string;
}

/** `CASEBOOK_ID_KEY`, else a key generated on first use under `.casebook/`. None for a public workspace. */
export async function loadIdKey(workspace: Workspace): Promise<IdKey | undefined> {
  if (!workspace.config.private) return undefined;
  const key = process.env.CASEBOOK_ID_KEY?.trim() || (await localSecret(workspace, "id-key"));
  const digest = (text: string) => createHmac("sha256", key).update(text).digest("hex").slice(0, 16);
  const isWeak =
    key.length < SHORTEST_KEY ||
    new Set(key).size < FEWEST_DISTINCT_CHARACTERS ||
    ONE_PART_REPEATED.test(key);
  return {
    fingerprint: digest("fingerprint"),
    warning: isWeak
      ? "CASEBOOK_ID_KEY is short or repetitive, so names in reports can be guessed. Make one with: openssl rand -hex 32"
      : undefined,
    conceal: (kind, value) => `${kind}-${digest(`${kind}\0${value}`)}`,
  };
}
