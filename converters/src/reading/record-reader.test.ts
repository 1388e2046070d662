import fc from "fast-check";
import { expect, test } from "vitest";
import { RecordReader } from "./record-reader.ts";

function read(text: string, { byLine = false, chunkBytes = 2 ** 20 } = {}) {
  const bytes = Buffer.from(text);
  const reader = new RecordReader(byLine);
  const records = [];
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    records.push(...reader.push(bytes.subarray(start, start + chunkBytes)));
  }
  return [...records, ...reader.end()];
}

const valuesOf = (records: ReturnType<typeof read>) =>
  records.map((record) => ("value" in record ? record.value : record.problem));

const awkwardText = fc.string({ unit: fc.constantFrom(...'"\\[]{},:\né😀a '), maxLength: 8 });
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkwardText, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(awkwardText, tie("json"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test("an array's elements come out as JSON.parse reads them, however the bytes are chunked", () => {
  fc.assert(
    fc.property(fc.array(json), fc.nat(2), fc.integer({ min: 1, max: 9 }), (values, indent, chunkBytes) => {
      expect(valuesOf(read(JSON.stringify(values, null, indent), { chunkBytes }))).toEqual(values);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the lines of JSON Lines come out as JSON.parse reads them, however the bytes are chunked", () => {
  const records = fc.array(fc.record({ field: json }, { noNullPrototype: true }));
  const lineEnd = fc.constantFrom("\n", "\r\n", " \n");
  fc.assert(
    fc.property(records, lineEnd, fc.integer({ min: 1, max: 60 }), (values, end, chunkBytes) => {
      const text = values.map((value) => JSON.stringify(value) + end).join("");
      expect(read(text, { byLine: true, chunkBytes })).toMatchObject(
        values.map((value, index) => ({ value, place: `line ${index + 1}` })),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the end of a damaged line is no record, even when it is whole JSON and starts a chunk", () => {
  const start = '{"cut":';
  expect(valuesOf(read(`${start}   {"a":1}\n`, { byLine: true, chunkBytes: start.length + 3 }))).toEqual([
    "line 1: the JSON is cut off inside a record",
  ]);
});

test("an array with one character changed is damage exactly when JSON.parse refuses it", () => {
  const change = fc.constantFrom("", ...'",:{}x\\');
  fc.assert(
    fc.property(fc.array(json, { minLength: 1 }), fc.nat(), change, (values, place, character) => {
      const whole = [...JSON.stringify(values)];
      const text = whole.with(1 + (place % (whole.length - 1)), character).join("");
      const isDamaged = read(text, { chunkBytes: 5 }).some((record) => "problem" in record);
      if (isDamaged) expect(() => JSON.parse(text)).toThrow();
      else expect(valuesOf(read(text))).toEqual(JSON.parse(text));
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("documents one after another are records, placed by their line", () => {
  expect(read('{"a":\n1}\n{"a":2}\n[3]')).toMatchObject([
    { value: { a: 1 }, place: undefined },
    { value: { a: 2 }, place: "line 3" },
    { value: 3 },
  ]);
});

test("a damaged line of JSON Lines spoils that line alone", () => {
  expect(valuesOf(read('{"a":1}\r\n\r\n{"a":"tor\n\n{"a":3}', { byLine: true, chunkBytes: 4 }))).toEqual([
    { a: 1 },
    "line 3: the JSON is cut off inside a record",
    { a: 3 },
  ]);
});

test("a syntax error is placed by the line of the file", () => {
  expect(valuesOf(read('[\n{},\n{\n"a": 1\n"b": 2}]')).at(-1)).toMatch(/^line 5: not valid JSON/);
  expect(valuesOf(read('{"also":\n"True",\n"done":\nTrue,\n"more": "words follow"}'))).toEqual([
    "line 4: not valid JSON: Unexpected token 'T'",
  ]);
});

test("a long integer keeps its digits, and Python's NaN is null", () => {
  expect(
    valuesOf(read('{"id": -9007199254740993, "big": 1e30, "score": NaN, "text": "NaN 9007199254740993"}')),
  ).toEqual([{ id: "-9007199254740993", big: 1e30, score: null, text: "NaN 9007199254740993" }]);
});
