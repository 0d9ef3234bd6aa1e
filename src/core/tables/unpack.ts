import { Gunzip, Unzip, UnzipInflate } from 'fflate';

// An archive can lie about its size, so these count the bytes as they come out.

type Failure = 'too-large' | 'broken';

/** Deflate packs a thousand to one at most, so a slice overshoots a limit by 8 MB at most. */
const SLICE = 2 ** 13;

export function gunzip(packed: Uint8Array, maxBytes: number): Uint8Array | Failure {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  return feed(stream, packed, () => size > maxBytes) ?? Buffer.concat(chunks);
}

/** The files of a zip archive whose names match `wanted`. */
export function unzip(
  packed: Uint8Array,
  wanted: RegExp,
  maxBytes: number,
): Map<string, Buffer> | Failure {
  const files = new Map<string, Buffer>();
  let size = 0;
  const stream = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      if (isLast) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  return feed(stream, packed, () => size > maxBytes) ?? files;
}

function feed(
  stream: Gunzip | Unzip,
  packed: Uint8Array,
  isFull: () => boolean,
): Failure | undefined {
  try {
    for (let start = 0; start < packed.length; start += SLICE) {
      stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
      if (isFull()) return 'too-large';
    }
    return undefined;
  } catch {
    return 'broken';
  }
}
