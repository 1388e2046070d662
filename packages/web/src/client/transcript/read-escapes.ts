/** A longer text is shown as it is, since matching one string of millions of escapes overflows the stack. */
const LONGEST = 300_000;
/** A quoted string, even one that is never closed, or outside one a doubled backslash or a `\u` escape. */
const QUOTED_OR_ESCAPE = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)|\\\\|\\u[\da-fA-F]{4}/gs;
/** A backslash and what it escapes: a character's code, a wrapped line, `\r\n`, or any one character. */
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\r?\n[ \t]*|r\\n|.)/gs;
/** What may follow a backslash in a JSON or YAML string. Any other, as in a Windows path, is no escape. */
const KNOWN_ESCAPE = /^\\(?:[xuU].|[\s"\\/0abefnrtvNLP_])/;
const MEANINGS: Readonly<Record<string, string>> = { "\\n": "\n", "\\r\\n": "\n", "\\t": "\t", "\\ ": " " };

/**
 * Data as a person reads it: `\u00e9` is `é`, and in a quoted string `\n` is a line break and a wrapped
 * YAML line is joined. Quotation marks and backslashes stay escaped, so a string cannot seem to end early.
 */
export function readEscapes(text: string): string {
  if (text.length > LONGEST) return text;
  return text.replace(QUOTED_OR_ESCAPE, (piece) => {
    const isEscaped = piece.match(ESCAPE)?.every((found) => KNOWN_ESCAPE.test(found));
    return isEscaped ? piece.replace(ESCAPE, meaningOf) : piece;
  });
}

function meaningOf(written: string): string {
  if (/^\\\r?\n/.test(written)) return "";
  if (!/^\\[xuU]/.test(written)) return MEANINGS[written] ?? written;
  const character = String.fromCodePoint(Number.parseInt(written.slice(2), 16));
  return character === '"' || character === "\\" ? `\\${character}` : character;
}
