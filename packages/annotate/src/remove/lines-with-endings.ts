const AFTER_LINE_ENDING = /(?<=\n|\r(?!\n))/;

/** A text's lines, each with its own line ending, so that joining them gives the text back. */
export function linesWithEndings(text: string): string[] {
  return text.split(AFTER_LINE_ENDING);
}
