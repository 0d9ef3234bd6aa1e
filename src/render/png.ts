import { constants, crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const COLOUR_TYPES = { indexed: 3, rgb: 2 } as const;
/**
 * Marks a row whose bytes are differences from the row above. A repeated row is then all zeros, which
 * compress in far less time.
 */
const FILTER_UP = 2;
/** Compressing is a picture's largest cost. More effort adds more time than it saves bytes. */
const COMPRESSION = { indexed: { strategy: constants.Z_RLE }, rgb: { level: 2 } };
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

type Chunk = readonly [type: string, data: Buffer];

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
    ['PLTE', rgb],
    ['tRNS', Buffer.from(palette.map((colour) => colour >> 24))],
    ['IDAT', deflateSync(scanlines, COMPRESSION.indexed)],
  ]);
}

/** `scanlines` holds a zero and the RGB bytes of each row, and is overwritten. */
export function encodeFullColour(width: number, height: number, scanlines: Buffer): Buffer {
  const stride = 1 + 3 * width;
  for (let row = scanlines.length - stride; row > 0; row -= stride) {
    if (scanlines.compare(scanlines, row - stride, row, row, row + stride) === 0) {
      scanlines.fill(0, row, row + stride);
      scanlines[row] = FILTER_UP;
    }
  }
  return file(width, height, COLOUR_TYPES.rgb, [['IDAT', deflateSync(scanlines, COMPRESSION.rgb)]]);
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

function file(width: number, height: number, colourType: number, chunks: Chunk[]): Buffer {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, colourType, 0, 0, 0);
  header.writeUInt32BE(height, header.writeUInt32BE(width));
  const all: Chunk[] = [['IHDR', header], ...chunks, ['IEND', Buffer.of()]];
  const png = Buffer.allocUnsafe(
    all.reduce((length, [, data]) => length + CHUNK_OVERHEAD + data.length, SIGNATURE.length),
  );
  let at = SIGNATURE.copy(png);
  for (const [type, data] of all) {
    const start = png.writeUInt32BE(data.length, at);
    const end = start + png.write(type, start) + data.copy(png, start + type.length);
    at = png.writeUInt32BE(crc32(png.subarray(start, end)), end);
  }
  return png;
}
