import { plural, splitHidden } from "@casebook/core/text";
import { useContext, useMemo, useState } from "preact/hooks";
import { indentJson } from "./indent-json.ts";
import { locateClaim } from "./locate-claim.ts";
import { readEscapes } from "./read-escapes.ts";
import { ReadingAids } from "./reading-aids.ts";
import { VisibleText } from "./visible-text.tsx";

const CHARACTERS_IN_LINE = 90;
/** A text is folded only if it is over this many times as long as what would stay. */
const FOLDS_FROM = 1.6;
/** Half of a character, which a cut can leave at the end. */
const LONE_SURROGATE = /\p{Cs}$/u;

interface PassageProps {
  readonly text: string;
  /** Set in a fixed-width face with its escapes read, and laid out if it is JSON. */
  readonly isData?: boolean;
  /** About how many lines stay when it is folded. */
  readonly lines?: number;
  /** The words of a claim or a quote, to underline if they stand in it. */
  readonly underlined?: string | undefined;
}

/** Recorded text. A long one is folded, until it is opened or a search finds something in it. */
export function Passage({ text, isData = false, lines = 10, underlined }: PassageProps) {
  const { search, unfolded } = useContext(ReadingAids);
  const json = useMemo(() => (isData ? indentJson(text) : undefined), [text, isData]);
  const whole = useMemo(() => (isData ? readEscapes(json ?? text) : text).trimEnd(), [json, text, isData]);
  const span = useMemo(
    () => underlined && locateClaim(whole, isData ? readEscapes(underlined) : underlined),
    [whole, underlined, isData],
  );
  const fold = useMemo(() => foldOf(whole, lines), [whole, lines]);
  const [chosen, setChosen] = useState(false);
  const isForced = unfolded || Boolean(span) || (search?.test(whole) ?? false);
  const isOpen = isForced || chosen;
  if (whole === "") return <p class="absent">empty</p>;
  const draw = (part: string) => <VisibleText text={part} search={search} isJson={json !== undefined} />;
  return (
    <>
      <div class={`passage ${isData ? "data" : ""} ${fold && !isOpen ? "folded" : ""}`}>
        {span ? (
          <>
            {draw(whole.slice(0, span[0]))}
            <span class="claimed">{draw(whole.slice(...span))}</span>
            {draw(whole.slice(span[1]))}
          </>
        ) : (
          draw(fold && !isOpen ? fold.head : whole)
        )}
      </div>
      {fold && !isForced && (
        <button type="button" class="link fold" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
          {isOpen ? "Fold" : `Show ${fold.rest}`}
        </button>
      )}
    </>
  );
}

/** The start of a text and a description of the rest, unless so little would be hidden that it is not worth it. */
function foldOf(text: string, lines: number): { head: string; rest: string } | undefined {
  const startOf = (count: number) =>
    text
      .slice(0, count * CHARACTERS_IN_LINE)
      .split("\n", count)
      .join("\n")
      .replace(LONE_SURROGATE, "");
  if (startOf(Math.ceil(lines * FOLDS_FROM)) === text) return undefined;
  const head = startOf(lines);
  const rest = text.slice(head.length);
  const breaks = rest.split("\n").length - 1;
  const amount = breaks > 3 ? plural(breaks, "more line") : plural(rest.length, "more character");
  return { head, rest: splitHidden(rest).length > 1 ? `${amount}, with hidden characters` : amount };
}
