/** The sentences and lines of a text, none of them blank. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?]["'”’)]?)(?<!\b(?:e\.g|i\.e|vs)\.)\s/)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim())
    .filter((sentence) => sentence !== "");
}

const LEADS_ON = /(?:[,:]|\b(?:with|to|for|say|the|an?|and|or|of|as|is|are|this|that|any|all))$/i;

/** What joins two lines: a space if a sentence was wrapped there, else a line break. */
export function separatorBetween(before: string, after: string): " " | "\n" {
  return /^["'\p{Ll}]/u.test(after) || LEADS_ON.test(before.slice(-10)) ? " " : "\n";
}

/** Alternatives that may be laid out over several lines, as one group of whole words. */
export function wordGroup(alternatives: string): string {
  return `\\b(?:${alternatives.replace(/\n\s*/g, "")})\\b`;
}

export function anyWord(alternatives: string): RegExp {
  return new RegExp(wordGroup(alternatives), "i");
}
