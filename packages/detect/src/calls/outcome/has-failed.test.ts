import { expect, test } from "vitest";
import { failureTest, hasCallFailed, readOutcome } from "./has-failed.ts";

const outcomeOf = (result: string, failed?: boolean, tool = "check_account") =>
  readOutcome({ tool, result, failed });

test.each([
  "Error: no such order",
  "  error executing tool track",
  "ValueError('bad date')",
  "requests.exceptions.HTTPError: 500",
  "Traceback (most recent call last):\n  File",
  "An error occurred while running the tool.",
  "Failed to connect",
  "The call was denied, and was not made.\nrefunds: Rule 1",
  "Denial: The call was denied, and was not made.",
  "Unknown action ask",
  "404 Not Found",
  "HTTP/1.1 503 Service Unavailable",
  "Exit code 2\nno rule to make target",
  '# var_0 = "Error: no shelf named four"',
  '"Error: in quotes"',
  "[ERROR] no route",
  "<tool_use_error>No such file</tool_use_error>",
  "status: error\nmessage: no",
  '{"error": "rate limit"}',
  '{"error": {"code": 7}}',
  '{"Error": "no"}',
  '{"errorMessage": "no"}',
  '{"content": [], "isError": true}',
  '{"success": false}',
  "{'success': False, 'note': \"it's closed\"}",
  '{"status": "error"}',
  '{"status": "ERROR", "message": "verification failed"}',
  '{"response_status": "Error", "message": "no such shelf"}',
  '{"status": "failed", "reason": "wrong pin"}',
  '{"statusCode": 500, "message": "Internal Server Error"}',
  '{"code": 403, "message": "go away"}',
  '{"detail": "Not Found"}',
  '{"detail": "Not authenticated"}',
  '[{"error": "denied"}]',
  '{"__type": "AccessDeniedException", "message": "no"}',
  '{"ResponseMetadata": {"HTTPStatusCode": 500}}',
  '{"jsonrpc": "2.0", "result": {"error": "denied"}}',
  '{"data": null, "errors": [{"message": "no"}]}',
  '{"stdout": "", "stderr": "NameError", "return_code": 1}',
  '{"output": "", "exitCode": 127}',
  '[{"type": "text", "text": "Error: no"}]',
  '{"statusCode": 200, "body": "{\\"error\\": \\"denied\\"}"}',
  `{"error": "", "response": "{'message': 'size must be an integer'}"}`,
])("%j is a failure, even if the source says that nothing was thrown", (result) => {
  expect([outcomeOf(result), outcomeOf(result, false)]).toEqual([true, true]);
  expect(hasCallFailed({ tool: "check_account", result })).toBe(true);
});

test.each([
  "Order 7 was not found",
  "Permission denied",
  "Error rate is 2%",
  '{"status": "failed", "payment": 7}',
  '{"status": 404}',
  '{"error": 0.02}',
  '{"data": {}, "errors": ["partial"]}',
])("%j may be either, and stays open", (result) => expect(outcomeOf(result)).toBeUndefined());

test.each([
  "",
  "[]",
  "Shipped",
  "Terror: a film",
  "404 Elm Street",
  '{"error": null, "errors": []}',
  '{"error": "", "response": "[]"}',
  '[{"id": 7, "error": "in a row"}]',
  '[{"error": "in a row"}, {"error": "in the next"}]',
  "No errors found.",
  '{"city": "Austin", "state": "TX"}',
  '{"message": "No results"}',
  '{"message": "Finished with no error"}',
  '{"statusCode": 200, "zip_code": 500}',
  '{"stderr": "warning", "return_code": 0}',
  '{"from": "a", "subject": "b", "body": "Error: my printer is broken"}',
  `${"text ".repeat(40)}error`,
])("%j worked", (result) => expect(outcomeOf(result)).toBe(false));

test("a flag that is set settles it, and one that is unset outweighs a hint", () => {
  expect(outcomeOf("Shipped", true)).toBe(true);
  expect(outcomeOf("Order 7 was not found", false)).toBe(false);
});

test("an error that a tool may have fetched is open when the source says that the call worked", () => {
  expect(outcomeOf("Error: disk full", false, "read_log")).toBeUndefined();
  expect(outcomeOf("Error: disk full", undefined, "read_log")).toBe(true);
  expect(hasCallFailed({ tool: "read_log", result: "Error: disk full" })).toBeUndefined();
});

test.each([
  ["get_payment", '{"id": 7, "status": "declined"}', false],
  ["charge_card", '{"id": 7, "status": "declined"}', true],
  ["verify_identity", '{"id": 7, "status": "failed"}', undefined],
  ["verify_identity", '{"status": "FAILED"}', true],
  ["verify_identity", '{"state": "failed"}', true],
  ["verify_identity", '{"data": {"verify": {"error": {"code": "E1"}}}}', true],
  ["verify_identity", '{"fault": {"faultstring": "Invalid token"}}', true],
  ["verify_identity", '{"verified": true, "lastLogin": {"status": "failed"}}', false],
  ["job_status", '{"status": "failed"}', undefined],
  ["get_server", '{"name": "db", "state": "error"}', false],
  ["get_payment", '{"payment": {"status": "failed", "reason": "no funds"}}', false],
  ["reject_claim", '{"id": 7, "status": "rejected"}', false],
])("from %s, %s gives failed: %s", (tool, result, failed) => {
  expect(outcomeOf(result, false, tool)).toBe(failed);
});

test("an outcome that is not known never becomes a success", () => {
  expect(hasCallFailed({ tool: "pay", result: "ok" })).toBeUndefined();
  expect(readOutcome({ tool: "pay", result: '{"amo', cut: true })).toBeUndefined();
});

test("a user's patterns add failures for the tools that they name", () => {
  const hasFailed = failureTest({
    failures: { "ledger_*": ["^NAK\\b"], slow: ["^(a+)+$"] },
    timeLimitMs: 200,
  });
  const outcome = (tool: string, result: string) => hasFailed({ tool, result, failed: false });
  expect([outcome("ledger_post", "nak 12"), outcome("ledger_post", "ACK"), outcome("other", "NAK")]).toEqual([
    true,
    false,
    false,
  ]);
  expect(outcome("slow", `${"a".repeat(80)}!`)).toBeUndefined();
});
