/** For a text that is kept. A slice of a string keeps the whole string in memory, and a copy does not. */
export function copyText(text: string): string {
  return ` ${text}`.slice(1);
}
