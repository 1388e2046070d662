import { isNode, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { CasebookError } from "../casebook-error.ts";
import { formatPath } from "./describe-issues.ts";

/** Mistakes that the YAML reader's own messages do not name. */
const CAUSES = [
  [/^```/m, "Remove the ``` lines around the text."],
  [/^[ \t]*\/\//m, "Start a comment with #, and not with //."],
  [/^ *\t/m, "Indent YAML with spaces, and not with tabs."],
  [/: *>=? *\d/, "Write a comparison as { above: 500 } or { min: 500 }."],
] as const;

/** As numbers, a code such as 02134, +4420 and a long account number would change, and then match nothing. */
const NUMBER_MEANT_AS_TEXT = /^(?:0\w+|\+\d+|\d{16,})$/;

/** Reads a policy, a pattern pack or a plan. Its error gives the line of each mistake. */
export function parseRuleFile<Value>(path: string, saved: string, schema: z.ZodType<Value>): Value {
  // Text pasted from a page has no-break spaces.
  const text = saved.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  // JSON is YAML too, and this reader refuses a repeated key where JSON.parse would drop a rule.
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number) => `line ${lineCounter.linePos(offset).line}`;

  const mistakes = [...document.errors, ...document.warnings].map(({ code, pos, message }) => {
    return `${lineAt(pos[0])}: ${code === "MULTIPLE_DOCS" ? "a file holds one policy, pack or plan" : message}`;
  });
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "number" && NUMBER_MEANT_AS_TEXT.test(scalar.source ?? ""))
        scalar.value = scalar.source;
    },
    Alias(_, alias) {
      if (alias.resolve(document) !== undefined) return;
      mistakes.push(`${lineAt(alias.range?.[0] ?? 0)}: put a value that starts with * in quotes`);
    },
  });
  if (mistakes.length > 0) {
    throw new CasebookError("malformed_file", `${path} is not valid YAML or JSON.`, {
      problems: mistakes,
      next: CAUSES.find(([shape]) => shape.test(text))?.[1],
    });
  }
  const parsed = schema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;

  const problems = parsed.error.issues.map((issue) => {
    const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    // A missing key has no place of its own, so it takes that of the nearest value around it.
    const nodes = keys.map((_, index) => document.getIn(keys.slice(0, index + 1), true));
    const line = lineAt(nodes.findLast(isNode)?.range?.[0] ?? 0);
    const place = issue.path.length > 0 ? `${line}, ${formatPath(issue.path)}` : line;
    const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
    return `${place}: ${message.replace(/^Invalid input: /, "")}`;
  });
  throw new CasebookError("malformed_file", `${path} is malformed.`, { problems });
}
