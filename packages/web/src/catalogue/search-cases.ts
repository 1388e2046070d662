import type { Case } from "@casebook/core";

/** Text up to the next space that is outside quotation marks. The last mark may be left open. */
const SEARCH_WORD = /(?:"[^"]*"?|[^\s"])+/g;

/**
 * Whether a case matches a search. Each word must be part of its id, agent, task, family or tags. `tag=value`
 * must be a whole tag, and values of one tag are alternatives, as with `--tag`. Quotation marks keep spaces.
 */
export function matcherOf(search: string): (subject: Case) => boolean {
  const typed = search.toLowerCase().match(SEARCH_WORD) ?? [];
  const words = typed.map((word) => word.replaceAll('"', ""));
  return ({ id, agent, task, family, tags }) => {
    if (words.length === 0) return true;
    const names = [id, agent, task, family].join(" ").toLowerCase();
    const pairs = Object.entries(tags).map((pair) => pair.join("=").toLowerCase());
    return words.every((word) => {
      if (names.includes(word)) return true;
      const key = word.slice(0, word.indexOf("=") + 1);
      if (key === "") return pairs.some((pair) => pair.includes(word));
      return pairs.some((pair) => pair.startsWith(key) && (word === key || words.includes(pair)));
    });
  };
}
