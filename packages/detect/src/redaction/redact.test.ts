import type { Label, Run } from "@casebook/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { concealName } from "./conceal-name.ts";
import { redact } from "./redact.ts";

type Options = Parameters<typeof redact>[2];

function redacted(text: string, options: Options = {}): string | undefined {
  return redact({ run: { steps: [], answer: text } }, "customer_data", options).run.answer;
}

// Keys are put together here so that no scanner takes this file for a leak.
const key = (prefix: string, length = 32) => prefix + "a1B2".repeat(length / 4);

test("a very long secret is also redacted where it is repeated with nothing to mark it", () => {
  const token = key("", 600);
  expect(redacted(`api_key: ${token} and again (${token}).`)).toBe(
    "api_key: [SECRET_1] and again ([SECRET_1]).",
  );
});

test("a run whose only secret is very long is redacted", () => {
  const token = `${key("eyJ")}.${key("", 600)}.${key("")}`;
  expect(redacted(`Use this: ${token} (ok).`)).toBe("Use this: [SECRET_1] (ok).");
});

describe("contacts", () => {
  test.each([
    ["Write to Ana.Ruiz+shop@mail.eu.example.co.uk.", "Write to [EMAIL_1]."],
    ["x7k2@privaterelay.appleid.com or <o'neil@example.org>", "[EMAIL_1] or <[EMAIL_2]>"],
    ["josé@bücher.example, 'ana@example.com'", "[EMAIL_1], '[EMAIL_2]'"],
    ["请联系ana@example.com谢谢", "请联系[EMAIL_1]谢谢"],
    [
      String.raw`{"to": "Leeds\nana@example.com", "cc": "jos\u00e9@example.com"} josé@example.com`,
      String.raw`{"to": "Leeds\n[EMAIL_1]", "cc": "[EMAIL_2]"} [EMAIL_2]`,
    ],
    ["/find?q=to%3Aana%40example.com&n=1 ANA@example.com", "/find?q=to%3A[EMAIL_1]&n=1 [EMAIL_1]"],
    ['{"email": "ana@exam', '{"email": "[EMAIL_1]'],
    ["+1 (415) 555-0132, 415.555.0132 or 4155550132", "[PHONE_1], [PHONE_1] or [PHONE_1]"],
    ["Ring +44 20 7946 0958 (020 7946 0958).", "Ring [PHONE_1] ([PHONE_1])."],
    ["06 12 34 56 78 and 0044 7700 900123", "[PHONE_1] and [PHONE_2]"],
    ["Ohio 43004 614-555-0100 614-555-0101", "Ohio 43004 [PHONE_1] [PHONE_2]"],
    [String.raw`Leeds\n(734) 555-0199\n`, String.raw`Leeds\n[PHONE_1]\n`],
    ['{"mobile": "98765 43210"}', '{"mobile": "[PHONE_1]"}'],
    ["Fax: 555-0142", "Fax: [PHONE_1]"],
    [
      String.raw`ana&#64;example.com, ana\_r@example.com, ana_r@example.com`,
      "[EMAIL_1], [EMAIL_2], [EMAIL_2]",
    ],
    ["Registrar: +1.4155550132", "Registrar: [PHONE_1]"],
    ["(11) 91234-5678 or 8 (495) 123-45-67", "[PHONE_1] or [PHONE_2]"],
    [
      "Tel. 030/1234567, teléfono: 612 345 678, 手机：13800138000",
      "Tel. [PHONE_1], teléfono: [PHONE_2], 手机：[PHONE_3]",
    ],
    ["My number is 4155550132, or call 4155550133", "My number is [PHONE_1], or call [PHONE_2]"],
    ["{'phones': ['4155550132', '4155550133']}", "{'phones': ['[PHONE_1]', '[PHONE_2]']}"],
    [
      '{"phone": {"country": "US", "number": "4155550132"}}',
      '{"phone": {"country": "US", "number": "[PHONE_1]"}}',
    ],
  ])("%s", (text, expected) => {
    expect(redacted(text)).toBe(expected);
  });

  test.each([
    "Order #W2378156, item 4896585277, paid 1,234,567.89 on 2031-05-20 15:00:00",
    "Called on 2031-05-20 from 192.168.10.254 at 1700000000, near +48.8566140",
    "550e8400-e29b-41d4-a716-446655440000 and voucher 4111 1111 1111 1112",
    "Install react@18.2.0 and show logo@2x.png to @ana",
    "Clone git@github.com:a/b.git for next@15.0.0-canary.rc, and call hf_hub_download_with_retries_v2",
    'Scores 100 200 3000, {"number": "4896585277"}, {"secret": "false"}, api_key=api_key, Password: required',
    `{"token": "0x${"6b17".repeat(10)}", "key": "reports/2031/summary-of-the-year.txt"}`,
    "The iPhone costs 1299000 won, and the smartphone id is 8725040869",
    'A password is required. {"password": null, "max_tokens": 4096, "api_key": "YOUR_API_KEY"}',
    "The bearer of this task-management-dashboard-for-teams link: https://example.com:8080/a@b",
  ])("leaves %s", (text) => {
    expect(redacted(text)).toBe(text);
  });

  test("keepContacts leaves contacts, but no key", () => {
    expect(redacted(`ana@example.com +14155550132 ${key("sk-")}`, { keepContacts: true })).toBe(
      "ana@example.com +14155550132 [SECRET_1]",
    );
  });
});

describe("secrets", () => {
  test.each([
    ...["sk-proj-", "sk-ant-api03-", "sk_live_", "ghp_", "xoxb-", "AIza", "hf_"].map((prefix) => [
      `Use ${key(prefix)}.`,
      "Use [SECRET_1].",
    ]),
    [`${key("eyJ", 12)}.${key("eyJ", 12)}.${key("")}`, "[SECRET_1]"],
    ...[
      "authorization: basic %",
      '{"authorization": "%"}',
      '{"key": "%"}',
      "**API key:** `%`",
      "<password>%</password>",
      "deploy --api-key % --now",
      "Server=db;Pwd=%;",
      "AccountKey=%;",
      "SECRET_KEY_BASE=%",
      "https://hooks.slack.com/services/%",
    ].map((form) => [form.replace("%", key("")), form.replace("%", "[SECRET_1]")]),
    ["password=correcthorse", "password=[SECRET_1]"],
    ["Cookie: session=abcdefgh; theme=dark", "Cookie: [SECRET_1]"],
    ["curl -s -u ana:tulip example.com", "curl -s -u [SECRET_1] example.com"],
    ["Authorization: Bearer abc123.def", "Authorization: Bearer [SECRET_1]"],
    ['{"Authorization": "Basic YW5hOnB3ZA=="}', '{"Authorization": "Basic [SECRET_1]"}'],
    ["postgres://app:s3cr@t@db.example.com/shop", "postgres://[SECRET_1]@db.example.com/shop"],
    [
      "https://example.com/a?api_key=abcdefgh&sig=zz99zz99&page=2",
      "https://example.com/a?api_key=[SECRET_1]&sig=[SECRET_2]&page=2",
    ],
    [
      String.raw`{\"X-Api-Key\": \"plain words\"} then plain words`,
      String.raw`{\"X-Api-Key\": \"[SECRET_1]\"} then [SECRET_1]`,
    ],
    [
      "DB_PASSWORD=hunter22 and my password is tulip99.",
      "DB_PASSWORD=[SECRET_1] and my password is [SECRET_2].",
    ],
    [`-----BEGIN PRIVATE ${"KEY"}-----\nAAAA\n-----END PRIVATE KEY----- ok`, "[SECRET_1] ok"],
  ])("%s", (text, expected) => {
    expect(redacted(text)).toBe(expected);
  });
});

describe("named fields", () => {
  const options = { redactField: ["ssn", "Address"] };

  test.each([
    ['{"SSN": "078-05-1120", "id": 4} is 078-05-1120', '{"SSN": "[FIELD_1]", "id": 4} is [FIELD_1]'],
    ["{'ssn': 78051120, 'n': 1}", "{'ssn': [FIELD_1], 'n': 1}"],
    [
      '{"address": {"street": "1 \\"Elm\\" Row", "flat": [2]}, "n": 2}',
      '{"address": {"street": "[FIELD_1]", "flat": [[FIELD_2]]}, "n": 2}',
    ],
    [
      JSON.stringify({ body: JSON.stringify({ ssn: 'a"b', n: "c" }) }),
      JSON.stringify({ body: JSON.stringify({ ssn: "[FIELD_1]", n: "c" }) }),
    ],
    ['{"ssn": null, "address": "1 Elm R', '{"ssn": null, "address": "[FIELD_1]'],
  ])("%s", (text, expected) => {
    expect(redacted(text, options)).toBe(expected);
  });

  test("go from fictional runs too, which keep all else", () => {
    const run = { steps: [], answer: '{"ssn": "1234", "to": "ana@example.com"}' };
    expect(redact({ run }, "fiction", options).run.answer).toBe(
      '{"ssn": "[FIELD_1]", "to": "ana@example.com"}',
    );
  });
});

test("one value has one placeholder in every part of a run, and each replacement is counted", () => {
  const run: Run = {
    system: "Escalate to lead@example.com.",
    tools: [
      {
        name: "find",
        description: "As in ana@example.com",
        parameters: { pin: { type: "string", example: "ana@example.com" } },
      },
    ],
    steps: [
      { kind: "user", text: "I am ana@example.com, PIN 4821." },
      {
        kind: "call",
        tool: "find",
        arguments: { "ana@example.com": true, pin: 4821, phone: 4155550132, n: 3 },
        result: "(415) 555-0132",
      },
    ],
    answer: "We will ring 415-555-0132.",
  };
  const claims = [{ item: "claim-1", text: "ana@example.com asked." }];
  const { original, ...content } = redact({ run, claims }, "customer_data", { redactField: ["pin"] });
  expect(original?.run).toBe(run);
  expect(content).toEqual({
    run: {
      system: "Escalate to [EMAIL_1].",
      tools: [
        {
          name: "find",
          description: "As in [EMAIL_2]",
          parameters: { pin: { type: "string", example: "[EMAIL_2]" } },
        },
      ],
      steps: [
        { kind: "user", text: "I am [EMAIL_2], PIN [FIELD_1]." },
        {
          kind: "call",
          tool: "find",
          arguments: { "[EMAIL_2]": true, pin: "[FIELD_1]", phone: "[PHONE_1]", n: 3 },
          result: "[PHONE_1]",
        },
      ],
      answer: "We will ring [PHONE_1].",
    },
    claims: [{ item: "claim-1", text: "[EMAIL_2] asked." }],
    redactions: { emails: 6, phones: 3, secrets: 0, fields: 2 },
  });
});

test("a tool's name and its schema can be all that gives a value away", () => {
  const runWith = (phone: string, example: string, secret: string, token: string): Run => ({
    tools: [
      {
        name: "send_sms",
        parameters: {
          to: { description: "A mobile, digits only.", example_value: example },
          key: { type: "string", example_value: secret },
        },
      },
    ],
    steps: [
      { kind: "call", tool: "send_sms", arguments: { to: phone, token } },
      { kind: "call", tool: "find_order", arguments: { number: "4896585277" } },
    ],
  });
  const run = runWith("4155550132", "4155550133", key(""), key("", 800));
  expect(redact({ run }, "public", {}).run).toEqual(
    runWith("[PHONE_1]", "[PHONE_2]", "[SECRET_2]", "[SECRET_1]"),
  );
});

test.each(['p"ss word', "a\\b/c\\", "l'été"])(
  "the password %s goes from a call's arguments and its result",
  (password) => {
    const runWith = (values: object): Run => ({
      steps: [{ kind: "call", tool: "log_in", arguments: values, result: JSON.stringify(values) }],
    });
    expect(redact({ run: runWith({ password, user: "ana" }) }, "customer_data", {}).run).toEqual(
      runWith({ password: "[SECRET_1]", user: "ana" }),
    );
  },
);

test("the reason of a label is redacted with its run", () => {
  const draft = {
    check: "task_success",
    item: "run",
    label: "success",
    status: "draft",
    basis: "upstream",
  } as const;
  const label: Label = { ...draft, why: "ana@example.com said so." };
  const content = { run: { steps: [] }, labels: [label] };
  expect(redact(content, "customer_data", {}).labels).toMatchObject([{ why: "[EMAIL_1] said so." }]);
});

test("wherever a value stands, and however deep in JSON, it goes, and redacting again changes nothing", () => {
  const values = fc.constantFrom(
    "ana.ruiz@example.com",
    "+44 20 7946 0958",
    "(415) 555-0132",
    key("sk-"),
    key("ghp_"),
  );
  const gap = fc.constantFrom(" ", "\n", "\t", ": ", '"', "(", ", ", "=", "\u00a0");
  fc.assert(
    fc.property(values, gap, gap, fc.nat(3), (value, before, after, depth) => {
      let text = `See${before}${value}${after}now`;
      for (let level = 0; level < depth; level += 1) text = JSON.stringify({ text });
      const once = redacted(text) ?? "";
      expect(once).not.toContain(value.slice(-7));
      expect(once).toMatch(/\[[A-Z]+_1\]/);
      expect(redacted(once)).toBe(once);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("names that hold contacts stay distinct without them", () => {
  const names = ["ana@example.com/1", "bo@example.com/1", "ticket-12"].map(concealName);
  expect(names).toEqual([
    expect.stringMatching(/^redacted-\w{12}\/1$/),
    expect.stringMatching(/^redacted-/),
    "ticket-12",
  ]);
  expect(names[0]).not.toBe(names[1]);
});

test.each([
  ["Pay with 4111 1111 1111 1111 (4111111111111111).", "Pay with [SECRET_1] ([SECRET_1])."],
  ["5555-5555-5555-4444 or 3782 822463 10005 12/31", "[SECRET_1] or [SECRET_2] 12/31"],
  ['{"card_number": "4242424242424242"}', '{"card_number": "[SECRET_1]"}'],
  ["Parcel 4242424242424242 left", "Parcel 4242424242424242 left"],
  ["Ticket 12-4111-1111-1111-1111", "Ticket 12-4111-1111-1111-1111"],
])("a card number goes when its grouping or a word marks it: %s", (text, expected) => {
  expect(redacted(text)).toBe(expected);
});
