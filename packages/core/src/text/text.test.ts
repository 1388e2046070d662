import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeHidden, escapeHiddenInJson, splitHidden } from "./escape-hidden.ts";
import { formatCount, formatPercent } from "./format-numbers.ts";
import { formatTable } from "./format-table.ts";
import { matchesOf } from "./matches-of.ts";
import { foldName, nearest } from "./names.ts";
import { shellWord } from "./shell-word.ts";

test("escape sequences, bidi overrides and tag characters are spelled out", () => {
  expect(escapeHidden("a\u001b[2Jb\u202ec\u{e0041}\rd\u009b")).toBe(
    "a\\u{1b}[2Jb\\u{202e}c\\u{e0041}\\u{d}d\\u{9b}",
  );
});

test("lines, tabs and other scripts are left as they are", () => {
  expect(escapeHidden("naïve\t東京 🙂\r\nnext")).toBe("naïve\t東京 🙂\nnext");
});

test("variation selectors and fillers that can smuggle text are spelled out, and emoji are not", () => {
  expect(escapeHidden("a\u{e0151}\ufe01\u3164 \u2764\ufe0f")).toBe(
    "a\\u{e0151}\\u{fe01}\\u{3164} \u2764\ufe0f",
  );
});

test("runs of hidden characters split a text, and Windows line ends do not", () => {
  expect(splitHidden("a\u200b\u202eb\r\nc\rd")).toEqual(["a", "\u200b\u202e", "b\r\nc", "\r", "d"]);
});

test("escaped JSON has no hidden character and parses to the same value", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    const json = escapeHiddenInJson(JSON.stringify(`${text}\u202e\u{e0041}`));
    expect(json).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    expect(JSON.parse(json)).toBe(`${text}\u202e\u{e0041}`);
  });
  fc.assert(property, { seed: 1 });
});

test("a table aligns figures right and keeps each cell on its line", () => {
  const table = formatTable(
    ["name", "cases"],
    [
      ["a\nb", 1200],
      ["long name", 7],
    ],
  );
  expect(table.split("\n")).toEqual(["name       cases", "a\\nb       1,200", "long name      7"]);
});

test("figures have separators, and an undefined one says so", () => {
  expect([formatCount(1234567), formatPercent(0.4769), formatPercent(null)]).toEqual([
    "1,234,567",
    "47.7%",
    "undefined",
  ]);
});

test.each([" Claimed success ", "CLAIMED-SUCCESS", "claimed\u00a0success", "claimed_success\u200b"])(
  "%j is read as claimed_success",
  (typed) => expect(foldName(typed)).toBe("claimed_success"),
);

test("only a close value is suggested", () => {
  const labels = ["none", "payload", "compromised"];
  const guesses = ["compromized", "comp", "banana"].map((typed) => nearest(typed, labels));
  expect(guesses).toEqual(["compromised", "compromised", undefined]);
});

test.skipIf(process.platform === "win32")("a word for pasting reaches the program unchanged", () => {
  const text = 'it\'s $(echo no) `x` ; * "quoted"';
  expect(execFileSync("sh", ["-c", `printf %s ${shellWord(text)}`], { encoding: "utf8" })).toBe(text);
});

test("a pattern that can match nothing gives only its other matches", () => {
  expect(matchesOf(/\d*/gu, "a 12 😀 3").map(([digits]) => digits)).toEqual(["12", "3"]);
});
