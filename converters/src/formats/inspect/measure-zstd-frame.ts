import { Malformed } from "../../malformed.ts";

// The layout of a frame is that of RFC 8878, section 3.1.1.
const MAGIC_NUMBER = 0xfd2fb528;
const MAGIC_BYTES = 4;
const BLOCK_HEADER_BYTES = 3;
const CHECKSUM_BYTES = 4;
/** A block of this type holds one byte, and its size says how often to repeat it. */
const REPEATED_BYTE_BLOCK = 1;
/** The most that `readUIntLE` reads. */
const WIDEST_INTEGER_BYTES = 6;

/** The length of the zstd frame that these bytes start with, and the window that it needs to be unpacked. */
export function measureFrame(frame: Buffer): { length: number; window: number } {
  if (frame.readUInt32LE(0) !== MAGIC_NUMBER) throw new Malformed("not zstd data");
  const { isOneSegment, hasChecksum, dictionaryBytes, contentSizeBytes } = readFlags(
    frame.readUInt8(MAGIC_BYTES),
  );
  const windowAt = MAGIC_BYTES + 1;
  // A frame of one segment has no byte for its window, which is then the size of its content.
  const contentSizeAt = windowAt + (isOneSegment ? 0 : 1) + dictionaryBytes;
  const window = isOneSegment
    ? frame.readUIntLE(contentSizeAt, Math.min(contentSizeBytes, WIDEST_INTEGER_BYTES))
    : windowOf(frame.readUInt8(windowAt));
  const blocksEnd = endOfBlocks(frame, contentSizeAt + contentSizeBytes);
  return { length: blocksEnd + (hasChecksum ? CHECKSUM_BYTES : 0), window };
}

function readFlags(flags: number) {
  const isOneSegment = bitsOf(flags, { from: 5, count: 1 }) === 1;
  return {
    isOneSegment,
    hasChecksum: bitsOf(flags, { from: 2, count: 1 }) === 1,
    dictionaryBytes: [0, 1, 2, 4][bitsOf(flags, { from: 0, count: 2 })] ?? 0,
    contentSizeBytes: [isOneSegment ? 1 : 0, 2, 4, 8][bitsOf(flags, { from: 6, count: 2 })] ?? 0,
  };
}

/** A power of two from 1 KiB, plus some eighths of it. */
function windowOf(descriptor: number): number {
  const eighths = bitsOf(descriptor, { from: 0, count: 3 });
  const exponent = bitsOf(descriptor, { from: 3, count: 5 });
  return 1024 * 2 ** exponent * (1 + eighths / 8);
}

function endOfBlocks(frame: Buffer, start: number): number {
  let end = start;
  let isLast = false;
  while (!isLast) {
    const header = frame.readUIntLE(end, BLOCK_HEADER_BYTES);
    isLast = bitsOf(header, { from: 0, count: 1 }) === 1;
    const type = bitsOf(header, { from: 1, count: 2 });
    const size = bitsOf(header, { from: 3, count: 21 });
    end += BLOCK_HEADER_BYTES + (type === REPEATED_BYTE_BLOCK ? 1 : size);
  }
  return end;
}

/** The number that some of a value's bits make. Bit 0 is the lowest. */
function bitsOf(value: number, { from, count }: { from: number; count: number }): number {
  return Math.floor(value / 2 ** from) % 2 ** count;
}
