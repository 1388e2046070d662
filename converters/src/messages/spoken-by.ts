import { hasEvidence, joinContents } from "../evidence/content.ts";
import type { MessageEntry, TextEntry } from "./entry.ts";
import type { Part, Words } from "./parts.ts";

const ENDS_MID_SENTENCE = /[\p{L}\p{N},] $/u;
const STARTS_MID_SENTENCE = /^( \p{Ll}|[.,;](\s|$))/u;

/** A message's parts as entries. Neighbouring pieces of text become one entry, and blank ones none. */
export function spokenBy(kind: TextEntry["kind"], parts: readonly Part[]): MessageEntry[] {
  const entries: MessageEntry[] = [];
  let pieces: Words[] = [];
  const endText = () => {
    const text = pieces.length > 0 ? joinPieces(pieces, kind === "assistant") : undefined;
    if (text && !isBlank(text)) entries.push({ kind, ...text });
    pieces = [];
  };
  for (const part of parts) {
    if (part === "") continue;
    if (typeof part === "string") pieces.push({ text: part });
    else if (!("kind" in part)) pieces.push(part);
    else if (part.kind === "call" || part.kind === "result" || !isBlank(part)) {
      endText();
      entries.push(part);
    }
  }
  endText();
  return entries;
}

function isBlank(words: Words): boolean {
  return words.text.trim() === "" && !hasEvidence(words);
}

/** A provider splits a reply wherever a citation starts or ends, even within a sentence. */
function joinPieces(pieces: readonly Words[], isReply: boolean): Words {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const said = pieces.filter(({ text }) => text.trim() !== "");
  const isOneText = isReply && (pieces.some(({ isCited }) => isCited) || said.some(breaksSentence));
  const format1 = said.map((piece) => piece.format1 ?? piece.text).filter((text) => text.trim() !== "");
  const text = isOneText
    ? pieces.map((piece) => piece.text).join("")
    : said.map((piece) => piece.text).join("\n");
  return { ...joinContents(pieces), text, format1: format1.join("\n") };
}

function breaksSentence({ text }: Words, index: number, pieces: readonly Words[]): boolean {
  const before = pieces[index - 1]?.text.slice(-2);
  return before !== undefined && (ENDS_MID_SENTENCE.test(before) || STARTS_MID_SENTENCE.test(text));
}
