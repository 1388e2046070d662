/** All matches of a global pattern, except empty ones. Quicker than `matchAll`, which copies its pattern. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    if (pattern.lastIndex > match.index) matches.push(match);
    else pattern.lastIndex += lengthOfCharacterAt(text, match.index);
  }
  return matches;
}

function lengthOfCharacterAt(text: string, index: number): number {
  return String.fromCodePoint(text.codePointAt(index) ?? 0).length;
}
