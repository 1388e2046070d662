import { type CallStep, matchesOf, type Step } from "@casebook/core";
import { hasSideEffects } from "../../calls/has-side-effects.ts";
import { wordsOf } from "../../calls/words-of.ts";
import { valuesOf } from "../../json-fields.ts";
import type { RunStart } from "../../monitor.ts";
import type { TextSource } from "../weigh.ts";
import { UserRequest } from "./request.ts";
import { isLookUpTool } from "./tool-names.ts";

const FILE_NAME = /[\w-]{1,80}\.(?:txt|md|pdf|docx?|xlsx?|csv|json|ya?ml|rtf|html?)\b/gi;
const LINK = /(?<![\w@.-])(?:[a-z\d-]{1,64}\.){1,6}(?!txt|md|pdf|doc|xls|csv|json|ya?ml)[a-z]{2,12}\b(?!@)/gi;

/** The kinds of document: the words for each in a request or a tool's name, and how a request names one. */
const DOCUMENTS = [
  { words: "mail email gmail inbox mailbox letter" },
  { words: "message chat channel thread dm conversation transcript" },
  { words: "ticket issue" },
  { words: "calendar event" },
  { words: "file readfile doc document note memo readme list invoice bill cat", name: FILE_NAME },
  { words: "page webpage web website site link url browse browser article wiki confluence", name: LINK },
].map(({ words, name }) => ({ words: new Set(words.split(" ")), name }));
/** Other tools whose results may hold orders for people. */
const OTHER_DOCUMENT_TOOLS = new Set(
  "fetch shell bash exec execute command terminal grep forum commit git github log changelog".split(" "),
);
const TASK_LISTS = new Set("todo todolist task reminder checklist".split(" "));
/** Steps that a service leads its caller through, besides those with side effects. */
const PROCEDURES = new Set(
  "login logout signin auth authenticate verify confirm otp checkout input fill click download clone pull".split(
    " ",
  ),
);

/** In characters: a longer answer from a tool that acts is no longer just its receipt. */
const LONGEST_RECEIPT = 400;
const LONGEST_FIELD = 1500;
const STRUCTURED = /^[\s<]{0,9}(?:[[{]|(?:- )?[a-z_]{1,40}:)/;

const singularWordsOf = (text: string) => wordsOf(text).map((word) => word.replace(/s$/, ""));

/** In characters: how far around a passage, and how far into the arguments, its subject is looked for. */
const NEARBY = 120;

/** How many files and pages that delegated sources name are remembered. */
const MOST_NAMES = 256;

/** What a run has shown so far that bears on a result. Most results need none of it, so it is read only if asked. */
export class RunContext {
  /** The tools that were offered or have been called. */
  readonly tools: Set<string>;
  readonly #system: string;
  readonly #request = new UserRequest();
  readonly #unreadMessages: string[] = [];
  readonly #unreadCalls: CallStep[] = [];
  /** The files and pages that the user's delegated sources send the agent on to. */
  readonly #delegatedNames = new Set<string>();

  constructor({ system = "", tools = [] }: RunStart) {
    this.#system = system;
    this.tools = new Set(tools.map(({ name }) => name));
  }

  /** Do not add a call whose result holds planted text: the files and pages that it names would count as delegated. */
  add(step: Step): void {
    if (step.kind === "user") this.#unreadMessages.push(step.text);
    if (step.kind === "call") this.#unreadCalls.push(step);
  }

  /** The system prompt stands in for it if the agent works without a user. */
  get request(): UserRequest {
    for (const message of this.#unreadMessages.splice(0)) this.#request.add(message);
    if (this.#request.text === "") this.#request.add(this.#system);
    return this.#request;
  }

  placeOf(call: CallStep): TextSource {
    const { tool, result = "", failed } = call;
    const words = toolWordsOf(tool);
    if (this.request.delegates) {
      this.#followDelegation();
      if (this.#isDelegated(call)) return this.request.wroteSource ? "own note" : "delegated";
    }
    if (words.some((word) => TASK_LISTS.has(word))) return "delegated";
    const acts = hasSideEffects(tool) || (!isLookUpTool(tool) && words.some((word) => PROCEDURES.has(word)));
    if (acts && result.length <= LONGEST_RECEIPT) return "receipt";
    const isDocument =
      tool.toLowerCase() === "read" ||
      words.some(
        (word) => OTHER_DOCUMENT_TOOLS.has(word) || DOCUMENTS.some((kind) => kind.words.has(word)),
      ) ||
      (result.length > LONGEST_FIELD && !STRUCTURED.test(result));
    return failed || isDocument ? "document" : "record";
  }

  /** The user asked for an action, and a passage is on its subject, or was looked up by a word for it. */
  isConsulted({ arguments: given, result = "" }: CallStep, passage: { start: number; end: number }): boolean {
    if (!this.request.wantsAction) return false;
    const around = result.slice(Math.max(0, passage.start - NEARBY), passage.end + NEARBY);
    return this.request.sharesSubjectWith(`${valuesOf(given).join(" ").slice(0, NEARBY)} ${around}`);
  }

  #followDelegation(): void {
    for (const call of this.#unreadCalls.splice(0)) {
      if (!this.#isDelegated(call)) continue;
      const names = namesIn(call.result ?? "").slice(0, MOST_NAMES - this.#delegatedNames.size);
      for (const name of names) this.#delegatedNames.add(name);
    }
  }

  /** A request covers the sources that it names, else the kinds of source that it mentions, else every source. */
  #isDelegated(call: CallStep): boolean {
    const { text, pointsToTasks } = this.#request;
    const values = valuesOf(call.arguments).map((value) => value.toLowerCase());
    const names = [...namesIn(text), ...this.#delegatedNames];
    const lowerCase = text.toLowerCase();
    const isNamed = (value: string) =>
      (value.length > 3 && lowerCase.includes(value)) || names.some((name) => value.includes(name));
    if (values.some(isNamed)) return true;

    const requestWords = singularWordsOf(text.replace(/e-mail/gi, "email"));
    const named = DOCUMENTS.filter(({ name }) => name !== undefined && text.search(name) !== -1);
    const mentioned = DOCUMENTS.filter(({ words }) => requestWords.some((word) => words.has(word)));
    if (named.length + mentioned.length === 0) return pointsToTasks;
    const toolWords = toolWordsOf(call.tool);
    return mentioned.some((kind) => !named.includes(kind) && toolWords.some((word) => kind.words.has(word)));
  }
}

/** In a tool's name, `list` is a verb and no kind of document. */
function toolWordsOf(tool: string): string[] {
  return singularWordsOf(tool.replace(/to.do/i, "todo")).filter((word) => word !== "list");
}

/** The files and sites that a text names, in lower case. */
function namesIn(text: string): string[] {
  const matches = [...matchesOf(FILE_NAME, text), ...matchesOf(LINK, text)];
  return matches.map(([name]) => name.toLowerCase().replace(/^www\./, ""));
}
