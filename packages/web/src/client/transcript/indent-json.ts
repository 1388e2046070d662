/** A string, an empty object or list, one sign, or a number or a word such as `null`. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{[]\s*[}\]]|[{}[\],:]|[^\s"{}[\],:]+/g;
/** Deeper levels are not indented further, or the text would grow with the square of its depth. */
const DEEPEST = 24;
/** A longer text is shown as it is. Laid out, it would take seconds to draw, and can overflow `TOKEN`'s stack. */
const LONGEST = 300_000;

/**
 * A JSON object or array laid out over lines, or nothing for any other text. Only the spaces between
 * tokens change: parsing and printing it would round long numbers and drop repeated keys.
 */
export function indentJson(text: string): string | undefined {
  if (text.length > LONGEST || !/^\s*[{[]/.test(text) || !isJson(text)) return undefined;
  let depth = 0;
  const newLine = (step: number) => {
    depth += step;
    return `\n${"  ".repeat(Math.min(depth, DEEPEST))}`;
  };
  const pieces = Array.from(text.matchAll(TOKEN), ([token]) => {
    if (token === "{" || token === "[") return token + newLine(1);
    if (token === "}" || token === "]") return newLine(-1) + token;
    if (token === ",") return token + newLine(0);
    return token === ":" ? ": " : token;
  });
  return pieces.join("");
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
