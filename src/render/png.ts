import { constants, crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const COLOUR_TYPES = { indexed: 3, rgba: 6 } as const;
/**
 * Marks a row whose bytes are differences from the row above. A repeated row is then all zeros, which
 * compress in far less time.
 */
const FILTER_UP = 2;
/** Compressing is a picture's largest cost. More effort adds more time than it saves bytes. */
const COMPRESSION = { indexed: { strategy: constants.Z_RLE }, rgba: { level: 2 } };
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

/**
 * `palette` holds little-endian RGBA. Each row of `scanlines` has a spare byte, and then by how much
 * each pixel's index exceeds that of the one above.
 */
export function encodeIndexed(
  width: number,
  height: number,
  palette: readonly number[],
  scanlines: Buffer,
): Buffer {
  for (let row = 0; row < height; row++) scanlines[row * (1 + width)] = FILTER_UP;
  const rgb = Buffer.allocUnsafe(3 * palette.length);
  for (const [index, colour] of palette.entries()) rgb.writeUIntLE(colour & 0xffffff, 3 * index, 3);
  return file(width, height, COLOUR_TYPES.indexed, [
    ...chunk('PLTE', rgb),
    ...chunk('tRNS', Buffer.from(palette.map((colour) => colour >> 24))),
    ...chunk('IDAT', deflateSync(scanlines, COMPRESSION.indexed)),
  ]);
}

/** `scanlines` holds a zero and the RGBA bytes of each row, and is overwritten. */
export function encodeFullColour(width: number, height: number, scanlines: Buffer): Buffer {
  const stride = 1 + 4 * width;
  for (let row = scanlines.length - stride; row > 0; row -= stride) {
    if (scanlines.compare(scanlines, row - stride, row, row, row + stride) === 0) {
      scanlines.fill(0, row, row + stride);
      scanlines[row] = FILTER_UP;
    }
  }
  return file(
    width,
    height,
    COLOUR_TYPES.rgba,
    chunk('IDAT', deflateSync(scanlines, COMPRESSION.rgba)),
  );
}

/** Whether `bytes` are a whole, undamaged PNG of at most `maxSide` pixels each way. */
export function isSoundPng(bytes: Buffer, maxSide: number): boolean {
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return false;
  const types: string[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= bytes.length; ) {
    const end = at + CHUNK_OVERHEAD + bytes.readUInt32BE(at);
    if (end > bytes.length) return false;
    if (crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4)) return false;
    types.push(bytes.toString('latin1', at + 4, at + 8));
    at = end;
  }
  const isComplete = types[0] === 'IHDR' && types.includes('IDAT') && types.at(-1) === 'IEND';
  return isComplete && Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20)) <= maxSide;
}

function file(width: number, height: number, colourType: number, chunks: Buffer[]): Buffer {
  const header = [uint32(width), uint32(height), Buffer.of(BIT_DEPTH, colourType, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunks,
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
