import { buffer } from "node:stream/consumers";
import { inflateRawSync } from "node:zlib";
import { codeOf } from "@casebook/core";
import crc32 from "crc-32";
import type { Entry, ZipFile } from "yauzl";
import { Malformed } from "../../malformed.ts";
import { unpackZstd } from "./unpack-zstd.ts";

const METHODS = { stored: 0, deflate: 8, zstd: 93 };

/** An entry's bytes. Unpacking stops at the size that the entry declares, so a limit on that size holds. */
export async function unzipEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const packed = await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false }));
  const bytes = unpack(packed, entry);
  // The library gives a signed number, and ZIP stores an unsigned one.
  const checksum = crc32.buf(bytes) >>> 0;
  if (checksum !== entry.crc32) throw new Malformed("the entry is damaged: its checksum is wrong");
  return bytes;
}

function unpack(packed: Buffer, { compressionMethod, uncompressedSize }: Entry): Buffer {
  if (compressionMethod === METHODS.stored) return packed;
  if (compressionMethod === METHODS.deflate) return inflate(packed, uncompressedSize);
  if (compressionMethod === METHODS.zstd) return unpackZstd(packed, uncompressedSize);
  throw new Malformed(`compression method ${compressionMethod} is neither deflate nor zstd`);
}

function inflate(packed: Buffer, declaredSize: number): Buffer {
  try {
    return inflateRawSync(packed, { maxOutputLength: declaredSize || 1 });
  } catch (error) {
    throw codeOf(error) === "ERR_BUFFER_TOO_LARGE"
      ? new Malformed("the entry is larger than it declares")
      : error;
  }
}
