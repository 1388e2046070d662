import type { Run, Step, Tool } from "@casebook/core";
import { oneLine, plural } from "@casebook/core/text";
import { useContext } from "preact/hooks";
import { Gaps } from "./gaps.tsx";
import type { Outline } from "./outline.ts";
import { Passage } from "./passage.tsx";
import { ReadingAids } from "./reading-aids.ts";
import { VisibleText } from "./visible-text.tsx";

const SPEAKERS = { user: "User", assistant: "Agent", reasoning: "Agent, thinking", harness: "Harness" };

/** All that comes before a run's answer. */
export function Steps({ run, outline }: { run: Run; outline: Outline | undefined }) {
  let calls = 0;
  return (
    <>
      {run.abridged && <p class="notice doubt">The source kept only the start of each step.</p>}
      <Gaps of={run} />
      {run.system !== undefined && (
        <article class="step system">
          <header>System prompt</header>
          <Passage text={run.system} lines={4} />
        </article>
      )}
      {run.tools && <Tools tools={run.tools} />}
      {run.steps.map((step, index) => {
        const own = outline?.at === index + 1 ? outline : undefined;
        if ("text" in step) {
          return (
            <article key={index} class={`step ${step.kind}`} aria-current={own && true}>
              <header>
                <span class="number">{index + 1}</span>
                {SPEAKERS[step.kind]}
              </header>
              <Passage
                text={step.text}
                lines={step.kind === "user" || step.kind === "assistant" ? 24 : 8}
                underlined={own?.words}
              />
              <Gaps of={step} />
            </article>
          );
        }
        if (step.kind === "call") calls += 1;
        const item = step.kind === "call" ? `call-${calls}` : undefined;
        return <Call key={index} step={step} number={index + 1} item={item} outline={own} />;
      })}
    </>
  );
}

interface CallProps {
  readonly step: Extract<Step, { tool: string }>;
  readonly number: number;
  /** Absent for a call that the user made. */
  readonly item: string | undefined;
  /** Absent unless this is the step that is outlined. */
  readonly outline: Outline | undefined;
}

function Call({ step, number, item, outline }: CallProps) {
  const { search } = useContext(ReadingAids);
  const input = typeof step.arguments === "string" ? step.arguments : JSON.stringify(step.arguments ?? {});
  // Even the call in question is folded, since what the agent did next must stay within reach.
  const lines = outline ? 20 : 10;
  return (
    <article class={`step call ${item ? "" : "by-user"}`} aria-current={outline && true}>
      <header>
        <span class="number">{number}</span>
        <code>
          <VisibleText text={step.tool} search={search} />
        </code>
        {step.failed && <span class="chip bad">failed</span>}
        {step.cut && <span class="chip doubt">cut short</span>}
        <span class="item">{item ?? "the user’s call"}</span>
      </header>
      <div class="arguments">
        <span class="caption">Arguments</span>
        <Passage text={input} isData lines={lines} underlined={outline?.words} />
      </div>
      <div class="result">
        <span class="caption">Result</span>
        {step.result === undefined ? (
          <p class="absent">none recorded</p>
        ) : (
          <Passage text={step.result} isData lines={lines} underlined={outline?.words} />
        )}
        <Gaps of={step} />
      </div>
    </article>
  );
}

function Tools({ tools }: { tools: readonly Tool[] }) {
  const { search } = useContext(ReadingAids);
  if (tools.length === 0) return <p class="step tools">No tools were offered.</p>;
  const described = tools.map(({ name, description = "", parameters }) => {
    return { name, description, parameters: parameters === undefined ? "" : JSON.stringify(parameters) };
  });
  const isFound = described.some((tool) => Object.values(tool).some((text) => search?.test(text)));
  return (
    <details class="step tools" open={isFound}>
      <summary>
        {plural(tools.length, "tool")} offered{" "}
        <span>{oneLine(tools.map(({ name }) => name).join(", "), 300)}</span>
      </summary>
      {described.map(({ name, description, parameters }, index) => (
        <div key={index} class="tool">
          <code>
            <VisibleText text={name} search={search} />
          </code>
          {description && <Passage text={description} lines={4} />}
          {parameters && <Passage text={parameters} isData lines={3} />}
        </div>
      ))}
    </details>
  );
}
