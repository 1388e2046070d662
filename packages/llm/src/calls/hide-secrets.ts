import type { Finding } from "@casebook/core";

const HIDDEN = "[hidden]";
const SECRET_NAME = /(^|_)(KEY|TOKEN|SECRET|PASSWORD)(_|$)/i;
// Shorter values are placeholders, such as the "x" that a local server accepts as a key.
const SHORTEST_SECRET = 4;
const SHORTEST_PART = 12;
const SHORTEST_IN_ENVIRONMENT = 8;

/** Text without the secrets, whether whole, encoded or cut short. */
export function hideSecrets(text: string, secrets: readonly string[]): string {
  let hidden = text;
  for (const secret of secrets.filter(({ length }) => length >= SHORTEST_SECRET)) {
    const forms = [secret, encodeURIComponent(secret), Buffer.from(secret).toString("base64url")];
    for (const form of forms) hidden = hidden.replaceAll(form, HIDDEN);
    hidden = hidden.replace(/[\w-]+/g, (word) =>
      word.length >= SHORTEST_PART && secret.includes(word) ? HIDDEN : word,
    );
  }
  return hidden;
}

export function hideSecretsInFinding(finding: Finding, secrets: readonly string[]): Finding {
  const { reason, quote } = finding;
  return {
    ...finding,
    ...(reason && { reason: hideSecrets(reason, secrets) }),
    ...(quote && { quote: hideSecrets(quote, secrets) }),
  };
}

/** The values in the environment that a program could be given as keys, and repeat in an error. */
export function environmentSecrets(): string[] {
  return Object.entries(process.env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && value.trim().length >= SHORTEST_IN_ENVIRONMENT ? [value.trim()] : [],
  );
}
