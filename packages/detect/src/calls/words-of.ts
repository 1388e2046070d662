import { LRUCache } from "lru-cache";

/** Remembers what is worked out from a name, since the same few tools and fields come in every run. */
export function cachedByName<Value extends NonNullable<unknown>>(
  workOut: (name: string) => Value,
): (name: string) => Value {
  const known = new LRUCache<string, Value>({ max: 2000 });
  return (name) => {
    const remembered = known.get(name);
    if (remembered !== undefined) return remembered;
    const value = workOut(name);
    known.set(name, value);
    return value;
  };
}

/** The words of a tool's or a field's name, in lower case: `getUserID` and `get_user_id` have the same three. */
export const wordsOf = cachedByName((name): readonly string[] =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase()),
);

/** A set of words, written with spaces between them. */
export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}
