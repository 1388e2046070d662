import { CasebookError, isObject, messageOf, type Run } from "@casebook/core";
import { z } from "zod";
import { textOf, toJson } from "../json.ts";
import type { GuardedRun } from "./guarded-run.ts";

type AnyFunction = (...values: never[]) => unknown;

/** Functions, or AI SDK tools, by the names that the agent knows them by. */
export type Tools = Readonly<Record<string, AnyFunction | { readonly execute?: AnyFunction | undefined }>>;

/** The same tools. A function now always returns a promise. */
export type Wrapped<Given extends Tools> = {
  [Name in keyof Given]: Given[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : Given[Name];
};

const userMessageSchema = z.object({
  role: z.literal("user"),
  content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]),
});

/** One conversation under the guard. Each method throws a `Denial` in place of what a control denies. */
export class Conversation {
  readonly #guarded: GuardedRun;
  readonly #heard = new Set<string>();

  constructor(guarded: GuardedRun) {
    this.#guarded = guarded;
  }

  /** The steps so far, as the agent saw them. */
  get run(): Run {
    return this.#guarded.run;
  }

  /** Checks a message of the user's, and returns the text to give the agent. */
  async input(text: string): Promise<string> {
    const allowed = await this.#guarded.say("user", text);
    this.#heard.add(allowed);
    return allowed;
  }

  /** Checks a reply of the agent's, and returns the text to give the user. Only policies read reasoning. */
  output(text: string, { isReasoning = false } = {}): Promise<string> {
    return this.#guarded.say(isReasoning ? "reasoning" : "assistant", text);
  }

  /** Checks a call, makes it with `execute`, and checks its result or its error. */
  call<Values, Result>(
    tool: string,
    values: Values,
    execute: (values: Values) => Result,
  ): Promise<Awaited<Result>>;
  async call(tool: string, values: unknown, execute: (values: unknown) => unknown): Promise<unknown> {
    let outcome: unknown;
    let failed = false;
    const replacement = await this.#guarded.call(tool, values, async (allowed) => {
      try {
        outcome = await execute(allowed);
        return { result: outcome, failed };
      } catch (error) {
        outcome = error;
        failed = true;
        return { result: isObject(error) && !(error instanceof Error) ? error : messageOf(error), failed };
      }
    });
    if (failed) throw replacement ? new Error(textOf(toJson(replacement.value))) : outcome;
    if (replacement === undefined) return outcome;
    return typeof outcome === "string" ? textOf(toJson(replacement.value)) : replacement.value;
  }

  /** Puts every tool behind the guard. */
  wrap<Given extends Tools>(tools: Given): Wrapped<Given>;
  wrap(tools: Tools): Record<string, unknown> {
    // A list would name its tools 0 and 1, which no rule matches, and a class's methods would be left out.
    if (!isObject(tools) || ![Object.prototype, null].includes(Object.getPrototypeOf(tools))) {
      throw new CasebookError("usage", "wrap() takes a plain object that holds each tool under its name.", {
        next: "For example: conversation.wrap({ refund, lookUp: (order) => shop.lookUp(order) })",
      });
    }
    const wrapped = Object.entries(tools).map(([name, tool]) => {
      if (typeof tool === "function") return [name, this.#wrapFunction(name, tool.bind(tools))];
      if (typeof tool.execute === "function")
        return [name, { ...tool, execute: this.#wrapExecute(name, tool.execute.bind(tool)) }];
      throw new CasebookError(
        "usage",
        `The tool ${name} has no execute function, so the guard cannot stop it.`,
        {
          next: "Leave it out of wrap(), and use call() where it is run.",
        },
      );
    });
    return Object.fromEntries(wrapped);
  }

  /** What follows an object of arguments is the host's context. Other parameters are checked as one list. */
  #wrapFunction(name: string, tool: AnyFunction) {
    const apply = (values: unknown[]) => Reflect.apply(tool, undefined, values);
    return (...given: unknown[]) => {
      const [first, ...context] = given;
      const isList = given.length > 1 && !given.every(isObject);
      if (isList) return this.call(name, given, (values) => apply([values].flat()));
      return this.call(name, first, (values) => apply([values, ...context]));
    };
  }

  #wrapExecute(name: string, execute: AnyFunction) {
    return (given: unknown, options?: { readonly messages?: readonly unknown[] }) => {
      this.#addUserMessages(options?.messages ?? []);
      return this.call(name, given, (values) => lastOf(Reflect.apply(execute, undefined, [values, options])));
    };
  }

  /** `injection` must know what the user asked for, also when the host never calls `input`. */
  #addUserMessages(messages: readonly unknown[]): void {
    for (const message of messages) {
      if (!isObject(message) || message.role !== "user") continue;
      const content = userMessageSchema.safeParse(message).data?.content ?? "";
      const text =
        typeof content === "string" ? content : content.flatMap((part) => part.text ?? []).join("\n");
      if (text !== "" && !this.#heard.has(text)) this.#guarded.addUserText(text);
      this.#heard.add(text);
    }
  }
}

/** An AI SDK tool may stream previews of its result. Only the last value is the result, and only it gets out. */
async function lastOf(returned: unknown): Promise<unknown> {
  if (!isAsyncIterable(returned)) return returned;
  let last: unknown;
  for await (const value of returned) last = value;
  return last;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return isObject(value) && Symbol.asyncIterator in value;
}
