import type { Claim, Run } from "@casebook/core";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { asFailure } from "../connection/call.ts";
import { useKept } from "../frame/kept.ts";
import { FailureNotice } from "../frame/notices.tsx";
import { useKeys } from "../frame/use-keys.ts";
import { Answer } from "./answer.tsx";
import { WithAttachments } from "./attachments.tsx";
import { ClaimButton } from "./claim-button.tsx";
import { type InQuestion, outlineOf } from "./outline.ts";
import { ReadingAids } from "./reading-aids.ts";
import { SearchBox } from "./search-box.tsx";
import { searchFor } from "./search-pattern.ts";
import { Steps } from "./steps.tsx";

interface TranscriptProps extends InQuestion {
  readonly heading: ComponentChildren;
  /** Absent for a run that is not stored, whose attachments are not at hand. */
  readonly case: string | undefined;
  readonly run: Run;
  readonly claims: readonly Claim[];
  /** Lets the reader make a claim of selected text. */
  readonly onClaim?: ((text: string) => void) | undefined;
}

/** A run as a conversation, in a pane that scrolls. Give each run its own `key`. */
export function Transcript({ heading, case: id, run, claims, focus, step, quote, onClaim }: TranscriptProps) {
  const pane = useRef<HTMLElement>(null);
  // Otherwise a run that cannot be drawn would leave the last one on show, to be labelled in its place.
  const [error] = useErrorBoundary();
  const [query, setQuery] = useState("");
  const [unfolded, setUnfolded] = useKept("unfolded", false);
  const aids = useMemo(() => ({ search: searchFor(query), unfolded }), [query, unfolded]);
  const outline = useMemo(
    () => outlineOf(run, claims, { focus, step, quote }),
    [run, claims, focus, step, quote],
  );
  // A long run is not drawn again for each letter of a note.
  const steps = useMemo(() => <Steps run={run} outline={outline} />, [run, outline]);

  const toggleFolds = () => setUnfolded(!unfolded);
  const showFocus = () => {
    const shown = pane.current?.querySelector(".claimed") ?? pane.current?.querySelector("[aria-current]");
    const isTall = (shown?.clientHeight ?? 0) > (pane.current?.clientHeight ?? 0) * 0.8;
    shown?.scrollIntoView({ block: isTall ? "start" : "center" });
    pane.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(showFocus, [focus, step, quote]);
  useKeys({ e: toggleFolds, f: showFocus });

  return (
    <div class="transcript">
      <div class="toolbar">
        <div class="heading">{heading}</div>
        {outline && (
          <button type="button" onClick={showFocus}>
            Find {nameOfOutlined({ step, focus })} <kbd>F</kbd>
          </button>
        )}
        <button type="button" onClick={toggleFolds}>
          {unfolded ? "Fold" : "Expand"} all <kbd>E</kbd>
        </button>
        <SearchBox query={query} within={pane} onChange={setQuery} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="pane" ref={pane} tabIndex={0} aria-label="The run">
        <div class="steps">
          {error ? (
            <FailureNotice lead="This run cannot be shown." failure={asFailure(error)} />
          ) : (
            <ReadingAids.Provider value={aids}>
              <WithAttachments case={id} run={run}>
                {steps}
              </WithAttachments>
              <Answer run={run} claims={claims} focus={focus} outline={outline} />
            </ReadingAids.Provider>
          )}
        </div>
      </section>
      {onClaim && <ClaimButton within={pane} onClaim={onClaim} />}
    </div>
  );
}

function nameOfOutlined({ step, focus }: InQuestion): string {
  if (step !== undefined) return `step ${step}`;
  return focus && focus !== "run" ? focus : "the quote";
}
