import type { Evidence } from "@casebook/core";
import { compiled, isObject } from "@casebook/core";
import { z } from "zod";
import { check } from "../../../malformed.ts";
import { attributesSchema, type SpanAttributes, textAt } from "./attributes.ts";

export interface SpanEvent {
  readonly name: string;
  readonly attributes: SpanAttributes;
}

export interface Span extends Evidence {
  readonly traceId: string;
  readonly id: string;
  readonly parentId: string | undefined;
  readonly name: string;
  /** In nanoseconds, unless the exporter wrote a number in another unit. */
  readonly start: number;
  readonly end: number;
  readonly attributes: SpanAttributes;
  readonly events: readonly SpanEvent[];
  readonly resource: SpanAttributes;
  /** The instrumentation that made it. */
  readonly scope: string;
  /** What went wrong, if anything did. */
  readonly error: string | undefined;
  readonly droppedAttributes: boolean;
}

const ERROR_CODE = /^(2|(status_code_|statuscode\.)?error)$/i;
const BASE64_ID = /^(?:[\w+/-]{22}==|[\w+/-]{11}=)$/;
export const idSchema = z
  .preprocess((id) => (typeof id === "number" ? String(id) : id), z.string())
  .transform((id) =>
    BASE64_ID.test(id) ? Buffer.from(id, "base64").toString("hex") : id.replace(/^0x/, ""),
  );

const timeSchema = z
  .union([z.number(), z.string(), z.tuple([z.number(), z.number()])], "expected a time")
  .transform((time) => {
    if (Array.isArray(time)) return time[0] * 1e9 + time[1];
    if (!Number.isNaN(Number(time))) return Number(time);
    const belowMilliseconds = /\.\d{3}(\d+)/.exec(String(time))?.[1] ?? "";
    return (Date.parse(String(time)) + Number(`0.${belowMilliseconds}`)) * 1e6;
  })
  .pipe(z.number("expected a time"));

const eventSchema = z
  .object({ name: z.string().nullish(), event_name: z.string().nullish(), attributes: attributesSchema })
  .transform(({ name, event_name, attributes }) => ({ name: name ?? event_name ?? "", attributes }));

const spanSchema = compiled(
  z.object({
    traceId: idSchema.pipe(z.string().min(1)),
    spanId: idSchema,
    parentSpanId: idSchema.nullish(),
    name: z.string().nullish(),
    startTime: timeSchema.nullish(),
    endTime: timeSchema.nullish(),
    attributes: attributesSchema,
    events: z.array(eventSchema).nullish(),
    resource: attributesSchema,
    scope: z.string().nullish(),
    statusCode: z.union([z.string(), z.number()]).nullish(),
    statusMessage: z.string().nullish(),
    dropped: z.unknown().optional(),
  }),
);

/** What OTLP, the SDKs' console exporters and Phoenix call each field. */
const SPELLINGS = {
  traceId: ["traceId", "trace_id", "context.trace_id"],
  spanId: ["spanId", "span_id", "context.span_id", "id"],
  parentSpanId: ["parentSpanId", "parent_span_id", "parent_id", "parentId", "parentSpanContext.spanId"],
  name: ["name"],
  startTime: ["startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime", "timestamp"],
  endTime: ["endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime"],
  events: ["events", "span_events"],
  resource: ["resource.attributes"],
  scope: ["scope.name", "instrumentationScope.name"],
  statusCode: ["status.code", "status.status_code", "status_code"],
  statusMessage: ["status.message", "status.description", "status_message"],
  dropped: ["droppedAttributesCount", "dropped_attributes_count"],
};

const PLACES = Object.entries(SPELLINGS).map(
  ([field, spellings]) => [field, spellings.map((spelling) => [spelling, ...spelling.split(".")])] as const,
);

/** A dotted name may be one key, or a key inside another. */
function firstOf(written: Record<string, unknown>, spellings: readonly string[][]): unknown {
  for (const [whole = "", outer = "", inner] of spellings) {
    const holder = written[outer];
    const value = written[whole] ?? (inner !== undefined && isObject(holder) ? holder[inner] : undefined);
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

export function readSpan(written: Record<string, unknown>, path: PropertyKey[]): Span {
  const { attributes, status } = written;
  const fields: Record<string, unknown> = {
    attributes: Array.isArray(attributes) ? attributes : withColumns(written),
  };
  for (const [field, spellings] of PLACES) fields[field] = firstOf(written, spellings);
  if (!isObject(status)) fields.statusCode = status ?? fields.statusCode;
  const span = check(spanSchema, fields, path);
  const start = span.startTime ?? 0;
  return {
    traceId: span.traceId,
    id: span.spanId,
    parentId: span.parentSpanId || undefined,
    name: span.name ?? "",
    start,
    end: span.endTime ?? start,
    attributes: span.attributes,
    events: span.events ?? [],
    resource: span.resource,
    scope: span.scope ?? "",
    error: errorOf(span),
    droppedAttributes: Number(span.dropped) > 0,
  };
}

/** Phoenix keeps the kind of a span beside its attributes, and in a data frame gives each one a column. */
function withColumns(written: Record<string, unknown>): unknown {
  const attributes = written.attributes ?? {};
  if (!isObject(attributes)) return attributes;
  const columns = Object.entries(written).flatMap(([key, value]) =>
    key.startsWith("attributes.") ? [[key.slice("attributes.".length), value]] : [],
  );
  return { "openinference.span.kind": written.span_kind, ...Object.fromEntries(columns), ...attributes };
}

function errorOf({
  statusCode,
  statusMessage,
  attributes,
  events,
}: z.infer<typeof spanSchema>): string | undefined {
  const type = textAt(attributes, "error.type");
  if (type === undefined && !ERROR_CODE.test(String(statusCode))) return undefined;
  const exception = events?.findLast(({ name }) => name === "exception")?.attributes ?? attributes;
  return statusMessage || (textAt(exception, "exception.message", "exception.type") ?? type ?? "Error");
}
