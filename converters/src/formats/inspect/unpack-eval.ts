import { isUtf8 } from "node:buffer";
import { codeOf, isObject, messageOf } from "@casebook/core";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { parseRecorded } from "../../json/parse-exact.ts";
import { hasKeys } from "../../json/shape.ts";
import { limits, tooLarge } from "../../limits.ts";
import { Malformed } from "../../malformed.ts";
import { unzipEntry } from "./unzip-entry.ts";

/** A log that never finished has only the second. */
const HEADERS = ["header.json", "_journal/start.json"];
const SYSTEM_ERROR_CODE = /^E[A-Z]+$/;
const SAMPLE = /^samples\/.+\.json$/;

/** The samples of a `.eval` log, one at a time, each with the log's description. */
export async function* unpackEval(path: string): AsyncGenerator<{ value: unknown; place: string }> {
  const zip = await asMalformed("not a whole ZIP file", () => openPromise(path, { autoClose: false }));
  try {
    const entries = await asMalformed("not a whole ZIP file", () => listEntries(zip));
    const header = HEADERS.map((name) => entries.get(name)).find(Boolean);
    if (header === undefined) throw new Malformed("not an Inspect AI log: it has no header.json");
    const samples = [...entries.values()].filter(({ fileName }) => SAMPLE.test(fileName));
    const size = samples.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    if (size > limits.unpackedBytes) throw tooLarge("the unzipped log", limits.unpackedBytes);

    const start = await readJson(zip, header);
    const { eval: description, ...facts } = isObject(start) ? start : {};
    const status = header.fileName === HEADERS[0] ? facts.status : "started";
    if (!hasKeys(description, 2, ["task", "model"])) {
      throw new Malformed(`${header.fileName}: expected eval, with task and model`);
    }
    if (samples.length === 0) yield { value: { eval: description, status, samples }, place: header.fileName };
    for (const entry of samples) {
      yield {
        value: { eval: description, status, sample: await readJson(zip, entry) },
        place: entry.fileName,
      };
    }
  } finally {
    zip.close();
  }
}

/** A sample that was run again is appended under the same name, and the last one counts. */
async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  return entries;
}

function readJson(zip: ZipFile, entry: Entry): Promise<unknown> {
  return asMalformed(entry.fileName, async () => {
    if (entry.uncompressedSize > limits.recordBytes) throw tooLarge("the unzipped entry", limits.recordBytes);
    const bytes = await unzipEntry(zip, entry);
    if (!isUtf8(bytes)) throw new Malformed("not UTF-8 text");
    return parseRecorded(bytes.toString());
  });
}

/** The ZIP and compression libraries report damage as plain errors. Only the system's are not damage. */
async function asMalformed<Value>(place: string, read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (SYSTEM_ERROR_CODE.test(codeOf(error) ?? "")) throw error;
    throw new Malformed(`${place}: ${messageOf(error)}`);
  }
}
