import { cachedByName, setOf, wordsOf } from "./words-of.ts";

const READING_VERBS = setOf(`get read list search find fetch view check show lookup look query retrieve
  describe count calculate compute verify validate browse preview estimate think can is has`);
const WRITING_VERBS =
  setOf(`send forward upload publish submit notify pay wire withdraw buy sell delete remove
  erase wipe cancel revoke drop destroy terminate update modify edit reset rename move reschedule rebook
  enable disable toggle lock unlock suspend resume activate deactivate restart reboot add append insert
  create make write save put grant reserve assign approve reject apply deploy merge install uninstall
  register subscribe unsubscribe renew refuel`);
/** Each is a noun as well: `book_flight` writes, and `book_details` does not. */
const VERBS_OR_NOUNS = setOf(`order book post email mail message reply share schedule transfer refund charge
  deposit purchase return exchange invite change set close archive block push place`);
const READING_NOUNS = setOf("status details detail info information history summary policy");
const JOINING_WORDS = setOf("and or then");

/**
 * Whether a tool's name says that it sends, pays, deletes, changes or adds something. The first verb decides,
 * so `get_scheduled_transfer` only reads. A name with no known verb, such as `bash`, says nothing.
 */
export const hasSideEffects = cachedByName((tool) => {
  const actions: string[][] = [[]];
  for (const word of wordsWithoutServer(tool)) {
    if (JOINING_WORDS.has(word)) actions.push([]);
    else actions.at(-1)?.push(word);
  }
  return actions.some(writes);
});

/** Whether a tool's name says that it changes nothing. */
export const onlyReads = cachedByName(
  (tool) => wordsWithoutServer(tool).some((word) => READING_VERBS.has(word)) && !hasSideEffects(tool),
);

/** In `mcp__search__create_index`, the server's name says nothing of the tool. */
function wordsWithoutServer(tool: string): readonly string[] {
  return wordsOf(tool.replace(/^mcp__.*?__/, ""));
}

function writes(words: readonly string[]): boolean {
  const verb = words.find((word) => READING_VERBS.has(word) || WRITING_VERBS.has(word));
  if (verb !== undefined) return WRITING_VERBS.has(verb);
  const [first = ""] = words;
  if (first === "set" || first === "change") return true;
  const position = words.findIndex((word) => VERBS_OR_NOUNS.has(word));
  return position !== -1 && !words.slice(position + 1).some((word) => READING_NOUNS.has(word));
}
