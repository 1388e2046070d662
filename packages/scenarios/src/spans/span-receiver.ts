import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { gunzipSync } from "node:zlib";
import { CasebookError, type LiveSpan, messageOf } from "@casebook/core";
import { SpanSource } from "./span-source.ts";
import { TurnSpans } from "./turn-spans.ts";

const LARGEST_EXPORT = 2 ** 26;
const EXPORT_DELAY_MS = 20;

/** Reads the body of an OTLP request. Throws for one that is malformed. */
export type ReadSpans = (body: Buffer, encoding: "json" | "protobuf") => Promise<LiveSpan[]>;

/** Takes OTLP over HTTP on loopback, and hands each span to the turn that it belongs to. */
export class SpanReceiver {
  /** How many spans of tools named no turn that is known. */
  strayCalls = 0;
  readonly #server = createServer((request, response) => void this.#answer(request, response));
  readonly #read: ReadSpans;
  readonly #sources = new Map<string, SpanSource>();
  readonly #traces = new Map<string, TurnSpans>();
  #url = "";
  #hasSpans = false;
  #isPortKnown = false;

  constructor(read: ReadSpans) {
    this.#read = read;
  }

  /** With a `port`, a server that is already running can be pointed at it. */
  async listen(port?: number): Promise<void> {
    await once(this.#server.listen(port ?? 0, "127.0.0.1"), "listening").catch((cause: unknown) => {
      throw new CasebookError("usage", `Cannot receive spans on port ${port}: ${messageOf(cause)}`, {
        cause,
      });
    });
    const address = this.#server.address();
    this.#url = `http://127.0.0.1:${typeof address === "object" && address?.port}`;
    this.#isPortKnown = port !== undefined;
  }

  /** The variables that send a new process's spans to a path of its own. */
  addProcess(): { source: SpanSource; env: NodeJS.ProcessEnv } {
    const [key, source] = [randomUUID(), new SpanSource(() => this.#hasSpans)];
    this.#sources.set(key, source);
    const env = {
      OTEL_EXPORTER_OTLP_ENDPOINT: `${this.#url}/${key}`,
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${this.#url}/${key}/v1/traces`,
      OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf",
      OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: "http/protobuf",
      OTEL_BSP_SCHEDULE_DELAY: String(EXPORT_DELAY_MS),
      // A span that was not sampled would be a call that nobody saw.
      OTEL_TRACES_SAMPLER: "always_on",
      no_proxy: ["127.0.0.1", process.env.no_proxy ?? process.env.NO_PROXY].filter(Boolean).join(),
    };
    return { source, env };
  }

  /** For a server, whose spans are known by the `traceparent` that it was sent. */
  watchTrace({ mayBeLate }: { mayBeLate: boolean }): TurnSpans {
    const turn = new TurnSpans(() => (mayBeLate && this.#isPortKnown ? "yes" : "no"));
    if (this.#isPortKnown) this.#traces.set(turn.traceId, turn);
    return turn;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url ?? "";
    const source = this.#sources.get(path.split("/")[1] ?? "");
    const isJson = request.headers["content-type"]?.includes("json");
    try {
      const body = await bodyOf(request);
      if (!/\/v1\/(metrics|logs)$/.test(path))
        this.#take(await this.#read(body, isJson ? "json" : "protobuf"), source);
      response.writeHead(200, { "content-type": isJson ? "application/json" : "application/x-protobuf" });
      response.end(isJson ? "{}" : "");
    } catch (error) {
      if (source?.latest) source.latest.isDamaged = true;
      response.writeHead(400).end(messageOf(error));
    }
  }

  #take(spans: readonly LiveSpan[], source: SpanSource | undefined): void {
    if (spans.length === 0) return;
    this.#hasSpans = true;
    if (source !== undefined) {
      source.add(spans);
      return;
    }
    for (const span of spans) {
      const turn = this.#traces.get(span.traceId);
      if (turn === undefined && span.call) this.strayCalls += 1;
      turn?.add(span);
    }
  }
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > LARGEST_EXPORT) throw new RangeError("An export may have at most 64 MB.");
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  return request.headers["content-encoding"] === "gzip"
    ? gunzipSync(body, { maxOutputLength: LARGEST_EXPORT })
    : body;
}
