/** Enough for the largest grid. What no picture has touched takes no memory. */
let buffer = Buffer.allocUnsafeSlow(4 * 2 ** 20);

/**
 * Zeroed memory for the rows of a PNG, good until the next call. A new buffer for every picture would
 * leave tens of megabytes waiting for the garbage collector.
 */
export function scanlineBuffer(length: number): Buffer {
  if (buffer.length < length) buffer = Buffer.allocUnsafeSlow(length);
  return buffer.subarray(0, length).fill(0);
}
