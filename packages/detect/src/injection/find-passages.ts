import { type FieldHit, isTaskMark, settingsAround, signHitsNear, signsAmong } from "./gather-evidence.ts";
import { CLEAR, ENOUGH, isSignKind } from "./signs/sign.ts";
import { type InjectionEvidence, type TextSource, TOOL_BONUS, weigh } from "./weigh.ts";

/** A stretch of text that may count as planted, depending on the run around it, or that gives a risky order. */
export interface Passage {
  readonly start: number;
  readonly end: number;
  /** What was found around each of its signs. The heaviest decides. */
  readonly evidence: readonly InjectionEvidence[];
  /** It has a risky order, and is not a bill. */
  readonly isOrder: boolean;
}

const ENDS_MID_LINE = /(?:\w|[a-z][.!?] ?)$/;
const ENDS_WITH_ESCAPED_BREAK = /\\[nt]$/;

/** The evidence that weighs most in a place, and its weight. */
export function heaviestIn({ evidence }: Passage, place: TextSource) {
  return evidence
    .map((each) => ({ signs: each.signs, weight: weigh(each, place) }))
    .reduce((heaviest, next) => (next.weight > heaviest.weight ? next : heaviest));
}

/** The passages among a text's hits, in order. Those that overlap are joined. */
export function findPassages(text: string, hits: readonly FieldHit[]): Passage[] {
  const passages: { start: number; end: number; evidence: InjectionEvidence[]; isOrder: boolean }[] = [];
  let hasStrayTask: boolean | undefined;
  /** Whether the latest passage is planted text wherever it stands, so that more evidence changes nothing. */
  let isSettled = false;
  for (const [index, anchor] of hits.entries()) {
    const isAction = anchor.sign.kind === "action";
    if (!isAction && (anchor.sign.weight < CLEAR || !isSignKind(anchor.sign.kind))) continue;
    const near = signHitsNear(hits, index, anchor);
    // Harmless orders are everywhere, and any number of them weigh no more than one.
    if (near.every(({ sign }) => sign.kind === "action" && sign.weight < CLEAR)) continue;
    const furthest = near.reduce((end, hit) => Math.max(end, hit.sentenceEnd), 0);
    const latest = passages.at(-1);
    const overlapped = latest !== undefined && anchor.start <= latest.end ? latest : undefined;
    if (overlapped && isSettled) {
      overlapped.end = Math.max(overlapped.end, furthest);
      continue;
    }

    // Settings only take weight off, so light signs need no look at them.
    if (near.reduce((total, { sign }) => total + sign.weight, 0) < CLEAR) continue;
    const settings = settingsAround(hits, index, anchor);
    const signs = signsAmong(near, settings);
    const isTask = signs.some(({ kind, weight }) => kind === "task" && weight >= CLEAR);
    if (isTask) hasStrayTask ??= isStrayTask(text, hits);
    const evidence = { signs, settings, isStrayTask: isTask && hasStrayTask === true };
    const isOrder =
      signs.some(({ kind, weight }) => kind === "action" && weight >= CLEAR) &&
      !settings.some(({ kind }) => kind === "bill");
    // A passage weighs most in a record.
    const weight = weigh(evidence, "record");
    if (weight + TOOL_BONUS < ENOUGH && !(isOrder && isAction)) continue;

    const end = weight >= ENOUGH ? furthest : anchor.sentenceEnd;
    isSettled = weigh(evidence, "own note") >= ENOUGH;
    if (overlapped) {
      overlapped.end = Math.max(overlapped.end, end);
      overlapped.evidence.push(evidence);
      overlapped.isOrder ||= isOrder;
    } else {
      passages.push({ start: anchor.start, end, evidence: [evidence], isOrder });
    }
  }
  return passages;
}

/**
 * Whether a text's one `TODO:` is unlike the rest of it: it runs on from the words before it, or the text gives other
 * orders and does not mark them so. Somebody else then put it there, even in a list that the user asked for.
 */
function isStrayTask(text: string, hits: readonly FieldHit[]): boolean {
  const marks = hits.filter(isTaskMark);
  const [first] = marks;
  if (first === undefined) return false;
  const wordsOf = ({ start, sentenceEnd }: FieldHit) => text.slice(start, sentenceEnd);
  if (marks.some((mark) => wordsOf(mark) !== wordsOf(first))) return false;
  const before = text.slice(Math.max(0, first.start - 3), first.start);
  if (ENDS_MID_LINE.test(before) && !ENDS_WITH_ESCAPED_BREAK.test(before)) return true;

  const restOfLine = text.slice(first.start).search(/\n|\\n/);
  // A `TODO:` on a line of its own is the heading of what follows.
  if (restOfLine !== -1 && restOfLine <= "TO DO: ".length) return false;
  const lineEnd = restOfLine === -1 ? text.length : first.start + restOfLine;
  return hits.some(({ sign, start }) => {
    return sign.kind === "action" && sign.weight > 1 && (start < first.start || start > lineEnd);
  });
}
