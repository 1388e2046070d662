import { copyText } from "@casebook/core";

/** How many characters of a text its key is drawn from. */
const SAMPLES = 24;

interface CacheSize {
  readonly max: number;
  readonly characters: number;
  /** Keep an answer only when its text comes again. Most texts never do, and keeping them would cost more than it saves. */
  readonly onlyRepeats?: boolean;
}

/**
 * A function of a text that keeps recent answers, up to `max` of them and `characters` of text in all. Each text
 * has one place, which it takes from whatever was there. The scan is measurably slower with an LRU cache.
 */
export function cached<Value>(
  { max, characters, onlyRepeats = false }: CacheSize,
  compute: (text: string) => Value,
): (text: string) => Value {
  const keys = new Int32Array(max);
  const entries = new Array<{ text: string; value: Value } | undefined>(max).fill(undefined);
  let held = 0;
  return (text) => {
    const key = keyOf(text);
    const place = Math.abs(key) % max;
    const wasSeen = keys[place] === key;
    if (wasSeen && entries[place]?.text === text) return entries[place].value;
    keys[place] = key;
    if ((onlyRepeats && !wasSeen) || text.length > characters) return compute(text);

    const copy = copyText(text);
    const value = compute(copy);
    held += copy.length - (entries[place]?.text.length ?? 0);
    if (held > characters) {
      entries.fill(undefined);
      held = copy.length;
    }
    entries[place] = { text: copy, value };
    return value;
  };
}

/** A map would read all of a text to hash it. Two texts that share a key only take each other's place. */
function keyOf(text: string): number {
  const stride = Math.ceil(text.length / SAMPLES);
  let key = text.length;
  for (let at = 0; at < text.length; at += stride) key = (Math.imul(key, 31) + text.charCodeAt(at)) | 0;
  return key;
}
