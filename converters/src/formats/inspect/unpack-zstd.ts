import { Decompress } from "fzstd";
import { tooLarge } from "../../limits.ts";
import { Malformed } from "../../malformed.ts";
import { measureFrame } from "./measure-zstd-frame.ts";

/** The most that zstd itself accepts by default. The decoder allocates whatever a frame asks for. */
const WINDOW_BYTES = 2 ** 27;

/** Unpacks one or more zstd frames, and stops as soon as they pass the size that was declared. */
export function unpackZstd(packed: Buffer, declaredSize: number): Buffer {
  const bytes = Buffer.alloc(declaredSize);
  let size = 0;
  const append = (block: Uint8Array) => {
    if (size + block.length > declaredSize) throw new Malformed("the entry is larger than it declares");
    bytes.set(block, size);
    size += block.length;
  };
  for (let start = 0; start < packed.length; ) {
    const { length, window } = measureFrame(packed.subarray(start));
    if (window > WINDOW_BYTES) throw tooLarge("the zstd window", WINDOW_BYTES);
    new Decompress(append).push(packed.subarray(start, start + length), true);
    start += length;
  }
  return bytes;
}
