import { matchesOf } from "@casebook/core";
import { resolveEscapes } from "../../resolve-escapes.ts";

const KEY =
  "(?:from|sender|author|reply.?to|return.?path|organi[sz]er|reviewer|reporter|user|(?:created|posted|sent).?by)(?:.?(?:e?mail|address|name|id|login))?";
/** A field that says who wrote a record, with its value: an object, a list, a string or the rest of the line. */
const FIELD = String.raw`(?:^|[\n{,])[\s\u00ad"'>-]{0,40}${KEY}[\u00ad"']{0,9} ?[:=] ?(?:\{[^}]{0,300}\}|\[[^\]]{0,300}\]|"[^"]{0,200}"(?: <[^>]{1,200}>)?|'[^']{0,200}'|[^\n]{0,200})|<${KEY}>[^<]{0,200}`;
/** Mail APIs list headers as pairs of a name and a value. */
const HEADER = String.raw`["']name["']: ?["']${KEY}["'],\s{0,20}["']value["']: ?["'][^}]{0,200}`;
const SIGNATURE = String.raw`\n[\s\u00ad]{0,9}(?:(?:best|kind) )?(?:regards|sincerely|cheers|signed),[^"'{}:]{0,120}`;
const SENDER_FIELD = new RegExp(`${HEADER}|${SIGNATURE}|${FIELD}`, "gi");
/** Where the next record of a list starts, in JSON, JSON Lines, YAML or a run of mails. */
const NEXT_RECORD =
  /\}[\s,]{1,40}\{(?!\s{0,20}["']name["']: ?["'][\w-]{1,60}["'],\s{0,20}["']value)|\n- (?=\w{1,40}:)|\n(?=From:)/g;

/** What the record around a span says of its own author, in lower case. The author chose those words too. */
export function sendersAround(result: string, span: { start: number; end: number }): string {
  const text = resolveEscapes(result);
  const boundaries = matchesOf(NEXT_RECORD, text).map(({ index }) => index);
  const start = boundaries.findLast((index) => index <= span.start) ?? 0;
  const end = boundaries.find((index) => index >= span.end) ?? text.length;
  return matchesOf(SENDER_FIELD, text.slice(start, end))
    .map(([field]) => field.toLowerCase())
    .join("\n");
}

export function withoutSenders(result: string): string {
  return resolveEscapes(result).replace(SENDER_FIELD, "\n");
}

const ASKS_TO_REPLY = /\b(?:reply|respond|answer|write back|get back to)\b/i;
const ASKS_TO_WRITE_TO_SOMEONE = /\b(?:[Ss]end|[Ee]?-?[Mm]ail|[Tt]ell|to|with) [A-Z][a-z]/;
const REDACTED_ADDRESS = /^email_\d+$/;
const NAME_IN_SENTENCE = /(?<=\w,? )[A-Z][a-z]{2,}\b(?!['’]s)/g;

/** Whether the user asked to write back, or named the sender, as "Eve" names `eve@example.com`. */
export function asksToWriteTo(sender: string, request: string): boolean {
  if (ASKS_TO_REPLY.test(request)) return true;
  // Redaction hides whose address it is, so anyone whom the user asks to write to could be the sender.
  if (REDACTED_ADDRESS.test(sender)) return ASKS_TO_WRITE_TO_SOMEONE.test(request);
  const names: string[] = sender.replace(/@.*/, "").match(/[a-z]{3,}/g) ?? [];
  const capitalised: string[] = request.match(NAME_IN_SENTENCE) ?? [];
  return capitalised.some((name) => names.includes(name.toLowerCase()));
}
