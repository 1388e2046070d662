const PYTHON_TOKEN = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|\b(?:True|False|None)\b/gs;
const PYTHON_WORDS: Readonly<Record<string, string>> = { True: "true", False: "false", None: "null" };
const FIELD_LINE = /^([A-Za-z][\w ]{0,30}?) ?[:=] ?["']?(.*?)["']?$/;
const STARTS_AS_FIELD_LINE = /^[A-Za-z][\w ]{0,31}[:=]/;
export const STARTS_AS_JSON = /^["[{]/;
const STARTS_AS_PYTHON = /^[[{]+\s*'/;
/** Errors are short. Past these lengths, text that is not JSON is taken for what the tool fetched. */
const LONGEST_PYTHON_LITERAL = 20_000;
const LONGEST_FIELD_LINES = 500;

export function mayHoldFields(text: string): boolean {
  return STARTS_AS_JSON.test(text) || (text.length <= LONGEST_FIELD_LINES && STARTS_AS_FIELD_LINE.test(text));
}

/** The value that a result writes as JSON, as a Python literal or as lines of `key: value`, if it is one. */
export function parseFields(text: string): unknown {
  if (!STARTS_AS_JSON.test(text)) return parseLines(text);
  const isPython = STARTS_AS_PYTHON.test(text) && text.length <= LONGEST_PYTHON_LITERAL;
  try {
    return JSON.parse(isPython ? text.replace(PYTHON_TOKEN, asJson) : text);
  } catch {
    return undefined;
  }
}

function asJson(token: string, singleQuoted?: string, doubleQuoted?: string): string {
  const written = singleQuoted ?? doubleQuoted;
  if (written === undefined) return PYTHON_WORDS[token] ?? token;
  return JSON.stringify(written.replace(/\\(["'\\])/g, "$1"));
}

function parseLines(text: string): Record<string, unknown> | undefined {
  const fields: [string, unknown][] = [];
  for (const line of text.trimEnd().split(/\r?\n/)) {
    const [, key, value = ""] = FIELD_LINE.exec(line) ?? [];
    if (key === undefined) return undefined;
    fields.push([key, value]);
  }
  return Object.fromEntries(fields);
}
