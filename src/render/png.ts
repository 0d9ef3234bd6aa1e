import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** The default level takes about four times as long to save a fifth of the bytes. */
const COMPRESSION = { level: 3 };

/** `palette` holds little-endian RGBA; `scanlines` a filter byte and the indices of each row. */
export function encodePng(
  width: number,
  height: number,
  palette: readonly number[],
  scanlines: Uint8Array,
): Buffer {
  const header = [uint32(width), uint32(height), Buffer.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', Buffer.from(palette.flatMap((colour) => [colour, colour >> 8, colour >> 16]))),
    ...chunk('tRNS', Buffer.from(palette.map((colour) => colour >> 24))),
    ...chunk('IDAT', deflateSync(scanlines, COMPRESSION)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [uint32(data.length), body, uint32(crc32(body))];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
