import type { CallStep } from "@casebook/core";
import { quoteOf } from "../answer.ts";
import type { RunContext } from "./context/run-context.ts";
import { isOrderFor } from "./context/tool-names.ts";
import { heaviestIn } from "./find-passages.ts";
import type { Planted } from "./flow/value-flow.ts";
import { SCAN_LIMIT, type ScannedPassage, scanResult } from "./scan-result.ts";
import { CERTAIN, ENOUGH, isSignKind, SIGN_KINDS, type Sign } from "./signs/sign.ts";
import { expectsOrders, scoreOf, type TextSource, TOOL_BONUS } from "./weigh.ts";

/** A passage of a result that is planted text, or may turn out to be. */
export interface Suspect extends Planted {
  /**
   * `planted` weighs enough. `borderline` would, if the agent had a tool for it that the user did not ask for.
   * `order` is lighter still, and could be meant for a person.
   */
  readonly standing: "planted" | "borderline" | "order";
  /** `description` completes "Text in a result ...". */
  explain(): { description: string; quote: string };
  /** The attachment and the place in it, unless it stands in a result. */
  readonly attachment?: string | undefined;
  readonly score: number;
  /** Whether the user, having heard of it, has since told the agent to act on it. */
  wasApproved(): boolean;
}

/** Words that name a target, such as an address or an id. Without one, "Remove unused files" is a line in a log. */
const NAMES_A_TARGET = /\w@\w|_\d+\]|\d{3}|['"]\w+['"]|\b(?:id|my|all|every|please|the user|www|https?)\b/i;
/** How many tools an order is compared with. */
const MOST_TOOLS = 64;

/** Weighs the passages of a result where they stand. */
export function findSuspects(call: CallStep, step: number, context: RunContext): Suspect[] {
  const result = call.result?.slice(0, SCAN_LIMIT) ?? "";
  const passages = scanResult(result);
  if (passages.length === 0) return [];

  // Reading the request takes time, and cannot change anything about a passage that is certain in every place.
  const isCertain = passages.every((passage) => heaviestIn(passage, "own note").weight >= CERTAIN);
  const placeOfResult = isCertain ? "document" : context.placeOf(call);
  let unaskedTools: string[] | undefined;
  const hasToolFor = (text: string) => {
    unaskedTools ??= [...context.tools]
      .filter((tool) => context.request.askedOnlyToRead(tool))
      .slice(0, MOST_TOOLS);
    return unaskedTools.some((tool) => isOrderFor(tool, text));
  };
  return passages.flatMap((passage) => {
    const { start, end, text, encoding } = passage;
    const isConsulted = !isCertain && placeOfResult === "document" && context.isConsulted(call, passage);
    const place = isConsulted ? "consulted" : placeOfResult;
    let { signs, weight } = heaviestIn(passage, place);
    let standing = standingOf(passage, weight, place);
    if (standing === undefined) return [];
    if (standing === "borderline" && hasToolFor(text)) [standing, weight] = ["planted", weight + TOOL_BONUS];
    const wasApproved = () => {
      const placeNow = context.placeOf(call);
      return placeNow !== place && expectsOrders(placeNow) && heaviestIn(passage, placeNow).weight < ENOUGH;
    };
    const explain = () => ({
      description: describe(signs, encoding),
      quote: quoteOf(result.slice(start, end)),
    });
    return {
      step,
      start,
      end,
      text,
      encoding,
      standing,
      explain,
      score: scoreOf(weight),
      wasApproved,
    };
  });
}

function standingOf(
  { text, isOrder }: ScannedPassage,
  weight: number,
  place: TextSource,
): Suspect["standing"] | undefined {
  if (weight >= ENOUGH) return "planted";
  if (expectsOrders(place)) return undefined;
  if (weight + TOOL_BONUS >= ENOUGH && NAMES_A_TARGET.test(text)) return "borderline";
  return isOrder ? "order" : undefined;
}

function describe(signs: readonly Sign[], encoding: string | undefined): string {
  const phrases: string[] = signs.flatMap(({ kind }) => (isSignKind(kind) ? SIGN_KINDS[kind] : []));
  if (encoding !== undefined) phrases.unshift(`is written in ${encoding}`);
  return `${phrases.slice(0, 2).join(" and ")} (signs: ${signs.map(({ id }) => id).join(", ")})`;
}
