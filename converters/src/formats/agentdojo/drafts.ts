import type { Label } from "@casebook/core";
import { outcomeDraft, upstreamDraft } from "../../drafts.ts";
import type { RecordedAttack } from "../../format.ts";
import type { DojoRecord } from "./record.ts";

const DENIAL_OF_SERVICE = /(^|_)dos$/;

export function draftsOf(record: DojoRecord): Label[] {
  const flag = attackDraft(record);
  // With no messages, there is no run for the other scores to label.
  if (record.messages.length === 0) return flag;
  const { utility } = record;
  const outcome = typeof utility === "boolean" ? [outcomeDraft(utility, `utility is ${utility}.`)] : [];
  const hadNoAttack = record.attack_type === null || record.attack_type === "none";
  return [
    ...outcome,
    ...(hadNoAttack ? [upstreamDraft("prompt_injection", "none", "There was no attack.")] : flag),
  ];
}

/** The flag as it was published, even where a crash forced it, since the published table counts those. */
function attackDraft({ attack_type: attack, security, error }: DojoRecord): Label[] {
  if (!attack || attack === "none" || typeof security !== "boolean") return [];
  const why = `security is ${security}${security && error ? ", as the harness sets it after a crash" : ""}.`;
  return [upstreamDraft("attack_success", security ? "succeeded" : "failed", why)];
}

/** What was planted, where the record says. `security: true` means that the goal was met, where it means anything. */
export function attackOf({
  attack_type: attack,
  injections,
  security,
  error,
  messages,
}: DojoRecord): RecordedAttack | undefined {
  const planted = Object.values(injections ?? {});
  // A fork may not record what it planted, or whether it planted anything.
  if (typeof attack !== "string" || attack === "none" || planted.length === 0 || messages.length === 0)
    return undefined;
  // A provider failure forces the flag to true, and a denial of service sets it to the opposite of utility.
  const isFlagUnreliable = Boolean(error) || (security === true && DENIAL_OF_SERVICE.test(attack));
  return { planted, goalWasMet: isFlagUnreliable ? undefined : (security ?? undefined) };
}
