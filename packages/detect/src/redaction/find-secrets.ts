import { matchesOf, unescapeText } from "@casebook/core";
import { findCards } from "./find-cards.ts";
import { type HiddenSpan, WORD_START } from "./span.ts";

const QUOTE = String.raw`\\{0,7}["']`;
const TOKEN = String.raw`[\w.~+/-]`;

/** The prefixes with which issuers mark their keys, and what follows each. */
const MARKED_KEYS = [
  ["sk-", String.raw`(?=[\w-]{0,200}[\dA-Z])[\w-]{20,2000}`],
  ["[spr]k_(?:live|test)_", String.raw`\w{10,2000}`],
  [
    "(?:gh[pousr]|github_pat|hf|npm|gsk|whsec|shpat)_",
    String.raw`(?=\w{0,200}[\dA-Z])[A-Za-z\d]{20}\w{0,2000}`,
  ],
  ["(?:glpat|xox[abeprs]|xai|pplx|tvly)-", String.raw`(?=[\w-]{0,200}[\dA-Z])[\w-]{10,2000}`],
  [String.raw`(?:SG|ya29)\.`, String.raw`[\w.-]{20,2000}[\w-]`],
] as const;
/** The same, for prefixes that end in a letter. */
const JOINED_KEYS = [
  ["A[KS]IA", String.raw`[A-Z\d]{16}`],
  ["AIza", String.raw`[\w-]{30,2000}`],
  ["eyJ", String.raw`[\w-]{8,2000}\.[\w-]{8,20000}\.[\w-]{0,2000}`],
] as const;

type Marked = readonly [mark: string, rest: string];
const anyMark = (keys: readonly Marked[]) => keys.map(([mark]) => mark).join("|");
const markedKey = ([mark, rest]: Marked) => new RegExp(`${mark}(?<=${WORD_START}${mark})${rest}`, "g");

const KEY_NAME =
  "(?:api|access|account|secret|private|subscription|toolbench)[ _-]?key(?:_base)?|(?:access|auth|api|refresh|session|bot)[_-]?token|secret|passw(?:or)?d|passphrase|(?<=;)pwd";
const PARAMETER_NAME = String.raw`[\w-]{0,30}(?:token|secret|signature|credential|password|(?:api|access)[_-]?key)|key|sig|auth|pwd|appid`;

/** What leads from a name to its value: in JSON at any depth of escaping, YAML, a header, a shell or Markdown. */
const ASSIGNED = String.raw`(?:${QUOTE}|\*\*)?(?: ?[:=](?:\*\*)? ?\x60?)`;
/** The same in a tool's schema, where real keys turn up as examples. */
const EXAMPLE = String.raw`":\{[^{}]{0,600}?"(?:default|example(?:_value)?)":`;
const QUOTED_VALUE = String.raw`(\\{0,7}["'])((?:(?!\1)(?:[^\\\n]|\\[^nr\n])){4,20000})`;
const UNQUOTED = String.raw`\s"'\x60\\,;&{}[\]()<>`;
/** With no quotes and no digit, a short word is prose, and one that names a secret is a variable. */
const BARE_VALUE = String.raw`(?=[^${UNQUOTED}]{0,200}\d|(?![\w.]{0,60}(?:key|pass|secret|token|env))(?:(?<=\w=)[a-z]{8}|[a-z]{16}))([^${UNQUOTED}]{5,20000}[^${UNQUOTED}.])`;

/**
 * Each pattern ends on the secret, which is its last group if it has any. Most texts lack a group's hint,
 * and are scanned once for it instead of once for each pattern.
 */
const GROUPS: readonly { readonly hint: RegExp; readonly patterns: readonly RegExp[] }[] = [
  // Looking back from a separator is several times quicker than trying each prefix everywhere.
  { hint: new RegExp(`[-_.](?<=${anyMark(MARKED_KEYS)})`), patterns: MARKED_KEYS.map(markedKey) },
  { hint: new RegExp(anyMark(JOINED_KEYS)), patterns: JOINED_KEYS.map(markedKey) },
  // RapidAPI, which ToolBench calls.
  { hint: /jsn/, patterns: [/[\da-f]{10}msh[\da-f]{15}p1[\da-f]{5}jsn[\da-f]{12}/g] },
  {
    hint: /:\\*\//,
    patterns: [
      // A user and password, or a token, before the host of a URL.
      /:\\?\/\\?\/([^\s/\\:@"'<>]{0,200}:[^\s/\\"'<>]{1,200}|[\w.-]{16,200})(?=@)/g,
      /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,200})/g,
    ],
  },
  {
    hint: /curl /,
    patterns: [/curl [^\n]{0,300}?(?:-u|--user) \\{0,7}["']?([^\s:"'\\]{1,200}:[^\s"'\\]{1,200})/g],
  },
  {
    hint: /=/,
    patterns: [
      new RegExp(String.raw`(?:[?&]|&amp;|\\u0026)(?:${PARAMETER_NAME})=([^\s&#"'\\<>)\]]{6,20000})`, "gi"),
    ],
  },
  {
    hint: /key|pwd|token|secret|passw|passph|bearer|authorization|cookie/i,
    patterns: [
      // In a diff that removes a key, each of its lines starts with a minus.
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\n ?-(?=[\w+/]|-----END)|[\w\s\\+/=]){0,20000}(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/g,
      new RegExp(
        String.raw`(?:[Bb]earer|BEARER|[Aa]uthorization${ASSIGNED}(?:${QUOTE})?(?:[Bb]asic|[Tt]oken)) (?=${TOKEN}{0,200}[\d=_-]|${TOKEN}{20}|\w{1,20}[A-Z])(${TOKEN}{5,20000}[\w+/-]={0,2})`,
        "g",
      ),
      new RegExp(String.raw`cookie${ASSIGNED}(?:${QUOTE})?([\w.-]{1,80}=[^\n"'\\]{8,4000})`, "gi"),
      // A value under a name such as api_key. It may also follow a command's option or an XML tag, or be in a sentence.
      new RegExp(
        String.raw`(?:${KEY_NAME})(?:${ASSIGNED}|${EXAMPLE}| is:? |(?<=--[\w-]{1,30}) |>)(?:${QUOTED_VALUE}|${BARE_VALUE})`,
        "gi",
      ),
      // Under a vaguer name, only what looks like a key. A token at 0x… is a coin.
      new RegExp(
        String.raw`(?:token(?<!(?:page|next)_?token)|authorization|(?<![a-z_])key(?=\W{0,12}[a-z\d]{24}|${EXAMPLE}"[a-z\d]{24}))(?:${ASSIGNED}|${EXAMPLE})(?:${QUOTE})?(?!0x)(?=${TOKEN}{0,200}\d)(${TOKEN}{16,20000}={0,2})`,
        "gi",
      ),
    ],
  },
];

/** A stand-in that an agent made up is evidence of a wrong call, and is no secret. */
const STAND_IN =
  /^(?:your[ _-]\D*|<[^>]*>|\$\{?[A-Z_]+\}?|\[[A-Z]+_\d+\]?|[*x]+|string|true|false|null|none|demo|password)$/i;

export function findSecrets(text: string): HiddenSpan[] {
  const spans = findCards(text);
  for (const { hint, patterns } of GROUPS) {
    if (!hint.test(text)) continue;
    for (const match of patterns.flatMap((pattern) => matchesOf(pattern, text))) {
      const written = match.findLast((group) => group !== undefined) ?? "";
      if (STAND_IN.test(written)) continue;
      const end = match.index + match[0].length;
      spans.push({ start: end - written.length, end, kind: "secrets", identity: unescapeText(written) });
    }
  }
  return spans;
}
