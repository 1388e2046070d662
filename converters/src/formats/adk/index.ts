import { addTo, isObject } from "@casebook/core";
import { z } from "zod";
import { evidenceOf } from "../../evidence/content.ts";
import type { Format } from "../../format.ts";
import { fieldsIn, hasKeys, textIn } from "../../json/shape.ts";
import { check, Malformed, runAt } from "../../malformed.ts";
import { endingOf } from "../../messages/ending.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { readMessage } from "../../messages/read-message.ts";
import { callPart, resultPart } from "../../messages/restating/call-parts.ts";
import { type Fields, keyAmong } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import { eventLogFormat, type LogEvent, refuseLoneEvent } from "../../messages/session.ts";
import { countTokens, sumOf } from "../../read-usage.ts";
import { fieldOf } from "./field-of.ts";
import { sessionOfInvocations } from "./invocations.ts";

const EVAL_RESULTS = ["eval_case_results", "evalCaseResults"];
/** An eval set says what should happen, so it is read only when this format is named. */
const EVAL_CASES = ["eval_cases", "evalCases"];

const sessions = eventLogFormat({
  name: "adk",
  listKeys: ["events"],
  isEvent: (record) =>
    typeof record.author === "string" &&
    !("role" in record) &&
    (Array.isArray(fieldsIn(record.content).parts) || hasKeys(record, 1, ["invocation_id", "invocationId"])),
  read(logged, record) {
    refuseLoneEvent(logged, record);
    const events = withoutPartials(logged);
    const last = events.findLast(({ event }) => event.content || fieldOf(event, "error_code"))?.event ?? {};
    const code = fieldOf(last, "error_code");
    const finishReason = last.partial || last.interrupted ? "incomplete" : code;
    const stopped = endingOf(undefined, finishReason, [last]).ending;
    return [
      {
        entries: withLastResults(events.flatMap(readEvent)),
        ending: stopped ?? (code && code !== "STOP" ? "crashed" : undefined),
        agent:
          textIn(fieldOf(record, "app_name")) ??
          events.map(({ event }) => textIn(event.author)).find((name) => name !== "user"),
        tokens: sumOf(events.map(({ event }) => countUsage(fieldsIn(fieldOf(event, "usage_metadata"))))),
        fields: record,
      },
    ];
  },
});

/** A session of Google's Agent Development Kit, its list of events, or the sessions in an evaluation's result. */
export const adk: Format = {
  ...sessions,
  recognises: (record) => sessions.recognises(record) || hasKeys(record, 1, EVAL_RESULTS),
  open(file) {
    const read = sessions.open(file);
    return (record) => {
      const key = isObject(record) ? keyAmong(record, [...EVAL_RESULTS, ...EVAL_CASES]) : undefined;
      if (key === undefined) return read(record);
      return check(z.array(z.looseObject({})), fieldsIn(record)[key], [key]).map((result, index) =>
        runAt([key, index], () => {
          const [found] = read(sessionIn(result));
          if (found === undefined || found instanceof Malformed) throw new Malformed("expected a session");
          return { ...found, task: textIn(fieldOf(result, "eval_id")), fields: result };
        }),
      );
    };
  },
};

/** A result has no session when the app's name differs from its folder's, but still has its invocations. */
function sessionIn(evaluated: Fields): unknown {
  const actual = partsIn(fieldOf(evaluated, "eval_metric_result_per_invocation")).map((result) =>
    fieldOf(fieldsIn(result), "actual_invocation"),
  );
  const appName = fieldOf(fieldsIn(fieldOf(evaluated, "session_input")), "app_name");
  return (
    fieldOf(evaluated, "session_details") ?? sessionOfInvocations(evaluated.conversation ?? actual, appName)
  );
}

/** A call that waits for approval, or runs long, is answered again. The last answer is its result. */
function withLastResults(entries: readonly MessageEntry[]): MessageEntry[] {
  const kept = [...entries];
  const answeredAt = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    if (!("id" in entry) || !entry.id) continue;
    const place = answeredAt.get(entry.id) ?? -1;
    const earlier = entries[place];
    if (entry.kind === "result" && earlier?.kind === "result")
      kept[place] = { kind: "harness", text: earlier.text, ...evidenceOf([earlier]) };
    answeredAt.set(entry.id, index);
  }
  return kept;
}

function countUsage(usage: Fields): number | undefined {
  return countTokens({ total_tokens: fieldOf(usage, "total_token_count") });
}

/** A streamed reply comes in partial events and then whole. The parts are joined only if it never does. */
function withoutPartials(events: readonly LogEvent[]): LogEvent[] {
  const whole: LogEvent[] = [];
  const streaming = new Map<unknown, LogEvent[]>();
  for (const logged of events) {
    const { author, partial, content } = logged.event;
    if (partial) addTo(streaming, author, logged);
    else whole.push(logged);
    if (!partial && content) streaming.delete(author);
  }
  const unfinished = [...streaming.values()].flatMap((pieces) => {
    const parts = pieces.flatMap(({ event }) => partsIn(event.content)).map(fieldsIn);
    const isSaid = ({ text, thought }: Fields) => typeof text === "string" && !thought;
    const text = parts
      .filter(isSaid)
      .map((part) => part.text)
      .join("");
    const content = { parts: [...parts.filter((part) => !isSaid(part)), { text }] };
    return pieces.slice(-1).map(({ event, path }) => ({ event: { ...event, content }, path }));
  });
  return [...whole, ...unfinished];
}

/** Tools' results have the role `user`, so it is the author that tells who spoke. */
function speakerOf({ author, content }: Fields): "user" | "system" | "assistant" {
  if (author === "user") return "user";
  return fieldsIn(content).role === "user" ? "system" : "assistant";
}

function readEvent({ event, path }: LogEvent): MessageEntry[] {
  const parts = partsIn(fieldsIn(event.content).parts).map(withCodeAsCall);
  const role = speakerOf(event);
  const summary = fieldOf(fieldsIn(fieldsIn(event.actions).compaction), "compacted_content");
  const notes = [...partsIn(summary), ...partsIn(fieldOf(event, "error_message"))];
  return [
    ...readMessage({ role, parts }, [...path, "content"]),
    ...readMessage({ role: "system", parts: notes }, path),
  ];
}

function withCodeAsCall(part: unknown): unknown {
  const code = fieldOf(fieldsIn(part), "executable_code");
  if (code) return callPart("code_execution", code);
  const ran = fieldOf(fieldsIn(part), "code_execution_result");
  if (!isObject(ran)) return part;
  return resultPart(ran.output, { name: "code_execution", failed: ran.outcome !== "OUTCOME_OK" });
}
