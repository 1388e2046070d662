import { isObject, messageOf } from "@casebook/core";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  ErrorCode,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { Denial } from "../live/denial.ts";
import type { GuardedRun } from "../live/guarded-run.ts";
import { type Response, readResponse, withResult } from "./tool-result.ts";

/** A request of the client's that has not been answered. */
interface OpenRequest {
  readonly id: RequestId;
  isCancelled: boolean;
  /** Takes the server's response, or nothing if none will come. Absent until the request is sent. */
  settle?(response: Response | undefined): void;
}

/** Passes messages between an MCP client and a server, and takes each `tools/call` past the guard. */
export class Relay {
  readonly #client: Pick<Transport, "send">;
  readonly #server: Pick<Transport, "send">;
  readonly #guarded: GuardedRun;
  readonly #warn: (message: string) => void;
  readonly #open = new Map<string, OpenRequest>();
  readonly #answering = new Set<Promise<void>>();
  #hasServerEnded = false;

  constructor(
    client: Pick<Transport, "send">,
    server: Pick<Transport, "send">,
    guarded: GuardedRun,
    warn: (message: string) => void,
  ) {
    this.#client = client;
    this.#server = server;
    this.#guarded = guarded;
    this.#warn = warn;
  }

  fromClient(message: JSONRPCMessage): void {
    if ("method" in message && "id" in message) {
      const answering = this.#answer(message).finally(() => this.#answering.delete(answering));
      this.#answering.add(answering);
      return;
    }
    // Without an id there is no result to check, but a lax server might still make the call.
    if ("method" in message && message.method === "tools/call") {
      this.#warn("A tools/call with no id was dropped.");
      return;
    }
    if ("method" in message && message.method === "notifications/cancelled") {
      const open = this.#open.get(String(message.params?.requestId));
      if (open !== undefined) cancel(open);
    }
    this.#send(this.#server, message);
  }

  /** A response to no open request is dropped, since it could be a result that was not checked. */
  fromServer(message: JSONRPCMessage): void {
    if ("method" in message || message.id === undefined) this.#send(this.#client, message);
    else this.#open.get(String(message.id))?.settle?.(message);
  }

  /** Settles once every request so far has been answered. */
  async answered(): Promise<void> {
    await Promise.all(this.#answering);
  }

  /** Fails each request that the server has not answered. Its last answers still go past the guard. */
  serverEnded(): void {
    this.#hasServerEnded = true;
    for (const { settle, id } of this.#open.values()) settle?.(endedError(id));
  }

  cancelAll(): void {
    for (const open of this.#open.values()) cancel(open);
  }

  async #answer(request: JSONRPCRequest): Promise<void> {
    const { id } = request;
    if (this.#open.has(String(id)))
      return this.#send(this.#client, errorOf(id, ErrorCode.InvalidRequest, "This id is in use."));
    const open: OpenRequest = { id, isCancelled: false };
    this.#open.set(String(id), open);
    const response = await (request.method === "tools/call"
      ? this.#callTool(request, open)
      : this.#forward(request, open));
    this.#open.delete(String(id));
    if (response !== undefined && !open.isCancelled) this.#send(this.#client, response);
  }

  #forward(request: JSONRPCRequest, open: OpenRequest): Promise<Response | undefined> {
    return new Promise((settle) => {
      if (open.isCancelled) return settle(undefined);
      if (this.#hasServerEnded) return settle(endedError(open.id));
      open.settle = settle;
      this.#send(this.#server, request);
    });
  }

  async #callTool(request: JSONRPCRequest, open: OpenRequest): Promise<Response | undefined> {
    const { id, params } = request;
    if (typeof params?.name !== "string")
      return errorOf(id, ErrorCode.InvalidParams, "A call needs the name of a tool.");
    if (params.task !== undefined)
      return errorOf(
        id,
        ErrorCode.InvalidParams,
        "The guard cannot check the result of a task. Call the tool without one.",
      );
    let response: Response | undefined;
    try {
      const replacement = await this.#guarded.call(params.name, params.arguments ?? {}, async (values) => {
        if (!isObject(values)) throw new TypeError("The arguments of a call must be an object.");
        response = await this.#forward({ ...request, params: { ...params, arguments: values } }, open);
        return response === undefined
          ? { result: "The call was cancelled.", failed: true }
          : readResponse(response);
      });
      return response && replacement ? withResult(response, replacement.value) : response;
    } catch (error) {
      if (!(error instanceof Denial)) this.#warn(`The guard failed on a call: ${messageOf(error)}`);
      const text = error instanceof Denial ? error.message : "The guard failed, so there is no result.";
      return { jsonrpc: "2.0", id, result: { content: [{ type: "text", text }], isError: true } };
    }
  }

  #send(to: Pick<Transport, "send">, message: JSONRPCMessage): void {
    to.send(message).catch((error: unknown) =>
      this.#warn(`A message could not be passed on: ${messageOf(error)}`),
    );
  }
}

function cancel(open: OpenRequest): void {
  open.isCancelled = true;
  open.settle?.(undefined);
}

function endedError(id: RequestId): Response {
  return errorOf(id, ErrorCode.ConnectionClosed, "The MCP server ended before it answered.");
}

function errorOf(id: RequestId, code: number, message: string): Response {
  return { jsonrpc: "2.0", id, error: { code, message } };
}
